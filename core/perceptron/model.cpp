#include "core/perceptron/model.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

double norm(std::span<const double> v) {
    return std::accumulate(v.begin(), v.end(), 0.0, [](double sum, double x) { return std::hypot(sum, x); });
}

std::vector<Augmented> weightsOf(const std::vector<PerceptronMachine>& machines) {
    std::vector<Augmented> weights(machines.size());
    std::ranges::transform(machines, weights.begin(), &PerceptronMachine::weights);
    return weights;
}

/// ŵ has no natural length, so regions are shaded against twice the mean |wᵀx + b| of a sample of the points.
double typicalValue(const PerceptronSet& set, const std::vector<Augmented>& weights) {
    double sum = 0;
    int count = 0;
    for (const Augmented& w : weights) {
        for (int point = 0; point < set.size(); point += 1 + set.size() / 1000) {
            sum += std::abs(set.value(w, point));
            ++count;
        }
    }
    return sum > 0 ? std::clamp(2 * sum / count, 1e-30, 1e30) : 1;
}

} // namespace

PerceptronReading readPoint(const PerceptronSet& set, int machine, const Augmented& weights, Vec2 position,
                            int pointClass) {
    PerceptronReading reading;
    reading.target = pointClass == set.positiveClass(machine) ? 1 : 0;
    reading.value = linearValue(set.inputs(), weights, position);
    reading.prediction = set.prediction(reading.value, reading.target);
    reading.share = reading.mistake() ? std::abs(reading.value) : 0;
    reading.normalLength = norm(std::span(weights).first(set.inputCount()));
    if (const double offset = reading.value / reading.normalLength; std::isfinite(offset)) {
        reading.distance = std::abs(offset);
        if (set.inputCount() == 2) {
            reading.foot = position - offset * Vec2{weights[0] / reading.normalLength,
                                                    weights[1] / reading.normalLength};
        }
    }
    return reading;
}

PerceptronModel::PerceptronModel(std::shared_ptr<const PerceptronSet> set, PerceptronOptions options,
                                 std::vector<PerceptronMachine> machines, int lastMachine)
    : LinearClassifier(set->inputs(), weightsOf(machines), typicalValue(*set, weightsOf(machines))),
      set_(std::move(set)), options_(std::move(options)), machines_(std::move(machines)),
      lastMachine_(lastMachine) {}

std::optional<UpdateBound> PerceptronModel::updateBound(int machine) const {
    const std::optional<Novikoff>& lengths = set_->novikoffLengths(machine);
    if (!lengths) {
        return std::nullopt;
    }
    // With u the unit normal of the widest margin, each update lowers ‖ŵ − (ηR²/ρ) u‖² by at least η²R².
    const double startLength = norm(machines_[machine].start);
    const double root = lengths->radius / lengths->margin + startLength / (options_.eta * lengths->radius);
    return UpdateBound{*lengths, startLength, root * root};
}

std::shared_ptr<const LinearClassifier> PerceptronModel::partWay(double fraction) const {
    std::vector<Augmented> between = weights();
    if (const PerceptronMachine& moved = machines_[lastMachine_]; !moved.trail.empty()) {
        std::ranges::transform(moved.trail.front(), moved.weights, between[lastMachine_].begin(),
                               [&](double from, double to) { return std::lerp(from, to, fraction); });
    }
    return std::make_shared<LinearClassifier>(inputs(), between, typicalValue(*set_, between));
}

} // namespace halfplane
