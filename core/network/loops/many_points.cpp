// Passes over many points with fixed weights: each lane of a vector is one point.
#include "core/data/features.h"
#include "core/network/loops/loops.h"

#include <array>
#include <numeric>
#include <optional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/loops/many_points.cpp"
#include <hwy/foreach_target.h>

#include "core/network/loops/wide_layer-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {
namespace {

using Quantity = Probe::Quantity;
using Vector = Pack<double>;
using Points = Block<double>;

/// Up to this many inputs, which the plane has with every extra feature, the first layer is like the others.
constexpr int fewInputs = 2 + extraFeatureNames.size();

/// The forward and backward pass, for one block of points after another.
class BlockPass {
public:
    /// Its tables are [unit][point].
    struct Layer {
        Activation f = Activation::Linear;
        LayerWeights<const double> weights;
        Table<double> values;
        Table<double> nets;
        Table<double> deltas;
    };

    BlockPass(const Architecture& architecture, std::span<const double> weights, const Patterns& patterns,
              Scratch& scratch)
        : architecture_(architecture), patterns_(patterns), inputs_(tableOf(*patterns.inputs)),
          last_(architecture.outputLayer()) {
        const std::vector<int>& units = architecture.units;
        const int tableRows = fewInputs + 3 * std::reduce(units.begin() + 1, units.end()) + units.back() + 1;
        Table<double> rest = zeroTable(scratch.units, tableRows, Points::length);
        const auto take = [&rest](int rows) { return std::exchange(rest, rest.from(rows)); };

        layers_[0].values = take(fewInputs);
        for (int layer = 1; layer <= last_; ++layer) {
            layers_[layer] = {architecture.activation(layer),
                              {architecture, weights.data(), layer},
                              take(units[layer]),
                              take(units[layer]),
                              take(units[layer])};
        }
        targets_ = take(units.back());
        classWeights_ = take(1)[0];
        if (units[0] > fewInputs) {
            wide_.emplace(layers_[1].weights, inputs_, scratch);
        }
    }

    const Layer& layer(int index) const { return layers_[index]; }
    const std::optional<WideLayer>& wide() const { return wide_; }
    std::span<const int> rows() const { return rows_; }

    /// Calls visit(place of the block's first point among `rows`) with each block in turn.
    void forEachBlock(std::span<const int> rows, auto visit) {
        for (std::size_t first = 0; first < rows.size(); first += Points::length) {
            rows_ = rows.subspan(first, std::min<std::size_t>(Points::length, rows.size() - first));
            visit(first);
        }
    }

    /// Training does not read the net inputs, and is quicker without storing them.
    template <bool KeepNets>
    void forward(int toLayer) {
        for (int i = 0; !wide_ && i < architecture_.units[0]; ++i) {
            copyColumn(inputs_, i, layers_[0].values[i]);
        }
        for (int index = 1; index <= toLayer; ++index) {
            const Layer& layer = layers_[index];
            if (index == 1 && wide_) {
                wide_->findNets(rows_, layer.nets);
                for (int h = 0; h < layer.weights.units; ++h) {
                    activate(layer.f, Points::load(layer.nets[h])).store(layer.values[h]);
                }
            } else {
                forwardBlock(layer.f, layer.weights, layers_[index - 1].values, layer.values,
                             KeepNets ? layer.nets : Table<double>());
            }
        }
    }

    template <bool KeepNets>
    void forwardAndBack() {
        // Targets come first, since a vector that is read just after its lanes were written has to wait.
        loadTargets();
        forward<KeepNets>(last_);
        backward();
    }

    HWY_INLINE double at(const Probe& probe, std::size_t point) const {
        const Layer& layer = layers_[probe.layer];
        switch (probe.quantity) {
        case Quantity::Value:
            return probe.layer == 0 ? inputs_[rows_[point]][probe.unit] : layer.values[probe.unit][point];
        case Quantity::Net:
            return layer.nets[probe.unit][point];
        case Quantity::Slope:
            return slope(layer.f, layer.values[probe.unit][point]);
        default:
            return layer.deltas[probe.unit][point];
        }
    }

private:
    void backward() {
        const Layer& output = layers_[last_];
        for (int j = 0; j < output.weights.units; ++j) {
            const Points yHat = Points::load(output.values[j]);
            const Points blame = outputBlame(yHat, Points::load(targets_[j]), Points::load(classWeights_));
            outputDelta(output.f, architecture_.loss, yHat, blame).store(output.deltas[j]);
        }
        for (int index = last_ - 1; index > 0; --index) {
            const Layer layer = layers_[index];
            const Layer above = layers_[index + 1];
            for (int h = 0; h < layer.weights.units; ++h) {
                const auto blame = hiddenBlame<Points>(
                    above.weights.units, [&](int j) HALFPLANE_INLINE { return Points(above.weights[h][j]); },
                    [&](int j) HALFPLANE_INLINE { return Points::load(above.deltas[j]); });
                hiddenDelta(layer.f, Points::load(layer.values[h]), blame).store(layer.deltas[h]);
            }
        }
    }

    /// Lanes beyond the last point get the class weight 0, and so add nothing to any sum.
    void loadTargets() {
        Points(0).store(classWeights_);
        copyColumn({patterns_.classWeights.data(), 1}, 0, classWeights_);
        for (int j = 0; j < patterns_.targets.columns(); ++j) {
            copyColumn(tableOf(patterns_.targets), j, targets_[j]);
        }
    }

    HWY_INLINE void copyColumn(Table<const double> from, int column, double* block) const {
        for (const int row : rows_) {
            *block++ = from[row][column];
        }
    }

    const Architecture& architecture_;
    const Patterns& patterns_;
    Table<const double> inputs_;
    int last_;
    std::array<Layer, maxHiddenLayers + 2> layers_;
    std::optional<WideLayer> wide_;
    Table<double> targets_;
    double* classWeights_ = nullptr;
    std::span<const int> rows_;
};

/// Adds a block's g_j b_h and −g_j, or e_h xᵢ and −e_h, to `sums`, which has a vector for each of the layer's
/// weights, in the order of Architecture.
void accumulate(const BlockPass::Layer layer, const Table<double> inputs, const Table<double> sums) {
    const int units = layer.weights.units;
    for (int to = 0; to < units; ++to) {
        const Points deltas = Points::load(layer.deltas[to]);
        const auto delta = [&](int k) HALFPLANE_INLINE {
            return Vector::of([&](int /*part*/) HALFPLANE_INLINE { return deltas.parts[k]; });
        };
        const auto add = [&](int from, int count, auto ofPoints, auto input) HALFPLANE_INLINE {
            double* sum = sums[from * units + to];
            accumulated(Vector::load(sum), count, ofPoints, input).store(sum);
        };
        for (int from = 0; from < layer.weights.inputs; ++from) {
            add(from, 4, delta,
                [&](int k) HALFPLANE_INLINE { return Vector::load(inputs[from] + k * Vector::length); });
        }
        // All points have the same input here, so their deltas can be added up first.
        add(
            layer.weights.inputs, 1,
            [&](int /*k*/) HALFPLANE_INLINE { return (delta(0) + delta(1)) + (delta(2) + delta(3)); },
            [](int /*k*/) HALFPLANE_INLINE { return Vector(thresholdInput); });
    }
}

std::vector<double> descentOfBlocks(const Architecture& architecture, std::span<const double> weights,
                                    const Patterns& patterns, std::span<const int> rows, Scratch& scratch) {
    BlockPass pass(architecture, weights, patterns, scratch);
    const std::optional<WideLayer>& wide = pass.wide();
    const int firstNarrow = wide ? 2 : 1;
    const int wideCount = architecture.offset(firstNarrow);
    const int narrowCount = static_cast<int>(weights.size()) - wideCount;
    const Table<double> wideSums = wide ? wide->emptySums(scratch) : Table<double>();
    const Table<double> sums = zeroTable(scratch.sums, narrowCount, Vector::length);

    pass.forEachBlock(rows, [&](std::size_t /*first*/) HALFPLANE_INLINE {
        pass.forwardAndBack<false>();
        if (wide) {
            wide->accumulate(pass.rows(), pass.layer(1).deltas, wideSums);
        }
        for (int layer = firstNarrow; layer <= architecture.outputLayer(); ++layer) {
            accumulate(pass.layer(layer), pass.layer(layer - 1).values,
                       sums.from(architecture.offset(layer) - wideCount));
        }
    });

    const double share = 1 / static_cast<double>(rows.size());
    std::vector<double> descent(weights.size());
    const LayerWeights first(architecture, descent.data(), 1);
    for (int i = 0; wide && i <= first.inputs; ++i) {
        for (int h = 0; h < first.units; ++h) {
            first[i][h] = share * wideSums[i][h];
        }
    }
    for (int index = 0; index < narrowCount; ++index) {
        descent[wideCount + index] = share * firstLane(sumOfLanes(Vector::load(sums[index])));
    }
    return descent;
}

std::vector<double> errorsOfBlocks(const Architecture& architecture, std::span<const double> weights,
                                   const Patterns& patterns, std::span<const int> rows) {
    Scratch scratch;
    BlockPass pass(architecture, weights, patterns, scratch);
    const BlockPass::Layer& output = pass.layer(architecture.outputLayer());
    std::vector<double> errors(rows.size());
    pass.forEachBlock(rows, [&](std::size_t first) HALFPLANE_INLINE {
        pass.forward<true>(architecture.outputLayer());
        for (std::size_t point = 0; point < pass.rows().size(); ++point) {
            const int row = rows[first + point];
            double error = 0;
            for (int j = 0; j < output.weights.units; ++j) {
                error += outputError(architecture.loss, output.nets[j][point], output.values[j][point],
                                     patterns.targets(row, j));
            }
            errors[first + point] = patterns.classWeights[row] * error;
        }
    });
    return errors;
}

std::vector<double> probeBlocks(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows,
                                std::span<const Probe> probes) {
    bool backward = false;
    int toLayer = 0;
    for (const Probe& probe : probes) {
        backward = backward || probe.quantity == Quantity::Delta;
        toLayer = std::max(toLayer, probe.layer);
    }
    Scratch scratch;
    BlockPass pass(architecture, weights, patterns, scratch);
    std::vector<double> results(rows.size() * probes.size());
    pass.forEachBlock(rows, [&](std::size_t first) HALFPLANE_INLINE {
        if (backward) {
            pass.forwardAndBack<true>();
        } else {
            pass.forward<true>(toLayer);
        }
        for (std::size_t k = 0; k < probes.size(); ++k) {
            for (std::size_t point = 0; point < pass.rows().size(); ++point) {
                results[(first + point) * probes.size() + k] = pass.at(probes[k], point);
            }
        }
    });
    return results;
}

} // namespace
} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::bp {

HWY_EXPORT(descentOfBlocks);
HWY_EXPORT(errorsOfBlocks);
HWY_EXPORT(probeBlocks);

std::vector<double> meanDescent(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows, Scratch& scratch) {
    return HWY_DYNAMIC_DISPATCH(descentOfBlocks)(architecture, weights, patterns, rows, scratch);
}

std::vector<double> pointErrors(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows) {
    return HWY_DYNAMIC_DISPATCH(errorsOfBlocks)(architecture, weights, patterns, rows);
}

std::vector<double> probe(const Architecture& architecture, std::span<const double> weights,
                          const Patterns& patterns, std::span<const int> rows,
                          std::span<const Probe> probes) {
    return HWY_DYNAMIC_DISPATCH(probeBlocks)(architecture, weights, patterns, rows, probes);
}

} // namespace halfplane::bp
#endif
