#include "core/theory/weight_space.h"

#include "core/perceptron/training_set.h"
#include "core/theory/losses.h"

#include <algorithm>

namespace halfplane {
namespace {

/// The part of a convex polygon on the right side of a constraint.
Hull cut(const Hull& polygon, const Constraint& constraint) {
    Hull kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[(index + 1) % polygon.size()];
        const double atFrom = constraint.marginAt(from);
        const double atTo = constraint.marginAt(to);
        if (atFrom > 0) {
            kept.push_back(from);
        }
        if ((atFrom > 0) != (atTo > 0)) {
            kept.push_back(from + atFrom / (atFrom - atTo) * (to - from));
        }
    }
    return kept;
}

double areaOf(const Hull& polygon) {
    double twice = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        const Vec2 a = polygon[index - 1] - polygon[0];
        const Vec2 b = polygon[index] - polygon[0];
        twice += a.x * b.y - a.y * b.x;
    }
    return twice / 2;
}

} // namespace

std::vector<Constraint> constraintsOn(const Slice& plane, const PerceptronSet& set, int machine) {
    std::vector<Constraint> constraints;
    constraints.reserve(set.size());
    for (int point = 0; point < set.size(); ++point) {
        const auto margin = [&](const std::vector<double>& weights) {
            return functionalMargin(set.value(weights, point), set.target(machine, point));
        };
        constraints.push_back({{margin(plane.across), margin(plane.up)}, margin(plane.origin)});
    }
    return constraints;
}

Hull solutionRegion(std::span<const Constraint> constraints, const Square& square) {
    Hull region{square.at({0, 0}), square.at({1, 0}), square.at({1, 1}), square.at({0, 1})};
    for (const Constraint& constraint : constraints) {
        region = cut(region, constraint);
    }
    // Constraints that contradict each other along a line, or meet only at ŵ = 0, leave a sliver of rounding.
    return areaOf(region) > 1e-13 * square.side * square.side ? region : Hull();
}

ReliefSurvey lossSurvey(std::vector<Constraint> constraints, const Square& square) {
    // A term takes about as long as this many of a network's multiplications, which are done in vectors.
    constexpr double termCost = 10;
    const double cost = termCost * static_cast<double>(constraints.size());
    const auto loss = [all = std::move(constraints)](Vec2 place) {
        double sum = 0;
        for (const Constraint& constraint : all) {
            sum += lossAt(MarginLoss::Perceptron, constraint.marginAt(place));
        }
        return sum;
    };
    return {loss, square, cost};
}

} // namespace halfplane
