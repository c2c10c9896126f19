#include "core/network/layered_network.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

/// The values of layer 0.
std::shared_ptr<const Matrix> withFeatures(std::shared_ptr<const Matrix> inputs, ExtraFeatures extra) {
    if (extra.none()) {
        return inputs;
    }
    const std::vector<Feature> features = inputFeatures(extra);
    auto values = std::make_shared<Matrix>(inputs->rows(), static_cast<int>(features.size()));
    for (int row = 0; row < values->rows(); ++row) {
        for (int i = 0; i < values->columns(); ++i) {
            (*values)(row, i) = featureValue(features[i], inputs->place(row));
        }
    }
    return values;
}

} // namespace

std::vector<int> firstRows(int count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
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

Patterns LayeredNetwork::patterns(std::shared_ptr<const Matrix> inputs, std::span<const int> classes,
                                  std::span<const double> classWeights) const {
    const int count = inputs->rows();
    Patterns result{withFeatures(std::move(inputs), features), Matrix(count, outputCount()),
                    std::vector<double>(count)};
    for (int row = 0; row < count; ++row) {
        for (int j = 0; j < outputCount(); ++j) {
            result.targets(row, j) = classes[row] == (outputCount() == 1 ? 1 : j) ? 1 : 0;
        }
        result.classWeights[row] = classWeights[classes[row]];
    }
    return result;
}

Patterns LayeredNetwork::patterns(std::shared_ptr<const Matrix> inputs,
                                  std::span<const double> values) const {
    const int count = inputs->rows();
    Patterns result{withFeatures(std::move(inputs), features), Matrix(count, 1),
                    std::vector<double>(count, 1)};
    for (int row = 0; row < count; ++row) {
        result.targets(row, 0) = values[row];
    }
    return result;
}

std::vector<Probe> LayeredNetwork::probes(Probe::Quantity quantity, int layer, int first,
                                          std::optional<int> count) const {
    std::vector<Probe> result(count.value_or(units(layer)));
    for (Probe& probe : result) {
        probe = {quantity, layer, first++};
    }
    return result;
}

std::vector<double> LayeredNetwork::at(Matrix inputs, std::span<const Probe> probes) const {
    const Patterns points{withFeatures(std::make_shared<Matrix>(std::move(inputs)), features)};
    return at(points, firstRows(points.size()), probes);
}

std::vector<double> LayeredNetwork::at(const Patterns& patterns, std::span<const int> rows,
                                       std::span<const Probe> probes) const {
    return bp::probe(architecture, weights, patterns, rows, probes);
}

Pass LayeredNetwork::pass(const Patterns& patterns, int row) const {
    return bp::passOf(architecture, weights, patterns, row);
}

std::vector<double> LayeredNetwork::errors(const Patterns& patterns, std::span<const int> rows) const {
    return bp::pointErrors(architecture, weights, patterns, rows);
}

double LayeredNetwork::meanError(const Patterns& patterns, std::span<const int> rows) const {
    const std::vector<double> each = errors(patterns, rows);
    return std::accumulate(each.begin(), each.end(), 0.0) / static_cast<double>(each.size());
}

} // namespace halfplane
