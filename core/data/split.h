#pragma once

#include "core/data/point.h"
#include "core/data/random.h"

#include <span>

namespace halfplane {

inline constexpr double maxTestFraction = 0.9;

/// Holds out this share of each class, but never a class's last training point. With one seed, a larger
/// share holds out the same points and some more.
void holdOut(std::span<Point> points, double fraction, Seed seed);

} // namespace halfplane
