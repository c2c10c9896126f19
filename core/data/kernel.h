#pragma once

#include "core/data/matrix.h"
#include "core/simd/kernel_parameters.h"

#include <vector>

namespace halfplane {

/// K(x, z), written as in Kernel{{KernelType::Polynomial, gamma, degree, coef0}}.
struct Kernel : KernelParameters {
    double operator()(std::span<const double> x, std::span<const double> z) const;
    double operator()(Vec2 x, Vec2 z) const;

    /// K from xᵀz, for a kernel that is not radial.
    double ofProduct(double product) const;

    /// Whether K is linear or polynomial, so that its feature map can be listed.
    bool isPolynomial() const { return type == KernelType::Linear || type == KernelType::Polynomial; }
};

/// By repeated multiplication, which rounds alike on every platform.
double power(double base, int exponent);

/// One coordinate of a feature map of two inputs: coefficient · x₁^powerX · x₂^powerY.
struct Monomial {
    int powerX = 0;
    int powerY = 0;
    double coefficient = 1; ///< Positive.
    int sign = 1;           ///< With which this coordinate enters K: −1 only when c < 0.

    double operator()(Vec2 x) const;
};

/// The map φ of a linear or polynomial kernel, by rising degree and then by falling power of x₁; other
/// kernels give an empty list. K(x, z) = Σ sign · φ(x) φ(z) over the list.
///
/// With c = 0 only the monomials of degree q remain. With c < 0 some signs are negative: then K is no inner
/// product and has no real φ, though every machine is still a combination of these monomials.
std::vector<Monomial> featureMap(const Kernel& kernel);

} // namespace halfplane
