#pragma once

#include <vector>

namespace halfplane {

/// The smallest of 1, 2, 5, 10, 20 … (or their tenths, and so on) that is at least `least`.
double roundStep(double least);

/// The multiples of `step` from `low` to `high`.
std::vector<double> multiplesBetween(double low, double high, double step);

} // namespace halfplane
