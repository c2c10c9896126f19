#pragma once

#include "ui/figures/plot/plot.h"

namespace halfplane {

/// Where the panes of a comparison go on a page, so that each is as near a square as can be.
std::vector<QRect> paneRects(int count, QSize page);

/// The theme for one of several panes, whose type and lines are finer.
Theme paneTheme(Theme theme, int paneCount);

/// The overlays' entries in the legends of all panes, each once.
Legend::Entries legendEntries(const Showing& showing, const Page& page);

/// The foot of a page, from the left edge of its plot.
QRectF legendStrip(const Page& page, double height);

/// The height that a legend with these entries needs there.
double legendHeight(const Dataset& data, const Legend::Entries& entries, const Page& page);

/// What each pane, on a page like this one, must leave under its plot for its legend: nothing if every pane
/// has a free corner, and otherwise the same for all, so that they keep one scale.
double legendRoom(const Showing& showing, const Page& page);

enum class LegendUse {
    None,
    Fitted, ///< In a free corner of each pane, or else once under them all.
    Steady, ///< The same, but decided alike at every step of a run, so that an animation does not jump.
};

/// The plot of a frame, or the titled panes of its comparison, as a picture: without handles to drag.
std::shared_ptr<const Figure> plotFigure(const Showing& showing, const Page& page,
                                         LegendUse legend = LegendUse::Fitted);

} // namespace halfplane
