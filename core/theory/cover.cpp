#include "core/theory/cover.h"

#include "core/data/separability.h"
#include "core/theory/sample.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace halfplane {
namespace {

/// Some points with 1, 2 … P features.
class FeatureLadder {
public:
    struct Outcome {
        int features = 0; ///< The fewest that are proved to separate; P + 1 if none do.
        bool undecided = false;
    };

    explicit FeatureLadder(std::span<const Vec2> positions) {
        const std::vector<Monomial> monomials = risingMonomials(static_cast<int>(positions.size()));
        for (int features = 1; features <= std::ssize(positions); ++features) {
            LabelledRows rows{features - 1}; // the constant is the test's own bias
            for (const Vec2 x : positions) {
                for (int k = 1; k < features; ++k) {
                    // A shift adds only monomials of lower degree, which are all there: it changes no
                    // answer, and saves the precision that a distant origin would cost.
                    rows.values.push_back(monomials[k](x - positions.front()));
                }
            }
            rungs_.push_back(std::move(rows));
        }
    }

    /// What some features separate, more separate too, so the fewest are found by bisection.
    Outcome climb(const std::vector<bool>& positive) {
        if (std::ranges::adjacent_find(positive, std::not_equal_to()) == positive.end()) {
            return {1};
        }
        Outcome outcome{static_cast<int>(rungs_.size()) + 1};
        for (int tooFew = 1; outcome.features - tooFew > 1;) {
            const int middle = std::midpoint(tooFew, outcome.features);
            rungs_[middle - 1].positive = positive;
            const Verdict verdict = testSeparability(rungs_[middle - 1]).verdict;
            outcome.undecided = outcome.undecided || verdict == Verdict::Undecided;
            (verdict == Verdict::Separable ? outcome.features : tooFew) = middle;
        }
        return outcome;
    }

private:
    std::vector<LabelledRows> rungs_;
};

std::optional<int> featuresFor(const std::vector<int>& classes, FeatureLadder& ladder) {
    if (std::set(classes.begin(), classes.end()).size() != 2) {
        return std::nullopt;
    }
    std::vector<bool> positive(classes.size());
    for (std::size_t i = 0; i < classes.size(); ++i) {
        positive[i] = classes[i] == classes[0];
    }
    const FeatureLadder::Outcome outcome = ladder.climb(positive);
    return outcome.features <= std::ssize(classes) && !outcome.undecided ? std::optional(outcome.features)
                                                                         : std::nullopt;
}

} // namespace

double coverCount(int points, int dimensions) {
    double sum = 0;
    double binomial = 1;
    for (int k = 0; k < std::min(dimensions, points); ++k) {
        sum += binomial;
        binomial = binomial * (points - 1 - k) / (k + 1);
    }
    return 2 * sum;
}

double coverShare(int points, int dimensions) {
    return std::ldexp(coverCount(points, dimensions), -points);
}

std::vector<Monomial> risingMonomials(int count) {
    std::vector<Monomial> monomials;
    for (int degree = 0; std::ssize(monomials) < count; ++degree) {
        for (int j = 0; j <= degree; ++j) {
            monomials.push_back({degree - j, j});
        }
    }
    monomials.resize(count);
    return monomials;
}

std::vector<int> CoverExperiment::draw(const Samples& samples, int most, Seed seed) {
    std::vector<int> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed, 0).shuffle(std::span(order));
    std::vector<int> drawn;
    for (const int candidate : order) {
        const auto coincides = [&](int i) {
            return std::ranges::equal(samples.inputs.row(i), samples.inputs.row(candidate));
        };
        if (std::ssize(drawn) < most && std::ranges::none_of(drawn, coincides)) {
            drawn.push_back(candidate);
        }
    }
    std::ranges::sort(drawn);
    return drawn;
}

std::optional<CoverExperiment> CoverExperiment::run(const Samples& samples, int mostPoints,
                                                    int mostLabellings, Seed seed, const GiveUp& giveUp) {
    CoverExperiment experiment{draw(samples, mostPoints, seed)};
    const int points = experiment.pointCount();
    experiment.exhaustive = std::ldexp(1, points) <= mostLabellings;
    experiment.labellings = experiment.exhaustive ? 1 << points : mostLabellings;
    experiment.separable.resize(points);

    FeatureLadder ladder(samples.inputs.picked(experiment.samples).places());
    Random coin(seed, 1);
    std::vector<bool> positive(points);
    for (int trial = 0; trial < experiment.labellings; ++trial) {
        if (givesUp(giveUp)) {
            return std::nullopt;
        }
        for (int i = 0; i < points; ++i) {
            positive[i] = (experiment.exhaustive ? (trial >> i) % 2 : coin.below(2)) == 1;
        }
        const FeatureLadder::Outcome outcome = ladder.climb(positive);
        experiment.undecided += outcome.undecided ? 1 : 0;
        for (int features = outcome.features; features <= points; ++features) {
            ++experiment.separable[features - 1];
        }
    }
    experiment.ownFeatures = featuresFor(picked(samples.classes, experiment.samples), ladder);
    return experiment;
}

} // namespace halfplane
