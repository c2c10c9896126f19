#include "core/network/layered_network.h"

#include <algorithm>
#include <numeric>

namespace halfplane {

using Quantity = Probe::Quantity;

std::vector<int> firstRows(int count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

double outputError(Loss loss, double net, double output, double target) {
    if (loss == Loss::Squared) {
        return 0.5 * (output - target) * (output - target);
    }
    // −y ln ŷ − (1 − y) ln(1 − ŷ), from the net input, so that it stays finite when ŷ rounds to 0 or 1.
    return std::max(net, 0.0) - target * net + std::log1p(std::exp(-std::abs(net)));
}

bool LayeredNetwork::has(Parameter parameter) const {
    return parameter.layer >= 1 && parameter.layer <= outputLayer() && parameter.to >= 0 &&
           parameter.to < units(parameter.layer) && parameter.from >= Parameter::threshold &&
           parameter.from < units(parameter.layer - 1);
}

int LayeredNetwork::indexOf(Parameter parameter) const {
    const int row = parameter.isThreshold() ? units(parameter.layer - 1) : parameter.from;
    return architecture.offset(parameter.layer) + row * units(parameter.layer) + parameter.to;
}

std::vector<Parameter> LayeredNetwork::parameters() const {
    std::vector<Parameter> all;
    for (int layer = 1; layer <= outputLayer(); ++layer) {
        for (int from = 0; from <= units(layer - 1); ++from) {
            for (int to = 0; to < units(layer); ++to) {
                all.push_back({layer, from < units(layer - 1) ? from : Parameter::threshold, to});
            }
        }
    }
    return all;
}

Patterns LayeredNetwork::patterns(std::span<const Vec2> positions, std::span<const int> classes) const {
    const int targets = classes.empty() ? 0 : outputCount();
    Patterns result{units(0) + targets};
    result.values.reserve(positions.size() * result.width);
    for (std::size_t point = 0; point < positions.size(); ++point) {
        for (const Feature feature : inputs) {
            result.values.push_back(featureValue(feature, positions[point]));
        }
        for (int j = 0; j < targets; ++j) {
            result.values.push_back(classes[point] == (targets == 1 ? 1 : j) ? 1 : 0);
        }
    }
    return result;
}

std::vector<Probe> LayeredNetwork::probes(Quantity quantity, int layer, int first,
                                          std::optional<int> count) const {
    std::vector<Probe> result(count.value_or(units(layer)));
    for (Probe& probe : result) {
        probe = {quantity, layer, first++};
    }
    return result;
}

std::vector<double> LayeredNetwork::at(std::span<const Vec2> positions, std::span<const Probe> probes) const {
    return at(patterns(positions), firstRows(static_cast<int>(positions.size())), probes);
}

std::vector<double> LayeredNetwork::at(const Patterns& patterns, std::span<const int> rows,
                                       std::span<const Probe> probes) const {
    return simd::probeNetwork(architecture, weights, patterns, rows, probes);
}

Pass LayeredNetwork::pass(const Patterns& patterns, int row) const {
    std::vector<Probe> wanted;
    for (int layer = 0; layer <= outputLayer(); ++layer) {
        for (int unit = 0; unit < units(layer); ++unit) {
            for (const Quantity quantity :
                 {Quantity::Net, Quantity::Value, Quantity::Slope, Quantity::Blame, Quantity::Delta}) {
                wanted.push_back({quantity, layer, unit});
            }
        }
    }
    const std::vector<double> found = at(patterns, std::array{row}, wanted);

    Pass result;
    const double* next = found.data();
    for (int layer = 0; layer <= outputLayer(); ++layer) {
        std::vector<Pass::Unit>& passed = result.layers.emplace_back();
        for (int unit = 0; unit < units(layer); ++unit, next += 5) {
            // Adding the threshold back to the net input would lose a sum that is much smaller than it.
            double sum = 0;
            for (int from = 0; layer > 0 && from < units(layer - 1); ++from) {
                sum += (*this)[{layer, from, unit}] * result.layers[layer - 1][from].value;
            }
            passed.push_back({sum, next[0], next[1], next[2], next[3], next[4]});
        }
    }
    result.targets.assign(patterns.row(row) + units(0), patterns.row(row + 1));
    result.error = meanError(patterns, std::array{row});
    return result;
}

std::vector<double> LayeredNetwork::errors(const Patterns& patterns, std::span<const int> rows) const {
    std::vector<Probe> wanted;
    for (int j = 0; j < outputCount(); ++j) {
        wanted.push_back({Quantity::Net, outputLayer(), j});
        wanted.push_back({Quantity::Value, outputLayer(), j});
    }
    const std::vector<double> found = at(patterns, rows, wanted);

    std::vector<double> result(rows.size());
    const double* next = found.data();
    for (std::size_t k = 0; k < rows.size(); ++k) {
        for (int j = 0; j < outputCount(); ++j, next += 2) {
            result[k] +=
                outputError(architecture.loss, next[0], next[1], patterns.row(rows[k])[units(0) + j]);
        }
    }
    return result;
}

double LayeredNetwork::meanError(const Patterns& patterns, std::span<const int> rows) const {
    const std::vector<double> each = errors(patterns, rows);
    return std::accumulate(each.begin(), each.end(), 0.0) / static_cast<double>(each.size());
}

std::optional<UnitLine> LayeredNetwork::line(int unit) const {
    const Vec2 normal{(*this)[{1, 0, unit}], (*this)[{1, 1, unit}]};
    if (units(0) > 2 || normal == Vec2{}) {
        return std::nullopt;
    }
    return UnitLine{normal, -(*this)[{1, Parameter::threshold, unit}]};
}

} // namespace halfplane
