#pragma once

#include "ui/figures/plot/plot.h"

namespace halfplane {

/// Where the panes of a comparison go on a page, so that each is as near a square as can be.
std::vector<QRect> paneRects(int count, QSize page);

/// The theme for one of several panes, whose type and lines are finer.
Theme paneTheme(Theme theme, int paneCount);

/// Lets an export adjust each plot, to leave out its legend, say.
using PlotAdjuster = std::function<void(Plot::Contents&)>;

/// The plot of a frame, or the titled panes of its comparison.
std::shared_ptr<const Figure> plotFigure(const Showing& showing, const Page& page,
                                         const PlotAdjuster& adjust = {});

} // namespace halfplane
