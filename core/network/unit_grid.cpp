#include "core/network/unit_grid.h"

#include "core/field/pointwise.h"

#include <algorithm>

namespace halfplane {
namespace {

struct Units {
    const LayeredNetwork& network;
    Grid grid;
    int layer;
    int first;
    int count;
};

/// Whether no sum on this grid can overflow single precision.
bool fitsFloat(const LayeredNetwork& network, const Grid& grid) {
    const double reach = std::max({1.0, std::abs(grid.xAt(0)), std::abs(grid.xAt(grid.width)),
                                   std::abs(grid.yAt(0)), std::abs(grid.yAt(grid.height))});
    const double weight =
        std::max({1.0, -std::ranges::min(network.weights), std::ranges::max(network.weights)});
    const Activation hidden = network.architecture.hidden;
    double value = reach * reach;
    for (int layer = 1; layer <= network.outputLayer(); ++layer) {
        const double sum = (network.units(layer - 1) + 1) * weight * value;
        if (sum > largestPixelValue) {
            return false;
        }
        value = hidden == Activation::Relu || hidden == Activation::Linear ? sum : 1;
    }
    return true;
}

/// A first-layer net input is its value in the middle column plus a term of the column alone (and, with the
/// input x₁x₂, a cross term). So a sigmoid's e^(−net) is e^(−column term) / e^(row term), and needs no
/// exponential for each pixel.
class SeparableEvaluator : public GridEvaluator {
public:
    explicit SeparableEvaluator(const Units& units)
        : units_(units), middle_(units.grid.xAt(units.grid.width / 2.0)),
          rate_(units.network.architecture.hidden == Activation::Tanh ? 2 : 1) {
        constexpr int padding = simd::NetworkRow::padding;
        const int hiddenUnits = units.network.units(1);
        row_.width = units.grid.width;
        for (const double weight : units.network.weights) {
            row_.weights.push_back(static_cast<float>(weight));
        }
        row_.offsets.resize((row_.width + padding - 1) / padding * padding);
        for (int column = 0; column < row_.width; ++column) {
            row_.offsets[column] = static_cast<float>(units.grid.xAt(column) - middle_);
        }
        row_.columns.resize(hiddenUnits * row_.offsets.size());
        row_.rowTerms.resize(hiddenUnits);
        row_.crossWeights.resize(hiddenUnits);
        for (int h = 0; h < hiddenUnits; ++h) {
            addColumns(h);
        }
    }

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        for (int row = 0; row < rowCount; ++row) {
            moveToRow(units_.grid.yAt(firstRow + row));
            simd::fillNetworkRow(units_.network.architecture, row_, units_.layer, units_.first, units_.count,
                                 values.data() + row * row_.width, rowCount * row_.width);
        }
    }

private:
    // Both exponentials must fit a float. Cutting a row term to the larger limit is harmless, since the net
    // input stays beyond ±20, where the unit is saturated.
    static constexpr double columnLimit = 60;
    static constexpr double rowLimit = 80;

    void addColumns(int h) {
        const LayeredNetwork& network = units_.network;
        const Activation activation = network.architecture.hidden;
        bool factored = activation == Activation::Sigmoid || activation == Activation::Tanh;
        std::vector<double> terms(row_.width);
        for (int i = 0; i < network.units(0); ++i) {
            const Feature feature = network.inputs[i];
            if (feature == Feature::Product) {
                factored = false;
                continue;
            }
            const double weight = network[{1, i, h}];
            const double inMiddle = factorInX1(feature, middle_);
            for (int column = 0; column < row_.width; ++column) {
                terms[column] += weight * (factorInX1(feature, units_.grid.xAt(column)) - inMiddle);
            }
        }
        factored = factored && std::ranges::all_of(
                                   terms, [&](double term) { return rate_ * std::abs(term) <= columnLimit; });
        row_.factored.push_back(factored ? 1 : 0);
        std::ranges::transform(terms, row_.columns.data() + h * row_.offsets.size(), [&](double term) {
            return static_cast<float>(factored ? std::exp(-rate_ * term) : term);
        });
    }

    void moveToRow(double y) {
        const LayeredNetwork& network = units_.network;
        for (int h = 0; h < network.units(1); ++h) {
            double net = -network[{1, Parameter::threshold, h}];
            for (int i = 0; i < network.units(0); ++i) {
                net += network[{1, i, h}] * featureValue(network.inputs[i], {middle_, y});
                if (network.inputs[i] == Feature::Product) {
                    row_.crossWeights[h] = static_cast<float>(network[{1, i, h}] * y);
                }
            }
            row_.rowTerms[h] = static_cast<float>(
                row_.factored[h] ? std::exp(std::clamp(rate_ * net, -rowLimit, rowLimit)) : net);
        }
    }

    Units units_;
    double middle_;
    double rate_; ///< tanh has e^(−2·net) where the sigmoid has e^(−net).
    simd::NetworkRow row_;
};

} // namespace

std::unique_ptr<GridEvaluator> unitsOnGrid(const LayeredNetwork& network, const Grid& grid, int layer,
                                           int first, int count) {
    if (layer > 0 && fitsFloat(network, grid)) {
        return std::make_unique<SeparableEvaluator>(Units{network, grid, layer, first, count});
    }
    return pointwiseOnGrid([&network, probes = network.probes(Probe::Quantity::Value, layer, first, count)](
                               std::span<const Vec2> positions) { return network.at(positions, probes); },
                           grid);
}

} // namespace halfplane
