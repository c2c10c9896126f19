// Backpropagation, as in section 5.3 of Zhou Zhihua's Machine Learning, with its symbols and numbers.
//
// A Number is a double in a step's record (pass.cpp), several units in standard BP (loops/each_point.cpp),
// and several points in a batch (loops/many_points.cpp). mulAdd(a, b, c) is a · b + c.
// With several hidden layers, the x of each is the b of the one below, and its g the e of the one above.
#if defined(HALFPLANE_BACKPROPAGATION) == defined(HWY_TARGET_TOGGLE) // Once for each vector target.
#ifdef HALFPLANE_BACKPROPAGATION
#undef HALFPLANE_BACKPROPAGATION
#else
#define HALFPLANE_BACKPROPAGATION
#endif

#include "core/network/architecture.h"
#include "core/network/loops/number-inl.h"

#include <algorithm>
#include <cmath>
#include <span>

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {

/// start + Σ_k a(k) · b(k).
template <class Number>
HWY_INLINE Number sumOfProducts(Number start, int count, auto a, auto b) {
    for (int k = 0; k < count; ++k) {
        start = mulAdd(a(k), b(k), start);
    }
    return start;
}

// Forward

/// α_h − γ_h, where α_h = Σᵢ v_ih xᵢ. For an output it is β_j − θ_j, where β_j = Σ_h w_hj b_h.
template <class Number>
HWY_INLINE Number netInput(int d, auto v, auto x, Number gamma) {
    return sumOfProducts(-gamma, d, v, x);
}

/// b_h = f(α_h − γ_h), and ŷ_j = f(β_j − θ_j) (5.3). The book's f is the sigmoid. A fit's output is linear.
template <class Number>
HWY_INLINE Number activate(Activation f, Number net) {
    switch (f) {
    case Activation::Sigmoid:
        return sigmoid(net);
    case Activation::Tanh:
        return hyperbolicTangent(net);
    case Activation::Relu:
        return wherePositive(net, net);
    default:
        return net;
    }
}

/// E_k = ½ Σ_j (ŷ_j − y_j)² (5.4): the term of one output. A class weight c multiplies the whole of E_k.
HWY_INLINE double outputError(Loss loss, double net, double yHat, double y) {
    if (loss == Loss::Squared) {
        return 0.5 * (yHat - y) * (yHat - y);
    }
    // −y ln ŷ − (1 − y) ln(1 − ŷ), from the net input, so that it stays finite when ŷ rounds to 0 or 1.
    return std::max(net, 0.0) - y * net + std::log1p(std::exp(-std::abs(net)));
}

// Backward. The chain rule (5.7), with ∂β_j/∂w_hj = b_h (5.8), makes −∂E_k/∂w_hj = g_j b_h.

/// f′ = f (1 − f) (5.9), from the unit's value b.
template <class Number>
HWY_INLINE Number slope(Activation f, Number b) {
    switch (f) {
    case Activation::Sigmoid:
        return lessSquare(b, b); // b − b²
    case Activation::Tanh:
        return lessSquare(Number(1), b); // 1 − b²
    case Activation::Relu:
        return wherePositive(b, Number(1));
    default:
        return Number(1);
    }
}

/// −∂E_k/∂ŷ_j = y_j − ŷ_j, times the class weight, which is 1 in the book.
template <class Number>
HWY_INLINE Number outputBlame(Number yHat, Number y, Number c) {
    return c * (y - yHat);
}

/// g_j = ŷ_j (1 − ŷ_j)(y_j − ŷ_j) (5.10). The derivative of the cross-entropy cancels the sigmoid's, and
/// a linear output has the slope 1, so both leave g_j = y_j − ŷ_j.
template <class Number>
HWY_INLINE Number outputDelta(Activation f, Loss loss, Number yHat, Number blame) {
    return loss == Loss::Squared ? slope(f, yHat) * blame : blame;
}

/// −∂E_k/∂b_h = Σ_j w_hj g_j, since b_h feeds all l outputs. The weights are those from before the update.
template <class Number>
HWY_INLINE Number hiddenBlame(int l, auto w, auto g) {
    return sumOfProducts(Number(0), l, w, g);
}

/// e_h = b_h (1 − b_h) Σ_j w_hj g_j (5.15).
template <class Number>
HWY_INLINE Number hiddenDelta(Activation f, Number b, Number blame) {
    return slope(f, b) * blame;
}

// Update: every weight moves against its gradient (5.5, 5.6).

/// A threshold is a weight whose input is −1, which gives Δθ_j = −η g_j (5.12) and Δγ_h = −η e_h (5.14).
inline constexpr double thresholdInput = -1;

/// w + Δw, where Δw_hj = η g_j b_h (5.11) and Δv_ih = η e_h xᵢ (5.13). `delta` is g_j or e_h.
template <class Number>
HWY_INLINE Number updated(Number w, Number eta, Number delta, Number input) {
    return mulAdd(eta * input, delta, w);
}

/// Accumulated BP descends the mean error of m points (5.16), so it first sums their g_j b_h, or e_h xᵢ.
template <class Number>
HWY_INLINE Number accumulated(Number sum, int m, auto delta, auto input) {
    return sumOfProducts(sum, m, delta, input);
}

/// The derivative of w², or of |w|.
template <class Number>
HWY_INLINE Number penaltySlope(const UpdateRule& rule, Number w) {
    return rule.penalty == Penalty::L1 ? sign(w) : w + w;
}

/// What the penalty (5.17) adds to Δw: −η (1 − λ) times that.
template <class Number>
HWY_INLINE Number penaltyChange(const UpdateRule& rule, Number w) {
    return Number(-rule.eta * (1 - rule.lambda)) * penaltySlope(rule, w);
}

/// What momentum adds to Δw: μ times the weight's last change.
template <class Number>
HWY_INLINE Number momentumChange(const UpdateRule& rule, Number lastChange) {
    return Number(rule.momentum) * lastChange;
}

/// Δw with both. A change that has decayed to nearly nothing becomes zero, since subnormal numbers are slow.
template <class Number>
HWY_INLINE Number totalChange(Number fromGradient, Number fromPenalty, Number fromMomentum) {
    return zeroIfTiny(fromGradient + (fromPenalty + fromMomentum));
}

// Two ways to choose the length of a step

/// What descent lowers: λ E + (1 − λ) Σ w² (5.17), or Σ |w|.
HWY_INLINE double penalisedError(const UpdateRule& rule, double error, std::span<const double> weights) {
    double size = 0;
    for (const double w : weights) {
        size += rule.penalty == Penalty::L1 ? std::abs(w) : w * w;
    }
    return rule.lambda * error + (1 - rule.lambda) * size;
}

/// Exercise 5.6, by the "bold driver": η rises after an epoch that lowered the error, and is cut after one
/// that raised it.
HWY_INLINE RateChange adaptedRate(double eta, double errorBefore, double errorAfter, double tolerance) {
    RateChange change{errorBefore, errorAfter, eta, eta, tolerance};
    if (change.errorFell()) {
        change.etaAfter = std::min(eta * RateChange::rise, std::max(eta, RateChange::ceiling));
    } else if (change.errorRose()) {
        change.etaAfter = std::max(eta * RateChange::cut, minEta);
    }
    return change;
}

HWY_INLINE Adam::Powers nextPowers(Adam::Powers powers) {
    return {zeroIfTiny(powers.first * Adam::beta1), zeroIfTiny(powers.second * Adam::beta2)};
}

/// Adam's update t. It keeps running means of each weight's gradient G and of its square:
///     m ← β₁ m + (1 − β₁) G,   s ← β₂ s + (1 − β₂) G².
/// They start at 0, which m̂ = m / (1 − β₁ᵗ) and ŝ = s / (1 − β₂ᵗ) make up for. Δw = −η m̂ / (√ŝ + ε).
template <class Number>
HWY_INLINE AdamChange<Number> adamChange(const UpdateRule& rule, Adam::Powers powers, Number descent,
                                         Number w, Number m, Number s) {
    const Number gradient = Number(1 - rule.lambda) * penaltySlope(rule, w) - Number(rule.lambda) * descent;
    m = zeroIfTiny(Number(Adam::beta1) * m + Number(1 - Adam::beta1) * gradient);
    s = zeroIfTiny(Number(Adam::beta2) * s + Number(1 - Adam::beta2) * gradient * gradient);
    const Number mHat = m * Number(1 / (1 - powers.first));
    const Number sHat = s * Number(1 / (1 - powers.second));
    return {gradient, m,    s,
            mHat,     sHat, Number(-rule.eta) * mHat / (squareRoot(sHat) + Number(Adam::epsilon))};
}

} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
