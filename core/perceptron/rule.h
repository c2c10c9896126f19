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

} // namespace halfplane::perceptron
