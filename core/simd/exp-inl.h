// Exponentials. Highway's own guard against every argument and take twice as long, which is most of the time
// that an SVM or a network trains. Highway includes this file once for each target, hence the toggling guard.
#if defined(HALFPLANE_SIMD_EXP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_SIMD_EXP_INL_H
#undef HALFPLANE_SIMD_EXP_INL_H
#else
#define HALFPLANE_SIMD_EXP_INL_H
#endif

#include "core/simd/kernel_parameters.h"

#include <hwy/highway.h>

#include <limits>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Sets `n` to the whole number nearest to z / ln 2, and returns 2⁻ⁿ. Then e^(−z) = 2⁻ⁿ eʳ with r = n ln 2 −
/// z.
template <class D, class V>
HWY_INLINE V halvings(D d, V z, V& n) {
    using T = hn::TFromD<D>;
    using Limits = std::numeric_limits<T>;
    constexpr int fractionBits = Limits::digits - 1;
    // Adding this rounds to a whole number, and leaves the exponent field of 2⁻ⁿ in the lowest bits.
    const V rounder = hn::Set(d, static_cast<T>((3LL << (fractionBits - 1)) + Limits::max_exponent - 1));
    const V rounded = hn::NegMulAdd(z, hn::Set(d, std::numbers::log2e_v<T>), rounder);
    n = hn::Sub(rounder, rounded);
    return hn::BitCast(d, hn::ShiftLeft<fractionBits>(hn::BitCast(hn::RebindToUnsigned<D>(), rounded)));
}

/// Splits e^(−z) into power · (1 + excess) without a division, for doubles from 0 to vanishingExponent.
template <class D, class V>
HWY_INLINE void splitDecay(D d, V z, V& power, V& excess) {
    V k;
    power = halvings(d, z, k);
    // ln 2 comes in two parts, so that the first product is exact.
    const V r =
        hn::MulAdd(k, hn::Set(d, 1.9082149292705877e-10), hn::MulSub(k, hn::Set(d, 0x1.62e42feep-1), z));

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

/// e^(−z) for any double z ≥ 0.
template <class D, class V>
HWY_INLINE V decay(D d, V z) {
    const V largest = hn::Set(d, vanishingExponent);
    V power;
    V excess;
    splitDecay(d, hn::Min(z, largest), power, excess);
    return hn::IfThenElseZero(hn::Lt(z, largest), hn::MulAdd(power, excess, power));
}

/// tanh(x) for any x: tanh |x| = −m / (2 + m) with m = exp(−2|x|) − 1. Beyond ±20 it rounds to ±1.
template <class D>
HWY_INLINE hn::Vec<D> saturatingTanh(D d, hn::Vec<D> x) {
    hn::Vec<D> power;
    hn::Vec<D> excess;
    splitDecay(d, hn::Mul(hn::Set(d, 2.0), hn::Min(hn::Abs(x), hn::Set(d, 20.0))), power, excess);
    const auto m = hn::MulAdd(power, excess, hn::Sub(power, hn::Set(d, 1.0)));
    return hn::CopySign(hn::Div(m, hn::Add(m, hn::Set(d, 2.0))), x);
}

/// Sets `above` and `below` so that e^(−z) = above / below, to a few units in the last place, for any z.
///
/// Here eʳ is Padé's P(r) / P(−r). Leaving the division to the sigmoid, which needs one anyway, halves the
/// wait for a result, and standard BP does little else than wait.
template <class D, class V>
HWY_INLINE void decayAsRatio(D d, V z, V& above, V& below) {
    using T = hn::TFromD<D>;
    constexpr bool single = sizeof(T) == sizeof(float);
    const T reach = single ? 80 : 690;

    z = hn::Min(hn::Max(z, hn::Set(d, -reach)), hn::Set(d, reach));
    V n;
    const V power = halvings(d, z, n);
    const V r = hn::MulSub(n, hn::Set(d, std::numbers::ln2_v<T>), z);
    const V r2 = hn::Mul(r, r);
    V even;
    V odd;
    if constexpr (single) {
        even = hn::MulAdd(r2, hn::Set(d, 12), hn::Set(d, 120));
        odd = hn::Add(r2, hn::Set(d, 60));
    } else {
        const V r4 = hn::Mul(r2, r2);
        even = hn::MulAdd(r4, hn::Set(d, 30), hn::MulAdd(r2, hn::Set(d, 3360), hn::Set(d, 30240)));
        odd = hn::Add(r4, hn::MulAdd(r2, hn::Set(d, 420), hn::Set(d, 15120)));
    }
    above = hn::Mul(power, hn::MulAdd(r, odd, even));
    below = hn::NegMulAdd(r, odd, even);
}

} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
