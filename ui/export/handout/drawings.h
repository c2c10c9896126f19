#pragma once

#include "core/network/layered_network.h"
#include "ui/export/handout/handout.h"

namespace halfplane {

/// The plot over its legend. A handful of points have their numbers.
Handout::Drawing plotDrawing(const Showing& showing);

/// The scene's points and nothing of any model. Nothing unless it has two inputs, or one and a target.
std::optional<Handout::Drawing> pointsDrawing(const Scene& scene);

/// Units and edges as a textbook draws them, with each weight on its edge and each threshold under its unit,
/// and no value of any unit. Nothing for a network too large for that.
std::optional<Handout::Drawing> networkDrawing(const LayeredNetwork& network);

} // namespace halfplane
