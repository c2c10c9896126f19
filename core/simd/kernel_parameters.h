#pragma once

namespace halfplane {

enum class KernelType {
    Linear,     ///< xᵀz
    Polynomial, ///< (γ xᵀz + c)^q
    Gaussian,   ///< exp(−γ‖x − z‖²)
    Sigmoid,    ///< tanh(γ xᵀz + c)
    Laplacian,  ///< exp(−γ‖x − z‖)
};

inline constexpr int maxDegree = 10;

/// All that the hot loops know of a kernel. Each type ignores what its formula does not name.
struct KernelParameters {
    KernelType type = KernelType::Gaussian;
    double gamma = 1; ///< γ > 0
    int degree = 3;   ///< q, from 1 to maxDegree
    double coef0 = 1; ///< c

    /// Whether K depends on ‖x − z‖ alone. The others depend on xᵀz.
    constexpr bool isRadial() const { return type == KernelType::Gaussian || type == KernelType::Laplacian; }

    friend bool operator==(const KernelParameters&, const KernelParameters&) = default;
};

namespace simd {

/// The hot loops take exp(−x) to be 0 from here on, at 1e-304, since denormal numbers are slow.
inline constexpr double vanishingExponent = 700;

} // namespace simd

} // namespace halfplane
