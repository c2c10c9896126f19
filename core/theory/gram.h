#pragma once

#include "core/field/kernel_expansion.h"

#include <optional>

namespace halfplane {

/// The matrix of K(xᵢ, xⱼ) on some points, and its eigenvalues.
struct Gram {
    /// Empty without points, or if a kernel value is too large for double precision. It takes cubic time.
    static std::optional<Gram> of(const Kernel& kernel, const Matrix& points);

    int size = 0;
    std::vector<double> values;      ///< Row by row.
    std::vector<double> eigenvalues; ///< From the largest down. Those within rounding of 0 are 0.

    double at(int i, int j) const { return values[i * size + j]; }
    int positiveCount() const;
    /// One is enough to prove that the kernel breaks Mercer's condition; none proves nothing of other points.
    int negativeCount() const;
};

/// Whether K(x, z) = φ(x)ᵀφ(z) for some real φ, so that no Gram matrix has a negative eigenvalue.
bool isInnerProduct(const Kernel& kernel);

/// The three directions of feature space in which some points spread most (kernel PCA).
struct PrincipalComponents {
    /// Empty whenever the Gram matrix is.
    static std::optional<PrincipalComponents> of(const Kernel& kernel, const Matrix& points);

    /// Output k is the coordinate of φ(x) along direction k, from the points' mean; 0 if they spread in fewer
    /// directions than that.
    std::shared_ptr<const KernelExpansion> coordinates;
    /// The share of the points' variance in feature space that these directions hold. Negative eigenvalues,
    /// which belong to no real direction, are left out.
    double varianceShare = 0;
};

} // namespace halfplane
