#pragma once

#include "core/data/give_up.h"
#include "core/data/kernel.h"
#include "core/data/problem.h"
#include "core/data/random.h"

#include <optional>

namespace halfplane {

/// Cover's count: of the 2^P labellings of P points in general position, 2 Σ_{k<M} binom(P − 1, k) are
/// separable by a hyperplane through the origin of M dimensions. Other positions have fewer.
double coverCount(int points, int dimensions);

/// The same as a share of all labellings.
double coverShare(int points, int dimensions);

/// 1, x₁, x₂, x₁², x₁x₂, x₂², x₁³ …: the first `count` monomials.
std::vector<Monomial> risingMonomials(int count);

/// How many labellings of some points are separable with the first M of risingMonomials(), for M = 1 … P.
struct CoverExperiment {
    /// At most `most` samples with distinct positions. With one seed, a larger draw contains the smaller.
    static std::vector<int> draw(const Samples& samples, int most, Seed seed);

    /// On the points of draw(), which must have two inputs, or it throws std::invalid_argument. It tries
    /// every labelling if there are no more than `mostLabellings`, and else that many at random. Empty if it
    /// gave up.
    static std::optional<CoverExperiment> run(const Samples& samples, int mostPoints, int mostLabellings,
                                              Seed seed, const GiveUp& giveUp = {});

    std::vector<int> samples; ///< Which took part.
    int labellings = 0;
    bool exhaustive = false;
    std::vector<int> separable; ///< At index M − 1, those that are proved separable.
    int undecided = 0;          ///< Labellings for which some test was too close to call.
    /// The fewest features that separate the points' own classes, if there are two and P features do.
    std::optional<int> ownFeatures;

    int pointCount() const { return static_cast<int>(samples.size()); }
    double share(int features) const { return static_cast<double>(separable[features - 1]) / labellings; }
};

} // namespace halfplane
