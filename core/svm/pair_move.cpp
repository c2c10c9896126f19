#include "core/svm/pair_move.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace halfplane {

PairMove PairMove::solve(const PairMember& i, const PairMember& j, double kij, double c) {
    PairMove move{i, j, kij};
    move.kappa = i.selfKernel + j.selfKernel - 2 * kij;

    // A multiplier that only rounding keeps from 0 or C would pass for a free support vector.
    constexpr double rounding = 4 * std::numeric_limits<double>::epsilon();
    const double nearZero = rounding * std::max(i.alpha, j.alpha);
    const auto snapped = [&](double alpha) {
        if (std::abs(alpha) < nearZero) {
            return 0.0;
        }
        return std::abs(alpha - c) < rounding * c ? c : alpha;
    };

    // Σ α y = 0 ties αᵢ to αⱼ, and both must stay in [0, C].
    if (i.y != j.y) {
        move.low = snapped(std::max(0.0, j.alpha - i.alpha));
        move.high = snapped(std::min(c, c + (j.alpha - i.alpha)));
    } else {
        move.low = snapped(std::max(0.0, i.alpha + j.alpha - c));
        move.high = snapped(std::min(c, i.alpha + j.alpha));
    }

    if (move.kappa > 0) {
        // b cancels in Eᵢ − Eⱼ = uⱼ − uᵢ.
        move.unclipped = snapped(j.alpha + j.y * (j.u - i.u) / move.kappa);
        move.newAlphaJ = std::min(std::max(move.unclipped, move.low), move.high);
    } else if (std::isinf(move.high)) {
        move.newAlphaJ = j.y > 0 ? move.low : move.high; // uphill, since no gain at ∞ can be compared
    } else {
        // Q is flat or curves upwards along the segment, so its top is at an end.
        move.newAlphaJ = move.gainAt(move.low) > move.gainAt(move.high) ? move.low : move.high;
    }
    move.newAlphaI = std::clamp(snapped(move.alphaIAt(move.newAlphaJ)), 0.0, c);
    return move;
}

} // namespace halfplane
