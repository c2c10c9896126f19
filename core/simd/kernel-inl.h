// Kernels on vectors of doubles. Highway includes this file once for each target, hence the toggling guard.
#if defined(HALFPLANE_SIMD_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_SIMD_KERNEL_INL_H
#undef HALFPLANE_SIMD_KERNEL_INL_H
#else
#define HALFPLANE_SIMD_KERNEL_INL_H
#endif

#include "core/simd/kernel_parameters.h"

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Splits exp(x) into 2ᵏ · (1 + excess), for −700 ≤ x ≤ 0. Highway's Exp and Tanh guard against every other x
/// too and take twice as long, which is most of the time that an SVM trains.
template <class D>
HWY_INLINE void splitExp(D d, hn::Vec<D> x, hn::Vec<D>& power, hn::Vec<D>& excess) {
    // Adding this rounds x / ln 2 to a whole k, and leaves the exponent of 2ᵏ in the lowest bits.
    const auto shift = hn::Set(d, 0x1.8p52 + 1023);
    const auto shifted = hn::MulAdd(x, hn::Set(d, std::numbers::log2e), shift);
    power = hn::BitCast(d, hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<D>(), shifted)));

    // r = x − k ln 2, with ln 2 in two parts so that the first product is exact.
    const auto k = hn::Sub(shifted, shift);
    const auto r = hn::NegMulAdd(k, hn::Set(d, 1.9082149292705877e-10),
                                 hn::NegMulAdd(k, hn::Set(d, 0x1.62e42feep-1), x));

    // exp(r) − 1 = r + r²/2! + … + r¹³/13!, as |r| < 0.35. Even and odd powers are summed side by side.
    const auto square = hn::Mul(r, r);
    double factorial = 6'227'020'800; // 13!
    auto odd = hn::Set(d, 1 / factorial);
    auto even = hn::Set(d, 13 / factorial);
    for (int n = 11; n > 1; n -= 2) {
        factorial /= (n + 2) * (n + 1);
        odd = hn::MulAdd(odd, square, hn::Set(d, 1 / factorial));
        even = hn::MulAdd(even, square, hn::Set(d, n / factorial));
    }
    // NOLINTNEXTLINE(readability-suspicious-call-argument): "odd" is no misspelt "add"
    excess = hn::MulAdd(hn::MulAdd(odd, r, even), square, r);
}

/// exp(x) for any x ≤ 0. Results under 1e-304 are 0, since denormal numbers are slow.
template <class D>
HWY_INLINE hn::Vec<D> decay(D d, hn::Vec<D> x) {
    const auto lowest = hn::Set(d, -700.0);
    hn::Vec<D> power;
    hn::Vec<D> excess;
    splitExp(d, hn::Max(x, lowest), power, excess);
    return hn::IfThenElseZero(hn::Gt(x, lowest), hn::MulAdd(power, excess, power));
}

/// tanh(x) for any x: tanh |x| = −m / (2 + m) with m = exp(−2|x|) − 1. Beyond ±20 it rounds to ±1.
template <class D>
HWY_INLINE hn::Vec<D> saturatingTanh(D d, hn::Vec<D> x) {
    hn::Vec<D> power;
    hn::Vec<D> excess;
    splitExp(d, hn::Mul(hn::Set(d, -2.0), hn::Min(hn::Abs(x), hn::Set(d, 20.0))), power, excess);
    const auto m = hn::MulAdd(power, excess, hn::Sub(power, hn::Set(d, 1.0)));
    return hn::CopySign(hn::Div(m, hn::Add(m, hn::Set(d, 2.0))), x);
}

/// K(x, z) in each lane. A lane's bits depend on its own x and z alone, and K(x, z) = K(z, x) bit for bit.
template <class D>
HWY_INLINE hn::Vec<D> kernelValues(D d, const KernelParameters& kernel, hn::Vec<D> x1, hn::Vec<D> x2,
                                   hn::Vec<D> z1, hn::Vec<D> z2) {
    if (kernel.type == KernelType::Gaussian) {
        const auto d1 = hn::Sub(x1, z1);
        const auto d2 = hn::Sub(x2, z2);
        return decay(d, hn::Mul(hn::Set(d, -kernel.gamma), hn::MulAdd(d1, d1, hn::Mul(d2, d2))));
    }
    const auto product = hn::MulAdd(x1, z1, hn::Mul(x2, z2));
    if (kernel.type == KernelType::Linear) {
        return product;
    }
    const auto inner = hn::MulAdd(hn::Set(d, kernel.gamma), product, hn::Set(d, kernel.coef0));
    if (kernel.type == KernelType::Sigmoid) {
        return saturatingTanh(d, inner);
    }
    auto power = inner;
    for (int k = 1; k < kernel.degree; ++k) {
        power = hn::Mul(power, inner);
    }
    return power;
}

} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
