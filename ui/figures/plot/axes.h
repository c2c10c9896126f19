#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/plot/viewport.h"

namespace halfplane {

/// The room that the axes' labels take around the plot's rectangle.
QMarginsF axisMargins(const Theme& theme);

/// The plot of this scene on this page.
Viewport plotViewport(const Page& page, const Scene& scene, const View& view);

/// The distance between grid lines along each axis, in the data's own units.
Vec2 gridStep(const Viewport& viewport, const Theme& theme);

void paintGrid(QPainter& painter, const Viewport& viewport, const Theme& theme);

/// The frame, the ticks and the names, in the data's own units.
void paintAxes(QPainter& painter, const Viewport& viewport, const Dataset& data, const Theme& theme);

} // namespace halfplane
