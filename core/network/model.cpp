#include "core/network/model.h"

#include "core/network/unit_field.h"

#include <algorithm>

namespace halfplane {

std::vector<int> sampleOf(std::span<const int> rows, int count) {
    std::vector<int> sample(std::min<std::size_t>(count, rows.size()));
    for (std::size_t rank = 0; rank < sample.size(); ++rank) {
        sample[rank] = rows[rank * rows.size() / sample.size()];
    }
    return sample;
}

std::optional<std::vector<double>> NetworkModel::outputsAt(const Matrix& inputs, const GiveUp& giveUp) const {
    // A piece takes about a millisecond at most.
    const int pieceSize = std::clamp(20'000'000 / network.architecture.weightCount(), 1, 4096);
    const std::vector<Probe> probes = network.probes(Probe::Quantity::Value, network.outputLayer());
    const std::vector<int> rows = firstRows(inputs.rows());
    std::vector<double> outputs;
    outputs.reserve(rows.size() * probes.size());
    for (int first = 0; first < inputs.rows(); first += pieceSize) {
        if (givesUp(giveUp)) {
            return std::nullopt;
        }
        const auto piece = std::span(rows).subspan(first, std::min(pieceSize, inputs.rows() - first));
        const std::vector<double> found = network.at(inputs.picked(piece), probes);
        outputs.insert(outputs.end(), found.begin(), found.end());
    }
    return outputs;
}

std::shared_ptr<const Field> NetworkModel::restrictedTo(const Slice& slice) const {
    return unitsOnSlice(network, slice, network.outputLayer(), 0, network.outputCount());
}

double NetworkModel::errorOf(std::span<const double> inputs, int ownClass) const {
    const auto point = std::make_shared<Matrix>();
    point->appendRow(inputs);
    return network.pass(network.patterns(point, std::array{ownClass}, task->classWeights), 0).error;
}

double NetworkModel::fitErrorOf(std::span<const double> inputs, double value) const {
    const auto point = std::make_shared<Matrix>();
    point->appendRow(inputs);
    return network.pass(network.patterns(point, std::array{value}), 0).error;
}

double NetworkModel::flatShare() const {
    if (!network.architecture.hasHiddenLayer()) {
        return 0;
    }
    const std::vector<double> slopes =
        network.at(task->patterns, sampleOf(task->fitted, 128), network.probes(Probe::Quantity::Slope, 1));
    const auto flat = std::ranges::count_if(slopes, [](double slope) { return slope < 1e-3; });
    return static_cast<double>(flat) / static_cast<double>(slopes.size());
}

std::vector<UnitRange> NetworkModel::unitRanges(int layer) const {
    std::vector<UnitRange> ranges(network.units(layer));
    const Activation activation = layer == 0 ? Activation::Linear : network.architecture.activation(layer);
    if (activation == Activation::Sigmoid) {
        std::ranges::fill(ranges, UnitRange{0.5, 0.5});
    } else if (activation != Activation::Tanh) {
        const std::vector<double> values = network.at(task->patterns, sampleOf(task->fitted, 128),
                                                      network.probes(Probe::Quantity::Value, layer));
        for (std::size_t unit = 0; unit < ranges.size(); ++unit) {
            double reach = 0;
            for (std::size_t index = unit; index < values.size(); index += ranges.size()) {
                reach = std::max(reach, std::abs(values[index]));
            }
            ranges[unit].reach = std::clamp(reach, 1e-6, 1e30);
        }
    }
    return ranges;
}

bool NetworkModel::unitsAreEqual() const {
    for (int from = Parameter::threshold; from < network.units(0); ++from) {
        for (int h = 1; h < network.units(1); ++h) {
            if (network[{1, from, h}] != network[{1, from, 0}]) {
                return false;
            }
        }
    }
    return network.architecture.hasHiddenLayer() && network.units(1) > 1;
}

} // namespace halfplane
