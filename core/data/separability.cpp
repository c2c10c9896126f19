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
Separability decideExactly(const LabelledRows& rows, std::span<const HullShare> approximate) {
    if (std::vector<HullShare> pair = contradiction(rows); !pair.empty()) {
        return hullsMeet(rows, std::move(pair));
    }
    std::vector<int> likely;
    for (const HullShare& share : approximate) {
        if (share.weight > 1e-12) {
            likely.push_back(share.point);
        }
    }
    ExactCombination exact = exactCombination(rows, likely);
    if (!exact.support.empty()) {
        return hullsMeet(rows, std::move(exact.support));
    }
    if (!exact.plane.empty() && provedClearance(rows, exact.plane) > 0) {
        return {Verdict::Separable, std::move(exact.plane)};
    }
    return {};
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

Separability testSeparability(const LabelledRows& rows) {
    if (!std::ranges::all_of(rows.values, [](double x) { return std::isfinite(x); })) {
        return {};
    }
    NearestCombination nearest = nearestCombination(rows, boundingFrame(rows));
    if (nearest.provedExact) {
        return hullsMeet(rows, std::move(nearest.support));
    }
    if (provedClearance(rows, nearest.plane) > 0) {
        return {Verdict::Separable, std::move(nearest.plane)};
    }
    return decideExactly(rows, nearest.support);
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
    const double widest = marginOf(nearestCombination(rows, unchanged).plane);
    const Novikoff result{std::sqrt(longest + 1), std::max(widest, marginOf(separability.plane))};
    return std::isfinite(result.bound()) ? std::optional(result) : std::nullopt;
}

} // namespace halfplane
