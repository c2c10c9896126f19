#pragma once

#include "core/svm/svm.h"

#include <limits>

namespace halfplane::testing {

/// An SVM trained on unscaled points until it stops.
struct TrainedSvm {
    TrainedSvm(const std::vector<Point>& points, const SvmOptions& options, ScaleMode scale = ScaleMode::None)
        : problem(makeProblem(points, calibrate(points, scale))), learner(problem, options) {
        learner.advance(std::numeric_limits<Step>::max());
        model = std::static_pointer_cast<const SvmModel>(learner.model());
    }

    const Machine& machine() const { return model->machines().front(); }
    const MachineSummary& summary() const { return machine().summary(); }

    /// The misclassified points, numbered from 1.
    std::vector<int> wrong() const {
        const std::vector<int> predicted = model->classify(problem->training.positions);
        std::vector<int> numbers;
        for (int i = 0; i < problem->training.size(); ++i) {
            if (predicted[i] != problem->training.classes[i]) {
                numbers.push_back(i + 1);
            }
        }
        return numbers;
    }

    std::shared_ptr<const Problem> problem;
    SvmLearner learner;
    std::shared_ptr<const SvmModel> model;
};

} // namespace halfplane::testing
