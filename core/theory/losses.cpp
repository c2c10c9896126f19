#include "core/theory/losses.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace halfplane {

double lossAt(MarginLoss loss, double z) {
    switch (loss) {
    case MarginLoss::ZeroOne:
        return z < 0 ? 1 : 0;
    case MarginLoss::Hinge:
        return std::max(0.0, 1 - z);
    case MarginLoss::Exponential:
        return std::exp(-z);
    case MarginLoss::Logistic:
        // With −z taken out of the logarithm where it is positive, the exponential cannot overflow.
        return (std::max(0.0, -z) + std::log1p(std::exp(-std::abs(z)))) / std::numbers::ln2;
    case MarginLoss::Perceptron:
        return std::max(0.0, -z);
    default:
        return 0.5 * std::pow(1 + std::exp(z), -2);
    }
}

double totalLoss(MarginLoss loss, std::span<const double> margins) {
    return std::accumulate(margins.begin(), margins.end(), 0.0,
                           [loss](double sum, double z) { return sum + lossAt(loss, z); });
}

} // namespace halfplane
