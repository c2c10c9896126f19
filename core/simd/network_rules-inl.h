// The rules of backpropagation, for a vector of units or of points alike. Highway includes this file once for
// each target, hence the guard that toggles.
#if defined(HALFPLANE_NETWORK_RULES) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_NETWORK_RULES
#undef HALFPLANE_NETWORK_RULES
#else
#define HALFPLANE_NETWORK_RULES
#endif

#include "core/simd/exp-inl.h"
#include "core/simd/network.h"

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {

/// Vectors are at most this long, so that memory can be laid out alike for all targets.
inline constexpr int vectorBytes = blockLength * sizeof(double);
template <class T>
using Tag = hn::CappedTag<T, vectorBytes / sizeof(T)>;

/// The sigmoid 1 / (1 + e) or the tanh (1 − e) / (1 + e), given its exponential e = above / below.
template <class V>
HWY_INLINE V squash(Activation activation, V above, V below) {
    return hn::Div(activation == Activation::Sigmoid ? below : hn::Sub(below, above), hn::Add(below, above));
}

/// f(net) (5.3).
template <class D, class V>
HWY_INLINE V activate(D d, Activation activation, V net) {
    if (activation == Activation::Linear) {
        return net;
    }
    if (activation == Activation::Relu) {
        return hn::Max(net, hn::Zero(d));
    }
    V above;
    V below;
    decayAsRatio(d, activation == Activation::Sigmoid ? net : hn::Add(net, net), above, below);
    return squash(activation, above, below);
}

/// f′, from the value b = f(net): b (1 − b) for the sigmoid (5.9).
template <class D, class V>
HWY_INLINE V slope(D d, Activation activation, V b) {
    const V one = hn::Set(d, 1);
    switch (activation) {
    case Activation::Sigmoid:
        return hn::NegMulAdd(b, b, b);
    case Activation::Tanh:
        return hn::NegMulAdd(b, b, one);
    case Activation::Relu:
        return hn::IfThenElseZero(hn::Gt(b, hn::Zero(d)), one);
    default:
        return one;
    }
}

/// g = ŷ (1 − ŷ)(y − ŷ) (5.10). The derivative of the cross-entropy cancels the sigmoid's.
template <class D, class V>
HWY_INLINE V outputDelta(D d, Loss loss, V output, V target) {
    const V miss = hn::Sub(target, output);
    return loss == Loss::Squared ? hn::Mul(slope(d, Activation::Sigmoid, output), miss) : miss;
}

/// e_h = f′ · Σ_j w_hj g_j (5.15), that sum being the unit's blame.
template <class D, class V>
HWY_INLINE V hiddenDelta(D d, Activation activation, V b, V blame) {
    return hn::Mul(slope(d, activation, b), blame);
}

/// −η (1 − λ) times the derivative of w², or of |w| (5.17).
template <class D, class V>
HWY_INLINE V penaltyChange(D d, const UpdateRule& rule, V w) {
    const V derivative = rule.penalty == Penalty::L1
                             ? hn::IfThenZeroElse(hn::Eq(w, hn::Zero(d)), hn::CopySign(hn::Set(d, 1), w))
                             : hn::Add(w, w);
    return hn::Mul(hn::Set(d, -rule.eta * (1 - rule.lambda)), derivative);
}

/// A change that has decayed to nearly nothing becomes zero, since subnormal numbers are slow.
template <class D, class V>
HWY_INLINE V totalChange(D d, V fromGradient, V fromPenalty, V fromMomentum) {
    const V total = hn::Add(fromGradient, hn::Add(fromPenalty, fromMomentum));
    return hn::IfThenZeroElse(hn::Lt(hn::Abs(total), hn::Set(d, 1e-100)), total);
}

/// A block is four vectors of points: enough independent sums to keep the multipliers busy.
template <class D>
HWY_INLINE int blockSize(D d) {
    return 4 * static_cast<int>(hn::Lanes(d));
}

/// For each vector of a block, calls use(position, start + Σ_k weights[k · stride] · block k of `blocks`).
template <class D, class T, class Use>
HWY_INLINE void weightedSums(D d, T start, const T* weights, int stride, const T* blocks, int count,
                             Use use) {
    const int lanes = static_cast<int>(hn::Lanes(d));
    auto sum0 = hn::Set(d, start);
    auto sum1 = sum0;
    auto sum2 = sum0;
    auto sum3 = sum0;
    for (int k = 0; k < count; ++k, weights += stride, blocks += blockSize(d)) {
        const auto weight = hn::Set(d, *weights);
        sum0 = hn::MulAdd(weight, hn::Load(d, blocks), sum0);
        sum1 = hn::MulAdd(weight, hn::Load(d, blocks + lanes), sum1);
        sum2 = hn::MulAdd(weight, hn::Load(d, blocks + 2 * lanes), sum2);
        sum3 = hn::MulAdd(weight, hn::Load(d, blocks + 3 * lanes), sum3);
    }
    use(0, sum0);
    use(lanes, sum1);
    use(2 * lanes, sum2);
    use(3 * lanes, sum3);
}

/// b_h = f(Σᵢ v_ih xᵢ − γ_h) (5.3) for a layer and a block of points. `nets` may be null.
template <class D, class T>
HWY_INLINE void forwardBlock(D d, Activation activation, const T* weights, int inputs, int units,
                             const T* below, T* values, T* nets) {
    for (int unit = 0; unit < units; ++unit) {
        const int block = unit * blockSize(d);
        weightedSums(d, -weights[inputs * units + unit], weights + unit, units, below, inputs,
                     [&](int at, hn::Vec<D> net) HWY_ATTR {
                         if (nets) {
                             hn::Store(net, d, nets + block + at);
                         }
                         hn::Store(activate(d, activation, net), d, values + block + at);
                     });
    }
}

} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
