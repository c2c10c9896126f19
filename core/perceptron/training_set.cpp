#include "core/perceptron/training_set.h"

#include <algorithm>
#include <limits>

namespace halfplane {

PerceptronSet::PerceptronSet(const Problem& problem, const PerceptronOptions& options)
    : inputs_(inputFeatures(options.features)), size_(problem.training.size()),
      onLineIsMistake_(options.onLine == PerceptronOptions::OnLine::Mistake),
      separability_(problem.classCount() > 2 ? problem.classCount() : 1) {
    const auto pad = [&] {
        columns_.insert(columns_.end(), simd::perceptronPadding, std::numeric_limits<double>::quiet_NaN());
    };
    columns_.reserve((inputs_.size() + 1) * (size_ + simd::perceptronPadding));
    for (const Feature feature : inputs_) {
        for (const Vec2 position : problem.training.positions) {
            columns_.push_back(featureValue(feature, position));
        }
        pad();
    }
    columns_.insert(columns_.end(), problem.training.classes.begin(), problem.training.classes.end());
    pad();

    for (int machine = 0; machine < machineCount(); ++machine) {
        separability_[machine] = testSeparability(rows(machine));
    }
}

LabelledRows PerceptronSet::rows(int machine) const {
    LabelledRows rows{inputCount(), std::vector<double>(inputs_.size() * size_), std::vector<bool>(size_)};
    for (int point = 0; point < size_; ++point) {
        for (int k = 0; k < inputCount(); ++k) {
            rows.values[point * inputCount() + k] = input(point, k);
        }
        rows.positive[point] = target(machine, point) == 1;
    }
    return rows;
}

Mistakes PerceptronSet::mistakes(int machine, const Augmented& weights) const {
    Mistakes found;
    simd::listMistakes(view(machine, weights), 0, size_, found.points);
    for (const int point : found.points) {
        found.loss += std::abs(value(weights, point)); // In M, ŷ − y has the sign of ŵᵀx̂.
    }
    return found;
}

const std::optional<Novikoff>& PerceptronSet::novikoffLengths(int machine) const {
    std::call_once(novikoffFound_[machine],
                   [&] { novikoff_[machine] = novikoff(rows(machine), separability_[machine]); });
    return novikoff_[machine];
}

const SideHulls& PerceptronSet::hulls(int machine) const {
    std::call_once(hullsBuilt_, [this] { buildHulls(); });
    return hulls_[machine];
}

void PerceptronSet::buildHulls() const {
    std::array<Hull, maxClasses> ofClass;
    for (int point = 0; point < size_; ++point) {
        ofClass[classOf(point)].push_back(position(point));
    }
    for (Hull& hull : ofClass) {
        hull = convexHull(std::move(hull));
    }
    for (int machine = 0; machine < machineCount(); ++machine) {
        std::vector<Vec2> rest;
        for (int other = 0; other < maxClasses; ++other) {
            if (other != positiveClass(machine)) {
                rest.insert(rest.end(), ofClass[other].begin(), ofClass[other].end());
            }
        }
        SideHulls sides{ofClass[positiveClass(machine)], convexHull(std::move(rest))};
        sides.overlap = hullOverlap(sides.positive, sides.negative);
        hulls_.push_back(std::move(sides));
    }
}

Step PerceptronSet::defaultCap() const {
    if (std::ranges::count(separability_, Verdict::NotSeparable, &Separability::verdict) > 0) {
        return 1000 * machineCount();
    }
    return 10'000'000;
}

} // namespace halfplane
