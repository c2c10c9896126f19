#pragma once

#include "core/field/field.h"
#include "core/simd/kernel_sums.h"
#include "core/simd/row_product.h"

#include <functional>

namespace halfplane {

/// A function that changes little from one pixel to the next.
struct SmoothField {
    /// Each pixel is interpolated from this many nodes along each axis. With nodes h apart, Lagrange's
    /// remainder is at most 0.23 · (h/2)¹² · max |f⁽¹²⁾|.
    static constexpr int stencil = 12;

    Vec2 spacing; ///< The largest h along each axis, in the model's space, at which that error does not show.
    simd::Finish finish;
    std::function<void(const simd::Lattice&)> addTo; ///< Adds the function's value to each node.
};

/// Works each field out on a lattice of nodes, no denser than the pixels, and interpolates between them in
/// double precision. The cost of a pixel then does not depend on how many terms the field has.
std::vector<std::unique_ptr<GridEvaluator>> interpolateOnGrid(std::vector<SmoothField> fields,
                                                              const Grid& grid);

} // namespace halfplane
