#pragma once

#include "ui/explain/formula.h"

#include <span>

namespace halfplane {

/// Numbers that were worked out together, to about eleven digits of the largest. They are written as whole
/// numbers and fractions if every one is such to within rounding, and otherwise all as decimals.
std::vector<Formula> exactNumbers(std::span<const double> values);
Formula exactNumber(double value);

} // namespace halfplane
