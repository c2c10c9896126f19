#include "core/network/unit_field.h"

#include "core/field/pointwise.h"
#include "core/network/loops/table.h"

#include <algorithm>
#include <stdexcept>

namespace halfplane {
namespace {

/// Some units of a network of two inputs, on a grid.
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
        : units_(units), features_(inputFeatures(units.network.features)),
          middle_(units.grid.xAt(units.grid.width / 2.0)),
          rate_(units.network.architecture.activation(1) == Activation::Tanh ? 2 : 1) {
        constexpr int padding = bp::PixelRow::padding;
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
            bp::fillPixelRow(units_.network.architecture, row_, units_.layer, units_.first, units_.count,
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
        const Activation activation = network.architecture.activation(1);
        bool factored = activation == Activation::Sigmoid || activation == Activation::Tanh;
        std::vector<double> terms(row_.width);
        for (int i = 0; i < network.units(0); ++i) {
            const Feature feature = features_[i];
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
                net += network[{1, i, h}] * featureValue(features_[i], {middle_, y});
                if (features_[i] == Feature::Product) {
                    row_.crossWeights[h] = static_cast<float>(network[{1, i, h}] * y);
                }
            }
            row_.rowTerms[h] = static_cast<float>(
                row_.factored[h] ? std::exp(std::clamp(rate_ * net, -rowLimit, rowLimit)) : net);
        }
    }

    Units units_;
    std::vector<Feature> features_;
    double middle_;
    double rate_; ///< tanh has e^(−2·net) where the sigmoid has e^(−net).
    bp::PixelRow row_;
};

/// On x = origin + s · across + t · up, a net input Σᵢ v_ih xᵢ − γ_h is linear in s and t.
UnitLine foldedUnit(const LayeredNetwork& network, const Slice& slice, int h) {
    const bp::LayerWeights v(network.architecture, network.weights.data(), 1);
    UnitLine unit{{}, -v.thresholds()[h]};
    for (int i = 0; i < v.inputs; ++i) {
        unit.normal = unit.normal + v[i][h] * Vec2{slice.across[i], slice.up[i]};
        unit.offset += v[i][h] * slice.origin[i];
    }
    return unit;
}

/// The network of the two inputs s and t whose units all have the values that these have on the slice.
LayeredNetwork folded(const LayeredNetwork& network, const Slice& slice) {
    LayeredNetwork plane{network.architecture};
    plane.architecture.units[0] = 2;
    plane.weights.resize(plane.architecture.offset(2));
    const bp::LayerWeights v(plane.architecture, plane.weights.data(), 1);
    for (int h = 0; h < v.units; ++h) {
        const UnitLine unit = foldedUnit(network, slice, h);
        v[0][h] = unit.normal.x;
        v[1][h] = unit.normal.y;
        v.thresholds()[h] = -unit.offset;
    }
    plane.weights.insert(plane.weights.end(), network.weights.begin() + network.architecture.offset(2),
                         network.weights.end());
    return plane;
}

/// Units above layer 0 of a network of two inputs.
class PlaneUnits : public Field {
public:
    PlaneUnits(LayeredNetwork network, std::vector<Probe> units)
        : network_(std::move(network)), units_(std::move(units)) {}

    int outputCount() const override { return static_cast<int>(units_.size()); }

    std::vector<double> evaluate(std::span<const Vec2> places) const override {
        return network_.at(Matrix(places), units_);
    }

    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        if (!fitsFloat(network_, grid)) {
            return pointwiseOnGrid([this](std::span<const Vec2> places) { return evaluate(places); }, grid);
        }
        return std::make_unique<SeparableEvaluator>(
            Units{network_, grid, units_[0].layer, units_[0].unit, outputCount()});
    }

private:
    LayeredNetwork network_;
    std::vector<Probe> units_;
};

class PointwiseUnits : public Field {
public:
    PointwiseUnits(int count, PointwiseFunction values) : count_(count), values_(std::move(values)) {}

    int outputCount() const override { return count_; }
    std::vector<double> evaluate(std::span<const Vec2> places) const override { return values_(places); }
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        return pointwiseOnGrid(values_, grid);
    }

private:
    int count_;
    PointwiseFunction values_;
};

PointwiseFunction inputsOn(const Slice& slice, int first, int count) {
    return [=](std::span<const Vec2> places) {
        std::vector<double> values;
        values.reserve(places.size() * count);
        for (const Vec2 place : places) {
            for (int i = first; i < first + count; ++i) {
                values.push_back(slice.origin[i] + place.x * slice.across[i] + place.y * slice.up[i]);
            }
        }
        return values;
    };
}

} // namespace

std::shared_ptr<const Field> unitsOnSlice(const LayeredNetwork& network, const Slice& slice, int layer,
                                          int first, int count) {
    if (slice.inputCount() != network.inputCount()) {
        throw std::invalid_argument("halfplane: the slice has another number of inputs");
    }
    std::vector<Probe> units = network.probes(Probe::Quantity::Value, layer, first, count);
    if (layer > 0 && slice.isWholePlane()) {
        return std::make_shared<PlaneUnits>(network, std::move(units));
    }
    if (network.features.any()) {
        // They are not linear, so a turned plane does not fold. But there are only two inputs then.
        return std::make_shared<PointwiseUnits>(
            count, [=](std::span<const Vec2> places) { return network.at(slice.at(places), units); });
    }
    if (layer == 0) {
        return std::make_shared<PointwiseUnits>(count, inputsOn(slice, first, count));
    }
    return std::make_shared<PlaneUnits>(folded(network, slice), std::move(units));
}

std::optional<UnitLine> unitLine(const LayeredNetwork& network, const Slice& slice, int unit) {
    if (network.features.any()) {
        return std::nullopt;
    }
    const UnitLine line = foldedUnit(network, slice, unit);
    return line.normal == Vec2{} ? std::nullopt : std::optional(line);
}

} // namespace halfplane
