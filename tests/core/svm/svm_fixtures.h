#pragma once

#include "core/svm/svm.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace halfplane::testing {

inline constexpr std::array allKernels{KernelType::Linear, KernelType::Polynomial, KernelType::Gaussian,
                                       KernelType::Sigmoid};

/// An SVM trained until it stops.
struct TrainedSvm {
    TrainedSvm(const std::vector<Point>& points, const SvmOptions& options, ScaleMode scale = ScaleMode::None)
        : TrainedSvm(makeProblem(points, calibrate(points, scale)), options) {}

    TrainedSvm(std::shared_ptr<const Problem> given, const SvmOptions& options)
        : problem(std::move(given)), learner(problem, options) {
        learner.advance(std::numeric_limits<Step>::max());
        model = std::static_pointer_cast<const SvmModel>(learner.model());
    }

    const Machine& machine() const { return model->machines().front(); }
    const MachineSummary& summary() const { return machine().summary(); }

    /// The misclassified points, numbered from 1.
    std::vector<int> wrong() const {
        const std::vector<int> predicted = learner.rule().classify(model->evaluate(problem->training.inputs));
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

/// Every α, f(xᵢ) and b.
inline std::vector<double> allNumbers(const Learner& learner) {
    const auto model = std::static_pointer_cast<const SvmModel>(learner.model());
    std::vector<double> numbers;
    for (const Machine& machine : model->machines()) {
        numbers.push_back(machine.summary().b);
        for (int i = 0; i < machine.problem().size(); ++i) {
            numbers.insert(numbers.end(), {machine.alpha()[i], machine.output(i)});
        }
    }
    return numbers;
}

/// Whether αᵢ yᵢ can rise, for a direction of +1, or fall, for −1.
inline bool canMove(const Machine& machine, int i, int direction) {
    return direction * machine.problem().y[i] > 0 ? machine.alpha()[i] < machine.problem().bound[i]
                                                  : machine.alpha()[i] > 0;
}

/// The worst violation of KKT, straight from the definitions in the widest floating-point type.
inline double trueViolation(const Machine& machine) {
    const MachineProblem& problem = machine.problem();
    const std::vector<int> support = machine.supportVectors();
    long double low = -std::numeric_limits<long double>::infinity();
    long double high = -low;
    for (int i = 0; i < problem.size(); ++i) {
        long double u = problem.y[i];
        for (const int s : support) {
            const std::span<const double> x = problem.x(i);
            const long double product = std::inner_product(x.begin(), x.end(), problem.x(s).begin(), 0.0L,
                                                           std::plus(), std::multiplies<long double>());
            const long double k =
                problem.kernel.type == KernelType::Linear ? product : problem.kernel(x, problem.x(s));
            u -= machine.alpha()[s] * problem.y[s] * k;
        }
        low = canMove(machine, i, +1) ? std::max(low, u) : low;
        high = canMove(machine, i, -1) ? std::min(high, u) : high;
    }
    return static_cast<double>(low - high);
}

} // namespace halfplane::testing
