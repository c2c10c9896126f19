#pragma once

#include "core/data/hull.h"
#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"
#include "ui/figures/theme.h"

namespace halfplane {

/// A class's convex hull, outlined and faintly filled in its colour.
void addHull(Overlay& overlay, const Hull& hull, const QColor& colour);

/// What two hulls share, from hullOverlap(), in the warning colour and with its legend entry. An overlap too
/// small to see is circled, and an empty one adds nothing.
void addHullOverlap(Overlay& overlay, const Hull& overlap, const Viewport& viewport, const Theme& theme);

} // namespace halfplane
