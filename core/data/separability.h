#pragma once

#include "core/data/give_up.h"

#include <optional>
#include <span>
#include <vector>

namespace halfplane {

/// Points of two classes in an explicit feature space, without the dummy input.
struct LabelledRows {
    int dimension = 0;
    std::vector<double> values; ///< Feature k of point i is at i · dimension + k.
    std::vector<bool> positive;

    int size() const { return static_cast<int>(positive.size()); }
    double sign(int i) const { return positive[i] ? 1 : -1; }
    std::span<const double> row(int i) const {
        return std::span(values).subspan(static_cast<std::size_t>(i) * dimension, dimension);
    }
};

enum class Verdict {
    Separable,
    NotSeparable,
    /// The effort ran out, or the classes come so close that no plane in double precision provably parts
    /// them.
    Undecided,
};

/// A point's weight in a convex combination of its class.
struct HullShare {
    int point = 0;
    double weight = 0;
};

/// Whether a plane parts two classes strictly, with the evidence.
struct Separability {
    Verdict verdict = Verdict::Undecided;
    std::vector<double> plane; ///< If separable: (w, b), with wᵀx + b > 0 exactly on the positive class.
    std::vector<double> commonPoint; ///< If not: a point of both convex hulls, rounded to double …
    std::vector<HullShare> shares;   ///< … and the points that make it. Each class's weights sum to 1.
};

/// Both definite verdicts are proved, rounding included, for the rows exactly as given; hulls that only touch
/// are not separable. So give rows that are rounded as little as possible: scaling a feature does not change
/// the answer, and plain monomials serve better than a φ with factors of √2.
///
/// The effort is bounded: about two seconds' worth at most, or the `share` of that which the caller allows.
/// It is counted in operations, so the verdict is the same on any computer, unless the test gives up.
Separability testSeparability(const LabelledRows& rows, const GiveUp& giveUp = {}, double share = 1);

/// Two equal rows of different classes, which no map into any space can part; or nothing.
std::vector<HullShare> contradiction(const LabelledRows& rows);

/// The two lengths in Novikoff's theorem, in the space of x̂ = (x, 1).
struct Novikoff {
    double radius = 0; ///< R = max ‖x̂‖.
    double margin = 0; ///< ρ, the widest margin of a plane through the origin. Rounding can only lower it.
    /// If not, the search ended early, and `margin` is only that of the best plane found. The bound still
    /// holds.
    bool widest = true;

    /// From ŵ = 0, a perceptron makes at most (R/ρ)² updates.
    double bound() const { return (radius / margin) * (radius / margin); }
};

/// Empty unless `separability`, the result for these rows, says that they are separable.
std::optional<Novikoff> novikoff(const LabelledRows& rows, const Separability& separability);

} // namespace halfplane
