#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace halfplane {

/// One of the two points of an SMO update.
struct PairMember {
    int index = 0; ///< Among its machine's points.
    double y = 0;
    double alpha = 0;      ///< Before the update.
    double u = 0;          ///< b − E, before the update.
    double selfKernel = 0; ///< K(x, x)
};

/// The best place for two multipliers while all others stay (6.14–6.16).
struct PairMove {
    /// `c` is ∞ for a hard margin. Then `high` may be too, and with κ ≤ 0 the new multipliers.
    static PairMove solve(const PairMember& i, const PairMember& j, double kij, double c);

    PairMember i;
    PairMember j;
    double kij = 0;
    double kappa = 0;
    double low = 0;       ///< L
    double high = 0;      ///< H
    double unclipped = 0; ///< αⱼ + yⱼ(Eᵢ − Eⱼ)/κ; only if κ > 0.
    double newAlphaI = 0;
    double newAlphaJ = 0;

    /// Eⱼ − Eᵢ > 0: by how much the pair breaks KKT.
    double violation() const { return i.u - j.u; }

    bool changesAnything() const { return newAlphaI != i.alpha || newAlphaJ != j.alpha; }
    double largestAlpha() const { return std::max(newAlphaI, newAlphaJ); }

    /// The αᵢ that keeps Σ α y = 0 if αⱼ goes to this value.
    double alphaIAt(double alphaJ) const { return i.alpha + i.y * j.y * (j.alpha - alphaJ); }

    /// What Q gains if αⱼ goes to this value, and αᵢ with it.
    double gainAt(double alphaJ) const {
        const double change = alphaJ - j.alpha;
        return -j.y * violation() * change - kappa * change * change / 2;
    }
};

/// Inline, so that the loop which takes many steps keeps all this in registers.
inline PairMove PairMove::solve(const PairMember& i, const PairMember& j, double kij, double c) {
    PairMove move{i, j, kij};
    move.kappa = i.selfKernel + j.selfKernel - 2 * kij;

    // A multiplier that only rounding keeps from 0 or C would pass for a free support vector.
    constexpr double rounding = 4 * std::numeric_limits<double>::epsilon();
    const double nearZero = rounding * std::max(i.alpha, j.alpha);
    const auto snapped = [&](double alpha) {
        const bool atZero = std::abs(alpha) < nearZero;
        if (atZero || std::abs(alpha - c) < rounding * c) [[unlikely]] {
            return atZero ? 0 : c;
        }
        return alpha;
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
