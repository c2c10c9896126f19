#pragma once

#include <span>

namespace halfplane {

/// What a point of one of two classes costs, as a function of z = y f(x) with y = ±1.
enum class MarginLoss {
    ZeroOne,     ///< 1 for z < 0, and otherwise 0 (6.30).
    Hinge,       ///< max(0, 1 − z) (6.31).
    Exponential, ///< exp(−z) (6.32).
    Logistic,    ///< log(1 + exp(−z)) (6.33), in base 2 as in figure 6.5, so that it passes through (0, 1).
    Perceptron,  ///< max(0, −z).
    /// E_k = ½ (ŷ − y)² (5.4) of a sigmoid output whose net input is f(x), which is ½ / (1 + exp(z))².
    SquaredSigmoid,
};

double lossAt(MarginLoss loss, double z);

/// The sum over some points.
double totalLoss(MarginLoss loss, std::span<const double> margins);

/// z = y f(x), where y is +1 for class 1 and −1 for class 0.
inline double functionalMargin(double output, int pointClass) {
    return pointClass == 1 ? output : 0 - output;
}

} // namespace halfplane
