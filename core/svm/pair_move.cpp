#include "core/svm/pair_move.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace halfplane {
namespace {

/// Puts a multiplier that only rounding keeps from 0 or C onto it; it would pass for a free support vector.
double snapped(double alpha, double scale, double c) {
    const double rounding = 4 * std::numeric_limits<double>::epsilon() * scale;
    if (alpha < rounding) {
        return 0;
    }
    return alpha > c - rounding ? c : alpha;
}

} // namespace

PairMove PairMove::solve(const PairMember& i, const PairMember& j, double kij, double c) {
    PairMove move{i, j, kij};
    move.kappa = i.selfKernel + j.selfKernel - 2 * kij;

    // Σ α y = 0 ties αᵢ to αⱼ, and both must stay in [0, C].
    if (i.y != j.y) {
        move.low = std::max(0.0, j.alpha - i.alpha);
        move.high = std::min(c, c + (j.alpha - i.alpha));
    } else {
        move.low = std::max(0.0, i.alpha + j.alpha - c);
        move.high = std::min(c, i.alpha + j.alpha);
    }

    double alphaJ = 0;
    if (move.kappa > 0) {
        // b cancels in Eᵢ − Eⱼ = uⱼ − uᵢ.
        move.unclipped = j.alpha + j.y * (j.u - i.u) / move.kappa;
        alphaJ = std::min(std::max(move.unclipped, move.low), move.high);
    } else if (std::isinf(move.high)) {
        alphaJ = j.y > 0 ? move.low : move.high; // uphill, since no gain at ∞ can be compared
    } else {
        // Q is flat or curves upwards along the segment, so its top is at an end.
        alphaJ = move.gainAt(move.low) > move.gainAt(move.high) ? move.low : move.high;
    }
    const double alphaI = i.alpha + i.y * j.y * (j.alpha - alphaJ);

    const double scale = std::max({i.alpha, j.alpha, alphaI, alphaJ});
    move.newAlphaI = snapped(alphaI, scale, c);
    move.newAlphaJ = snapped(alphaJ, scale, c);
    return move;
}

} // namespace halfplane
