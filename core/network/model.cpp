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

} // namespace halfplane
