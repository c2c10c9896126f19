#pragma once

#include "ui/figures/plot/plot.h"

namespace halfplane {

/// About the side of the largest square plot that a pane has room for under its title.
int plotSide(QSize pane);

/// Where the panes of a comparison go on a page, so that each has the largest plotSide().
/// Three stay in one line.
std::vector<QRect> paneRects(int count, QSize page);

/// The theme for one of several panes, whose type and lines are finer.
Theme paneTheme(Theme theme, int paneCount);

/// A lesson may hide what would give a prediction away.
bool showsLegend(const View& view);
bool showsScore(const View& view);

/// Appends those of `more` whose text is not there yet.
void addNewEntries(Legend::Entries& entries, const Legend::Entries& more);

/// The overlays' entries in the legends of all panes, each once.
Legend::Entries legendEntries(const Showing& showing, const Page& page);

/// The foot of a page, from the left edge of its plot.
QRectF legendStrip(const Page& page, double height);

/// The height that a legend with these entries needs there.
double legendHeight(const Dataset& data, const Legend::Entries& entries, const Page& page);

/// What a lone plot must leave under itself for its legend: nothing if it has a free corner.
double legendRoom(const Showing& showing, const Page& page);

enum class LegendUse {
    None,
    Fitted, ///< In a free corner, or else under the plot. The panes of a comparison share one.
    Steady, ///< The same, but decided alike at every step of a run, so that an animation does not jump.
};

/// The plot of a frame, or the titled panes of its comparison, as a picture: without handles to drag.
std::shared_ptr<const Figure> plotFigure(const Showing& showing, const Page& page,
                                         LegendUse legend = LegendUse::Fitted);

} // namespace halfplane
