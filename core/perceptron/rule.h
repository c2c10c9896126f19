#pragma once

#include "core/data/matrix.h"

/// The perceptron's rule, in the symbols of Zhou Zhihua's Machine Learning, section 5.2.
///
/// The weights are ŵ = (w₁ … w_d, b). The bias b is the weight of a dummy input that is always 1. The book's
/// dummy input is −1, and its weight is the threshold θ = −b.
namespace halfplane::perceptron {

/// wᵀx + b
inline double weightedSum(std::span<const double> w, std::span<const double> x) {
    return dot(x, w) + w.back();
}

/// ŷ = sgn(wᵀx + b), the step function: 1 from zero up, and otherwise 0.
inline int sgn(double sum) {
    return sum >= 0 ? 1 : 0;
}

/// Δwᵢ = η (y − ŷ) xᵢ (5.2)
inline double change(double eta, int y, int yHat, double xi) {
    return eta * (y - yHat) * xi;
}

/// wᵢ ← wᵢ + Δwᵢ (5.1), for one point x with the label y ∈ {0, 1}. If ŷ = y, nothing changes.
inline void learn(std::span<double> w, std::span<const double> x, double eta, int y, int yHat) {
    for (std::size_t i = 0; i < x.size(); ++i) {
        w[i] += change(eta, y, yHat, x[i]);
    }
    w.back() += change(eta, y, yHat, 1);
}

// Li Hang's Statistical Learning Methods, section 2.3, has the labels y = ±1. On a mistake his y equals the
// y − ŷ above, so his w ← w + η y x (2.6) and b ← b + η y (2.7) are learn() in other symbols.

/// His label for the label y ∈ {0, 1}.
inline int signedLabel(int y) {
    return 2 * y - 1;
}

/// y (w·x + b) for y = ±1. He counts a mistake where it is ≤ 0.
inline double functionalMargin(int y, double sum) {
    return y > 0 ? sum : 0 - sum;
}

// The dual form (his algorithm 2.2). From zero, w = Σ αⱼ yⱼ xⱼ (2.14) and b = Σ αⱼ yⱼ (2.15).

/// αᵢ = nᵢ η after nᵢ updates on point i, so that each of them makes αᵢ ← αᵢ + η.
inline double multiplier(double eta, int updates) {
    return updates * eta;
}

/// αⱼ yⱼ (xⱼ·xᵢ): what point j adds to w·xᵢ. The inner product is an entry of the Gram matrix.
inline double dualTerm(double alpha, int y, double innerProduct) {
    return alpha * y * innerProduct;
}

// The pocket (Gallant, 1990, with its ratchet). The updates are as above, and the answer is the pocket's ŵ.

/// The new ŵ goes into the pocket only with fewer mistakes, so the earliest of equals stays.
inline bool entersPocket(int mistakes, int pocketMistakes) {
    return mistakes < pocketMistakes;
}

} // namespace halfplane::perceptron
