#pragma once

#include "core/field/field.h"

#include <functional>

namespace halfplane {

/// Leaves room in a float for sums and differences.
inline constexpr double largestPixelValue = 1e30;

/// As Field::evaluate.
using PointwiseFunction = std::function<std::vector<double>(std::span<const Vec2> positions)>;

/// Evaluates every pixel in double precision: the slow way, for a model that has no better one.
std::unique_ptr<GridEvaluator> pointwiseOnGrid(PointwiseFunction function, const Grid& grid);

} // namespace halfplane
