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

/// Empty unless the model has two classes, and these points have both.
std::optional<Roc> rocOf(const Frame& frame, Part part);

} // namespace halfplane
