#pragma once

#include "core/field/field.h"
#include "core/simd/kernel_sums.h"

#include <memory>
#include <vector>

namespace halfplane {

/// One output: the bias and a sum of Laplacian terms. Each has a cusp at its centre, so it is interpolated
/// only over tiles that lie well clear of that, and worked out pixel by pixel near it.
std::unique_ptr<GridEvaluator> laplaciansOnGrid(double gamma, std::vector<simd::KernelTerm> terms,
                                                double bias, const Grid& grid);

} // namespace halfplane
