#pragma once

#include "core/simd/blocks.h"
#include "core/svm/loops/dual_totals.h"
#include "core/svm/smo_rule.h"

#include <array>
#include <cstdint>

namespace halfplane::simd {

struct ActivePoints;

/// The rows of a kernel matrix, each worked out when it is asked for and missing.
class KernelRows {
public:
    virtual ~KernelRows() = default;

    /// Making room for this row may cost any other but that of the place `kept`.
    const double* row(const ActivePoints& active, int place, int kept = -1);

protected:
    virtual void admit(int place, int kept, const ActivePoints& active) = 0;

    std::vector<double*> rowOf_;
};

/// Two places among the active points, and how far their worst pair breaks KKT.
struct PairChoice {
    int i = 0;
    int j = -1;                  ///< −1 if no pair gains anything.
    BiasInterval allowed{1, -1}; ///< As at α = 0.
};

/// For each pair, the one that followed it last time. A long run mostly zigzags among a few points, and a
/// processor that is given a guess starts on the next step while it still checks this one. No guess, right or
/// wrong, changes a result.
class PairGuesses {
public:
    struct Guess {
        std::uint16_t i = 0;
        std::uint16_t j = 0;
    };

    Guess& after(int i, int j) { return guesses_[(37 * i + j) % guesses_.size()]; }

private:
    std::array<Guess, 1024> guesses_;
};

/// The points among which SMO looks for its next pair, packed into whole blocks.
struct ActivePoints {
    std::size_t length = 0;
    const int* points = nullptr;      ///< The number, among all points, of the one at each place.
    const double* diagonal = nullptr; ///< K(x, x)
    double* u = nullptr;
    double* riseBar = nullptr; ///< 0 where α y can rise, and ∞ elsewhere and in the padding.
    double* fallBar = nullptr;
    KernelRows& rows;
    PairGuesses& guesses;
    const double* signs = nullptr; ///< y, if a pair must have one sign.
};

inline const double* KernelRows::row(const ActivePoints& active, int place, int kept) {
    if (rowOf_[place] == nullptr) [[unlikely]] {
        admit(place, kept, ActivePoints(active)); // a copy, so that the caller's can stay in registers
    }
    return rowOf_[place];
}

/// Of all points, by their numbers.
struct Multipliers {
    const double* y = nullptr;
    double* alpha = nullptr;
    const double* bound = nullptr;
    const double* anchor = nullptr; ///< Earlier multipliers, if there are any to compare with.
};

/// Beyond these, the next step needs a decision.
struct StepLimits {
    int steps = 1;
    double violation = 0; ///< The least.
    double alpha = 0;     ///< The largest.
};

struct StepsTaken {
    int steps = 0;
    int departures = 0; ///< How often a multiplier left its value in the anchor.
};

/// Gives the active points, which must be all, these u and the bars of these α.
void activate(const ActivePoints& active, const DualView& view);

/// i has the largest u of the points that can rise. Of those that can fall and have a lower u, j has the
/// largest gain (uᵢ − u)²/η. Of equally good points, the first is taken. With signs, all this is among the
/// points of the sign whose interval is violated more.
PairChoice choosePair(const ActivePoints& active);

inline PairMove solvePair(const ActivePoints& active, const Multipliers& all, const PairChoice& choice) {
    const auto member = [&](int place) {
        const int index = active.points[place];
        return PairMember{index,           all.y[index],           all.alpha[index],
                          active.u[place], active.diagonal[place], all.bound[index]};
    };
    return PairMove::solve(member(choice.i), member(choice.j), active.rows.row(active, choice.i)[choice.j]);
}

/// Makes the move of the chosen pair and chooses the next, again and again within the limits.
StepsTaken takeSteps(const ActivePoints& active, const Multipliers& all, PairChoice& choice,
                     const PairMove& move, const StepLimits& limits);

/// The places that can be part of a violating pair: those that can rise and have u ≥ allowed.high, and those
/// that can fall and have u ≤ allowed.low, give or take `room`. With signs, each has its own interval, and
/// `allowed` is not used. Empty if there are more than `most`.
std::vector<int> possibleViolators(const ActivePoints& active, BiasInterval allowed, double room, int most);

} // namespace halfplane::simd
