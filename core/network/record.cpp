#include "core/network/record.h"

namespace halfplane {

ChainRule chainRule(const LayeredNetwork& network, const Pass& pass, Parameter parameter) {
    const auto slopeOf = [&](int layer, int unit) {
        const bool cancelled =
            layer == network.outputLayer() && network.architecture.loss == Loss::CrossEntropy;
        return cancelled ? 1 : pass.layers[layer][unit].slope;
    };
    const Pass::Unit& unit = pass.layers[parameter.layer][parameter.to];
    const double input = pass.input(parameter);
    ChainRule chain{{}, -unit.blame, slopeOf(parameter.layer, parameter.to), input, -unit.delta * input};

    const int above = parameter.layer + 1;
    for (int j = 0; above <= network.outputLayer() && j < network.units(above); ++j) {
        chain.paths.push_back(
            {-pass.layers[above][j].blame, slopeOf(above, j), network[{above, parameter.to, j}]});
    }
    return chain;
}

FiniteDifference finiteDifference(LayeredNetwork network, const Patterns& patterns, std::span<const int> rows,
                                  Parameter parameter, double epsilon) {
    const double weight = network[parameter];
    const auto errorAt = [&](double moved) {
        network.weights[network.indexOf(parameter)] = moved;
        return network.meanError(patterns, rows);
    };
    const double above = errorAt(weight + epsilon);
    const double below = errorAt(weight - epsilon);
    return {epsilon, above, below, (above - below) / (2 * epsilon)};
}

WeightChange NetworkRecord::change(Parameter parameter) const {
    if (rule.adam) {
        const double total = adamChange(parameter).total;
        return {.fromGradient = total, .total = total};
    }
    const int index = before.indexOf(parameter);
    return bp::weightChange(rule, -gradient[index], before.weights[index],
                            lastChanges.empty() ? 0 : lastChanges[index]);
}

AdamChange<double> NetworkRecord::adamChange(Parameter parameter) const {
    const int index = before.indexOf(parameter);
    return bp::nextAdamChange(rule, -gradient[index], before.weights[index], adam, index);
}

std::vector<double> NetworkRecord::shares(Parameter parameter) const {
    const std::array probes{Probe{Probe::Quantity::Delta, parameter.layer, parameter.to},
                            Probe{Probe::Quantity::Value, parameter.layer - 1, std::max(parameter.from, 0)}};
    const std::vector<double> found = before.at(task->patterns, batch, probes);
    std::vector<double> result(batch.size());
    for (std::size_t k = 0; k < result.size(); ++k) {
        result[k] = -found[2 * k] * (parameter.isThreshold() ? -1 : found[2 * k + 1]);
    }
    return result;
}

} // namespace halfplane
