#pragma once

#include "ui/explain/formula.h"
#include "ui/figures/figure.h"
#include "ui/figures/plot/viewport.h"

namespace halfplane {

/// The room that the axes' labels take around the plot's rectangle.
QMarginsF axisMargins(const Theme& theme);

/// The plot of this plane on this page.
Viewport plotViewport(const Page& page, const Plane& plane, const View& view);
/// The same along the scene's two axis inputs.
Viewport plotViewport(const Page& page, const Scene& scene, const View& view);

/// The distance between grid lines along each axis, in the data's own units.
Vec2 gridStep(const Viewport& viewport, const Theme& theme);

void paintGrid(QPainter& painter, const Viewport& viewport, const Theme& theme);

/// The frame, the ticks and the titles, which are the names of the data's axis inputs unless others are
/// given.
void paintAxes(QPainter& painter, const Viewport& viewport, const Dataset& data,
               const std::optional<std::array<Formula, 2>>& titles, const Theme& theme);

} // namespace halfplane
