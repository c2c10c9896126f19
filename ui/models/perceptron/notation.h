#pragma once

#include "ui/scene/view.h"

namespace halfplane {

/// Whose symbols a perceptron is explained in: y ∈ {0, 1} and η (y − ŷ) x̂, or y = ±1 and η y x. It changes no
/// step.
enum class PerceptronNotation { Zhou, Li };

inline constexpr auto notationKey = "perceptron.notation";

inline PerceptronNotation notationOf(const View& view) {
    return static_cast<PerceptronNotation>(view.choice(notationKey, 2));
}

} // namespace halfplane
