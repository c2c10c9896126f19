#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

// One step of SMO (6.14–6.16), with Eᵢ = f(xᵢ) − yᵢ and η = Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ:
//
//   1. Choose. i has the lowest E of the points whose α y can rise. Of those whose α y can fall and whose
//      E is higher, j has the largest gain (Eⱼ − Eᵢ)²/η. Ties go to the earlier point. Where Σ α must stay as
//      well, both come from one class: that in which KKT is broken by more.
//   2. Move.   αⱼ ← αⱼ + yⱼ(Eᵢ − Eⱼ)/η.
//   3. Clip    αⱼ to [L, H]; αᵢ follows, so that Σ α y stays as it was.
//   4. Update  every E by Δαᵢ yᵢ K(x, xᵢ) + Δαⱼ yⱼ K(x, xⱼ).
//
// 2 and 3 are below. 1 and 4 pass over all the points, in loops/smo_loops.cpp. The solver keeps u = b − E in
// the place of E, since the bias b cancels in every difference, and is needed only at the end (6.18).
namespace halfplane {

/// One of the two points of an SMO update.
struct PairMember {
    int index = 0; ///< Among its machine's points.
    double y = 0;
    double alpha = 0;      ///< Before the update.
    double u = 0;          ///< b − E, before the update.
    double selfKernel = 0; ///< K(x, x)
    double c = 0;          ///< Its own bound: C times its class's weight, or ∞ for a hard margin.
};

/// The best place for two multipliers while all others stay.
struct PairMove {
    /// Under a hard margin H may be ∞, and with η ≤ 0 the new multipliers too.
    static PairMove solve(const PairMember& i, const PairMember& j, double kij);

    PairMember i;
    PairMember j;
    double kij = 0;
    double eta = 0;       ///< η, by which Q curves downwards along the pair's segment.
    double low = 0;       ///< L
    double high = 0;      ///< H
    double unclipped = 0; ///< αⱼ + yⱼ(Eᵢ − Eⱼ)/η; only if η > 0.
    double newAlphaI = 0;
    double newAlphaJ = 0;

    /// Eⱼ − Eᵢ > 0: by how much the pair breaks KKT.
    double violation() const { return i.u - j.u; }

    bool changesAnything() const { return newAlphaI != i.alpha || newAlphaJ != j.alpha; }
    double largestAlpha() const { return std::max(newAlphaI, newAlphaJ); }

    /// The αᵢ that keeps Σ α y as it is if αⱼ goes to this value.
    double alphaIAt(double alphaJ) const { return i.alpha + i.y * j.y * (j.alpha - alphaJ); }

    /// What Q gains if αⱼ goes to this value, and αᵢ with it.
    double gainAt(double alphaJ) const {
        const double change = alphaJ - j.alpha;
        return -j.y * violation() * change - eta * change * change / 2;
    }
};

/// Inline, so that the loop which takes many steps keeps all this in registers.
inline PairMove PairMove::solve(const PairMember& i, const PairMember& j, double kij) {
    PairMove move{i, j, kij};
    move.eta = i.selfKernel + j.selfKernel - 2 * kij;

    // A multiplier that only rounding keeps from 0 or from its bound would pass for a free support vector.
    constexpr double rounding = 4 * std::numeric_limits<double>::epsilon();
    const double nearZero = std::max(rounding * i.alpha, rounding * j.alpha);
    const auto snapped = [nearZero](double alpha, double c) {
        const bool atZero = std::abs(alpha) < nearZero;
        if (atZero || std::abs(alpha - c) < std::max(rounding * c, nearZero)) [[unlikely]] {
            return atZero ? 0 : c;
        }
        return alpha;
    };

    // Σ α y ties αᵢ to αⱼ, and each must stay between 0 and its C.
    if (i.y != j.y) {
        move.low = std::max(0.0, j.alpha - i.alpha);
        move.high = std::min(j.c, i.c + (j.alpha - i.alpha));
    } else {
        move.low = std::max(0.0, i.alpha + j.alpha - i.c);
        move.high = std::min(j.c, i.alpha + j.alpha);
    }
    move.low = snapped(move.low, j.c);
    move.high = snapped(move.high, j.c);

    if (move.eta > 0) {
        // Eᵢ − Eⱼ = uⱼ − uᵢ
        move.unclipped = snapped(j.alpha + j.y * (j.u - i.u) / move.eta, j.c);
        move.newAlphaJ = std::min(std::max(move.unclipped, move.low), move.high);
    } else if (std::isinf(move.high)) {
        move.newAlphaJ = j.y > 0 ? move.low : move.high; // uphill, since no gain at ∞ can be compared
    } else {
        // Q is flat or curves upwards along the segment, so its top is at an end.
        move.newAlphaJ = move.gainAt(move.low) > move.gainAt(move.high) ? move.low : move.high;
    }
    move.newAlphaI = std::clamp(snapped(move.alphaIAt(move.newAlphaJ), i.c), 0.0, i.c);
    return move;
}

} // namespace halfplane
