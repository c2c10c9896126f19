#include "core/network/model.h"

#include "core/network/unit_grid.h"

namespace halfplane {

std::vector<int> sampleOf(std::span<const int> rows, int count) {
    std::vector<int> sample(std::min<std::size_t>(count, rows.size()));
    for (std::size_t rank = 0; rank < sample.size(); ++rank) {
        sample[rank] = rows[rank * rows.size() / sample.size()];
    }
    return sample;
}

DecisionRule NetworkModel::rule() const {
    // With targets 0 and 1, the boundary is at ŷ = ½.
    return {task->classCount, DecisionRule::ManyClasses::LargestOutput, 0.5, task->classCount == 2 ? 0.5 : 1};
}

std::vector<double> NetworkModel::evaluate(std::span<const Vec2> positions) const {
    return network.at(positions, network.probes(Probe::Quantity::Value, network.outputLayer()));
}

std::unique_ptr<GridEvaluator> NetworkModel::onGrid(const Grid& grid) const {
    return unitsOnGrid(network, grid, network.outputLayer(), 0, network.outputCount());
}

double NetworkModel::flatShare() const {
    const std::vector<double> slopes =
        network.at(task->patterns, sampleOf(task->fitted, 128), network.probes(Probe::Quantity::Slope, 1));
    const auto flat = std::ranges::count_if(slopes, [](double slope) { return slope < 1e-3; });
    return static_cast<double>(flat) / static_cast<double>(slopes.size());
}

std::vector<DecisionRule> NetworkModel::unitRules(int layer) const {
    std::vector<DecisionRule> rules(network.units(layer));
    const Activation activation = layer == 0 ? Activation::Linear : network.architecture.activation(layer);
    if (activation == Activation::Sigmoid) {
        std::ranges::fill(rules, DecisionRule{.level = 0.5, .fullShade = 0.5});
    } else if (activation != Activation::Tanh) {
        const std::vector<double> values = network.at(task->patterns, sampleOf(task->fitted, 128),
                                                      network.probes(Probe::Quantity::Value, layer));
        for (std::size_t unit = 0; unit < rules.size(); ++unit) {
            double reach = 0;
            for (std::size_t index = unit; index < values.size(); index += rules.size()) {
                reach = std::max(reach, std::abs(values[index]));
            }
            rules[unit].fullShade = std::clamp(reach, 1e-6, 1e30);
        }
    }
    return rules;
}

bool NetworkModel::unitsAreEqual() const {
    for (int from = Parameter::threshold; from < network.units(0); ++from) {
        for (int h = 1; h < network.units(1); ++h) {
            if (network[{1, from, h}] != network[{1, from, 0}]) {
                return false;
            }
        }
    }
    return network.units(1) > 1;
}

std::vector<double> UnitClassifier::evaluate(std::span<const Vec2> positions) const {
    return network_.at(positions, network_.probes(Probe::Quantity::Value, layer_, unit_, 1));
}

std::unique_ptr<GridEvaluator> UnitClassifier::onGrid(const Grid& grid) const {
    return unitsOnGrid(network_, grid, layer_, unit_, 1);
}

} // namespace halfplane
