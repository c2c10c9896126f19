#pragma once

#include "core/data/point.h"

#include <vector>

namespace halfplane {

/// The corners of a convex polygon, anticlockwise from the lowest of the leftmost. Two corners are a segment,
/// and one is a point. Hulls are for drawing; whether two of them meet is testSeparability()'s to say.
using Hull = std::vector<Vec2>;

Hull convexHull(std::vector<Vec2> points);

/// What two hulls have in common, to within rounding; empty if they are apart.
Hull hullOverlap(const Hull& first, const Hull& second);

} // namespace halfplane
