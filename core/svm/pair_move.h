#pragma once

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

    /// The αᵢ that keeps Σ α y = 0 if αⱼ goes to this value.
    double alphaIAt(double alphaJ) const { return i.alpha + i.y * j.y * (j.alpha - alphaJ); }

    /// What Q gains if αⱼ goes to this value, and αᵢ with it.
    double gainAt(double alphaJ) const {
        const double change = alphaJ - j.alpha;
        return -j.y * violation() * change - kappa * change * change / 2;
    }
};

} // namespace halfplane
