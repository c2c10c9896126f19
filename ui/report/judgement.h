#pragma once

#include "core/training/confusion.h"
#include "core/training/roc.h"
#include "ui/scene/frame.h"

/// How well the model on show does, on the training or the held-out points. Every frame here has a model.
namespace halfplane {

enum class Part { Training, HeldOut };

/// The label that this rule gives each of the user's points.
std::vector<int> labelsGivenBy(const DecisionRule& rule, const Frame& frame);

/// `predicted` has a label for each of the user's points.
Confusion confusionOf(const Frame& frame, Part part, std::span<const int> predicted);

/// For a model of one class: how many of these points it takes in.
int insideCount(const Frame& frame, Part part);

inline const Samples& samplesOf(const Frame& frame, Part part) {
    return part == Part::HeldOut ? frame.problem->heldOut : frame.problem->training;
}

inline const FitScore& fitOf(const Frame& frame, Part part) {
    return part == Part::HeldOut ? frame.heldOutFit : frame.trainingFit;
}

/// The training points, and the held-out ones if there are any.
std::vector<Part> partsOf(const Frame& frame);

/// Whether it tells two classes apart, and so has a threshold and a ROC curve. It may have no model.
inline bool hasTwoClasses(const Frame& frame) {
    return frame.namesClasses() && frame.problem->classCount() == 2;
}

/// Empty unless the model has two classes, and these points have both.
std::optional<Roc> rocOf(const Frame& frame, Part part);

} // namespace halfplane
