#pragma once

#include "core/data/calibration.h"
#include "core/data/matrix.h"

#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// Points as a learner sees them, in the user's order.
struct Samples {
    Matrix inputs;            ///< In the model's space.
    std::vector<int> classes; ///< Index into Problem::labels; −1 if no training point has this label.
    std::vector<int> points;  ///< Index into the user's points.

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

    int inputCount() const { return training.inputs.columns(); }
    int classCount() const { return static_cast<int>(labels.size()); }
    bool learnable() const { return classCount() >= 2; }
};

/// From coded inputs in the data's own units, with a label for each row. `heldOut` has a flag for each row,
/// or is empty. Throws std::invalid_argument for anything outside limits.h.
std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut, const Calibration& calibration);
/// The same, unscaled.
std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut = {});

/// The same two for points in the plane.
std::shared_ptr<const Problem> makeProblem(std::span<const Point> points, const Calibration& calibration);
std::shared_ptr<const Problem> makeProblem(std::span<const Point> points);

} // namespace halfplane
