#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/figures/theme.h"
#include "ui/scene/view.h"

namespace halfplane {

inline constexpr const char* hiddenLinesKey = "bp.lines";

/// The colours of a unit's low and high values. An output has those of its classes.
std::vector<QColor> unitColours(const Frame& frame, int layer, int unit, const Theme& theme);

/// The hidden units' lines, or in a fit of one input their curves, and this update's points. A hovered unit's
/// values take the place of the regions.
void addNetworkOverlay(Overlay& overlay, const Showing& showing, const Theme& theme);

} // namespace halfplane
