#include "core/data/separability.h"

#include "core/data/exact_combination.h"
#include "core/data/nearest_combination.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

using Limits = std::numeric_limits<double>;

/// Operations allowed in double precision, and then in whole numbers. Each takes up to about a second.
constexpr double floatingEffort = 4e9;
constexpr double exactEffort = 3e9;
/// Least squares costs up to the fourth power of the features. Beyond this many it may not finish.
constexpr int manyFeatures = 70;

double squaredLength(std::span<const double> v) {
    return std::inner_product(v.begin(), v.end(), v.begin(), 0.0);
}

/// The least y ŵᵀx̂ over the points, less all that rounding can have added to it. If it is positive, ŵ is
/// proved to separate them.
double provedClearance(const LabelledRows& rows, std::span<const double> plane) {
    const double rounding = (rows.dimension + 2) * Limits::epsilon();
    double least = Limits::infinity();
    for (int i = 0; i < rows.size(); ++i) {
        const std::span<const double> x = rows.row(i);
        double value = plane.back();
        double magnitude = std::abs(value);
        for (int k = 0; k < rows.dimension; ++k) {
            value += plane[k] * x[k];
            magnitude += std::abs(plane[k] * x[k]);
        }
        const double clearance = rows.sign(i) * value - rounding * magnitude - Limits::min();
        if (!(clearance > 0)) {
            return 0;
        }
        least = std::min(least, clearance);
    }
    return least;
}

/// Brings every feature into [−1, 1], so that neither units nor a distant origin cost precision.
FeatureFrame boundingFrame(const LabelledRows& rows) {
    std::vector<double> low(rows.dimension, Limits::max());
    std::vector<double> high(rows.dimension, Limits::lowest());
    for (int i = 0; i < rows.size(); ++i) {
        for (int k = 0; k < rows.dimension; ++k) {
            low[k] = std::min(low[k], rows.row(i)[k]);
            high[k] = std::max(high[k], rows.row(i)[k]);
        }
    }
    FeatureFrame frame;
    for (int k = 0; k < rows.dimension; ++k) {
        const double half = high[k] / 2 - low[k] / 2;
        frame.centre.push_back(std::midpoint(low[k], high[k]));
        frame.scale.push_back(half > Limits::min() ? half : 1);
    }
    return frame;
}

/// From λ with Σ λ = 1 and Σ λ y x̂ = 0, which gives each class half of the weight.
Separability hullsMeet(const LabelledRows& rows, std::vector<HullShare> shares) {
    std::ranges::sort(shares, {}, &HullShare::point);
    std::vector<double> common(rows.dimension);
    for (HullShare& share : shares) {
        for (int k = 0; k < rows.dimension; ++k) {
            common[k] += share.weight * rows.row(share.point)[k];
        }
        share.weight *= 2;
    }
    return {Verdict::NotSeparable, {}, std::move(common), std::move(shares)};
}

/// For hulls that touch, lie in a subspace or nearly meet, where error bounds prove nothing.
Separability decideExactly(const LabelledRows& rows, std::span<const HullShare> approximate, Effort effort) {
    if (std::vector<HullShare> pair = contradiction(rows); !pair.empty()) {
        return hullsMeet(rows, std::move(pair));
    }
    std::vector<int> likely;
    for (const HullShare& share : approximate) {
        if (share.weight > 1e-12) {
            likely.push_back(share.point);
        }
    }
    ExactCombination exact = exactCombination(rows, likely, effort);
    if (!exact.support.empty()) {
        return hullsMeet(rows, std::move(exact.support));
    }
    if (!exact.plane.empty() && provedClearance(rows, exact.plane) > 0) {
        return {Verdict::Separable, std::move(exact.plane)};
    }
    return {};
}

Separability decide(const LabelledRows& rows, const GiveUp& giveUp, double share) {
    const FeatureFrame frame = boundingFrame(rows);
    if (rows.dimension > manyFeatures) {
        Effort brief(share * floatingEffort / 2, giveUp);
        std::vector<double> plane = planeByCorrections(rows, frame, brief);
        if (!plane.empty() && provedClearance(rows, plane) > 0) {
            return {Verdict::Separable, std::move(plane)};
        }
    }
    Effort effort(share * floatingEffort, giveUp);
    NearestCombination nearest = nearestCombination(rows, frame, effort);
    if (nearest.provedExact) {
        return hullsMeet(rows, std::move(nearest.support));
    }
    if (provedClearance(rows, nearest.plane) > 0) {
        return {Verdict::Separable, std::move(nearest.plane)};
    }
    // What double precision could not finish, whole numbers cannot either.
    return decideExactly(rows, nearest.support, {effort.exhausted() ? 0 : share * exactEffort, giveUp});
}

std::vector<int> varyingFeatures(const LabelledRows& rows) {
    std::vector<int> varying;
    for (int k = 0; k < rows.dimension; ++k) {
        int i = 1;
        while (i < rows.size() && rows.row(i)[k] == rows.row(0)[k]) {
            ++i;
        }
        if (i < rows.size()) {
            varying.push_back(k);
        }
    }
    return varying;
}

/// A constant feature parts nothing, but it puts the hulls in a subspace, where only whole numbers can prove
/// that they meet.
Separability decideOn(std::span<const int> features, const LabelledRows& rows, const GiveUp& giveUp,
                      double share) {
    LabelledRows fewer{static_cast<int>(features.size()), {}, rows.positive};
    fewer.values.reserve(features.size() * rows.size());
    for (int i = 0; i < rows.size(); ++i) {
        for (const int k : features) {
            fewer.values.push_back(rows.row(i)[k]);
        }
    }
    Separability result = decide(fewer, giveUp, share);
    const auto spreadOver = [&](std::vector<double> all, std::span<const double> some) {
        for (std::size_t k = 0; k < features.size(); ++k) {
            all[features[k]] = some[k];
        }
        return all;
    };
    if (result.verdict == Verdict::Separable) {
        const double bias = result.plane.back();
        result.plane = spreadOver(std::vector<double>(rows.dimension), result.plane);
        result.plane.push_back(bias);
    } else if (result.verdict == Verdict::NotSeparable) {
        result.commonPoint = spreadOver({rows.row(0).begin(), rows.row(0).end()}, result.commonPoint);
    }
    return result;
}

} // namespace

std::vector<HullShare> contradiction(const LabelledRows& rows) {
    std::vector<int> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int i, int j) {
        const auto [a, b] = std::ranges::mismatch(rows.row(i), rows.row(j));
        return a == rows.row(i).end() ? i < j : *a < *b;
    });
    const auto pair = std::ranges::adjacent_find(order, [&](int i, int j) {
        return rows.positive[i] != rows.positive[j] && std::ranges::equal(rows.row(i), rows.row(j));
    });
    if (pair == order.end()) {
        return {};
    }
    return {{pair[0], 0.5}, {pair[1], 0.5}};
}

Separability testSeparability(const LabelledRows& rows, const GiveUp& giveUp, double share) {
    if (!std::ranges::all_of(rows.values, [](double x) { return std::isfinite(x); })) {
        return {};
    }
    // In the plane whole numbers are quick enough.
    const std::vector<int> varying = rows.dimension > 2 ? varyingFeatures(rows) : std::vector<int>();
    return varying.empty() || std::ssize(varying) == rows.dimension ? decide(rows, giveUp, share)
                                                                    : decideOn(varying, rows, giveUp, share);
}

std::optional<Novikoff> novikoff(const LabelledRows& rows, const Separability& separability) {
    if (separability.verdict != Verdict::Separable || rows.size() == 0) {
        return std::nullopt;
    }
    double longest = 0;
    for (int i = 0; i < rows.size(); ++i) {
        longest = std::max(longest, squaredLength(rows.row(i)));
    }
    const auto marginOf = [&](std::span<const double> plane) {
        const double clearance = provedClearance(rows, plane);
        return clearance > 0 ? clearance / std::sqrt(squaredLength(plane)) : 0;
    };
    // A margin depends on units and origin, so the rows stay as they are. Where that is too ill-conditioned,
    // the witness still gives a true, if looser, bound.
    const FeatureFrame unchanged{std::vector(rows.dimension, 0.0), std::vector(rows.dimension, 1.0)};
    const GiveUp never;
    Effort effort(floatingEffort, never);
    const double widest = marginOf(nearestCombination(rows, unchanged, effort).plane);
    const Novikoff result{std::sqrt(longest + 1), std::max(widest, marginOf(separability.plane)),
                          widest > 0 && !effort.exhausted()};
    return std::isfinite(result.bound()) ? std::optional(result) : std::nullopt;
}

} // namespace halfplane
