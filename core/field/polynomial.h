#pragma once

#include "core/data/kernel.h"
#include "core/field/field.h"
#include "core/simd/kernel_sums.h"

#include <array>

namespace halfplane {

/// A sum of linear or polynomial kernels, multiplied out, so that its cost no longer depends on its terms.
class Polynomial {
public:
    Polynomial(const Kernel& kernel, std::span<const simd::KernelTerm> terms, double bias);

    double operator()(Vec2 position) const;

    /// The evaluator must not outlive this polynomial.
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const;

private:
    class Evaluator;
    using Powers = std::array<double, maxDegree + 1>;

    void addPower(double coefficient, Vec2 slope, double constant);
    /// The coefficient of each power of u, along the horizontal line at y.
    Powers alongRow(double y) const;

    int degree_;
    Vec2 origin_;                                      ///< (u, v) = position − origin
    std::array<Powers, maxDegree + 1> coefficients_{}; ///< [i][j] multiplies uⁱ vʲ.
};

} // namespace halfplane
