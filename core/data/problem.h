#pragma once

#include "core/data/calibration.h"
#include "core/data/matrix.h"

#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// Whether a model is to name each point's class, or to give a number for it.
enum class Task { Classify, Fit };

/// Points as a learner sees them, in the user's order.
struct Samples {
    Matrix inputs;              ///< In the model's space.
    std::vector<int> classes;   ///< Index into Problem::labels; −1 if no training point has this label.
    std::vector<int> points;    ///< Index into the user's points.
    std::vector<double> values; ///< The targets of a fit, in the model's space; otherwise empty.

    int size() const { return static_cast<int>(classes.size()); }
};

/// What a run learns from. It never changes, so learners, checkpoints and models share it.
struct Problem {
    Samples training;
    Samples heldOut; ///< For judging a model. Learners never read it.
    std::vector<int>
        labels; ///< The labels that have training points, ascending. Of two, class 1 is positive.
    double derivedGamma = 1; ///< As in Calibration.
    double derivedSigmoidGamma = 0.5;
    Task task = Task::Classify; ///< A fit has one label, 0, which every point has.
    TargetScaling target;       ///< As in Calibration.

    int inputCount() const { return training.inputs.columns(); }
    int classCount() const { return static_cast<int>(labels.size()); }
    bool learnable() const { return (task == Task::Fit ? training.size() : classCount()) >= 2; }
};

/// From coded inputs in the data's own units, with a label for each row. `heldOut` has a flag for each row,
/// or is empty. Throws std::invalid_argument for anything outside limits.h.
std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut, const Calibration& calibration);
/// The same, unscaled.
std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut = {});

/// A fit, with a target in the data's own units for each row.
std::shared_ptr<const Problem> makeFitProblem(const Matrix& inputs, std::span<const double> values,
                                              const std::vector<bool>& heldOut,
                                              const Calibration& calibration);
/// The same, unscaled.
std::shared_ptr<const Problem> makeFitProblem(const Matrix& inputs, std::span<const double> values,
                                              const std::vector<bool>& heldOut = {});

/// Classes of points in the plane.
std::shared_ptr<const Problem> makeProblem(std::span<const Point> points, const Calibration& calibration);
std::shared_ptr<const Problem> makeProblem(std::span<const Point> points);

} // namespace halfplane
