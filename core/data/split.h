#pragma once

#include "core/data/point.h"
#include "core/data/random.h"

#include <span>
#include <vector>

namespace halfplane {

inline constexpr double maxTestFraction = 0.9;

/// Flags this share of each class, but never a class's last training point. With one seed, a larger
/// share holds out the same points and some more.
std::vector<bool> holdOut(std::span<const int> labels, double fraction, Seed seed);

/// The same for points in the plane.
void holdOut(std::span<Point> points, double fraction, Seed seed);

} // namespace halfplane
