#include "core/perceptron/model.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace halfplane {
namespace {

double norm(std::span<const double> v) {
    return std::accumulate(v.begin(), v.end(), 0.0, [](double sum, double x) { return std::hypot(sum, x); });
}

std::vector<Augmented> weightsOf(const std::vector<PerceptronMachine>& machines, const auto& member) {
    std::vector<Augmented> weights(machines.size());
    std::ranges::transform(machines, weights.begin(), member);
    return weights;
}

} // namespace

PerceptronReading readPoint(const PerceptronSet& set, int machine, const Augmented& weights,
                            std::span<const double> inputs, int pointClass) {
    if (std::ssize(inputs) != set.inputCount()) {
        throw std::invalid_argument("halfplane: the model has another number of inputs");
    }
    PerceptronReading reading;
    reading.target = pointClass == set.positiveClass(machine) ? 1 : 0;
    reading.value = perceptron::weightedSum(weights, withFeatures(inputs, set.features()));
    reading.prediction = set.prediction(reading.value, reading.target);
    reading.share = reading.mistake() ? std::abs(reading.value) : 0;
    reading.normalLength = norm(std::span(weights).first(set.featureCount()));
    if (const double offset = reading.value / reading.normalLength; std::isfinite(offset)) {
        reading.distance = std::abs(offset);
        for (std::size_t k = 0; set.features().none() && k < inputs.size(); ++k) {
            reading.foot.push_back(inputs[k] - offset * (weights[k] / reading.normalLength));
        }
    }
    return reading;
}

PerceptronModel::PerceptronModel(std::shared_ptr<const PerceptronSet> set, PerceptronOptions options,
                                 std::vector<PerceptronMachine> machines, int lastMachine)
    : LinearPredictor(weightsOf(machines, &PerceptronMachine::answer), set->features()), set_(std::move(set)),
      options_(std::move(options)), machines_(std::move(machines)), lastMachine_(lastMachine) {}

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

std::shared_ptr<const LinearPredictor> PerceptronModel::partWay(double fraction) const {
    std::vector<Augmented> between = weightsOf(machines_, &PerceptronMachine::weights);
    if (const PerceptronMachine& moved = machines_[lastMachine_]; !moved.trail.empty()) {
        std::ranges::transform(moved.trail.front(), moved.weights, between[lastMachine_].begin(),
                               [&](double from, double to) { return std::lerp(from, to, fraction); });
    }
    return std::make_shared<LinearPredictor>(std::move(between), features());
}

} // namespace halfplane
