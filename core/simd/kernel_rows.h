#pragma once

#include "core/simd/blocks.h"
#include "core/simd/kernel_parameters.h"

namespace halfplane::simd {

/// row[t] = K((x1[t], x2[t]), (z1, z2)).
void kernelRow(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double z1, double z2,
               double* row);

/// diagonal[t] = K(x, x) at x = (x1[t], x2[t]), rounded as in a row, so that κ is 0 for equal points.
void kernelDiagonal(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double* diagonal);

/// sums ← sums + factor · row.
void addRow(Blocks& sums, double factor, const double* row);

} // namespace halfplane::simd
