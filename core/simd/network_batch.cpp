// Passes over many points with fixed weights: each lane of a vector is one point.
#include "core/simd/network.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/network_batch.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/network_rules-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

using Quantity = Probe::Quantity;
using V = hn::Vec<Tag<double>>;
constexpr Tag<double> d;

/// The forward and backward pass of one block of points. Only a detailed one keeps nets, slopes and blames.
template <bool Detailed>
class BlockPass {
public:
    BlockPass(const Architecture& architecture, std::span<const double> weights, Scratch& scratch,
              std::size_t spareCount = 0)
        : architecture_(architecture), units_(architecture.units), last_(architecture.outputLayer()) {
        for (int layer = 0; layer <= last_; ++layer) {
            weights_[layer] = weights.data() + architecture.offset(layer);
            firstUnit_[layer + 1] = firstUnit_[layer] + units_[layer];
        }
        // The targets follow the outputs like one more layer.
        quantitySize_ = (firstUnit_[last_ + 1] + units_[last_]) * blockSize(d);
        scratch.assign(quantityCount * quantitySize_ + spareCount, 0);
        memory_ = scratch.data();
    }

    double* at(Quantity quantity, int layer, int unit = 0) const {
        return memory_ + static_cast<int>(quantity) * quantitySize_ +
               (firstUnit_[layer] + unit) * blockSize(d);
    }
    double* spare() const { return memory_ + quantityCount * quantitySize_; }

    void load(const Patterns& patterns, std::span<const int> rows) {
        count_ = static_cast<int>(rows.size());
        for (int column = 0; column < patterns.width; ++column) {
            double* block = column < units_[0] ? at(Quantity::Value, 0, column)
                                               : at(Quantity::Value, last_ + 1, column - units_[0]);
            for (int point = 0; point < count_; ++point) {
                block[point] = patterns.row(rows[point])[column];
            }
        }
    }

    void forward(int toLayer) {
        for (int layer = 1; layer <= toLayer; ++layer) {
            forwardBlock(d, architecture_.activation(layer), weights_[layer], units_[layer - 1],
                         units_[layer], at(Quantity::Value, layer - 1), at(Quantity::Value, layer),
                         Detailed ? at(Quantity::Net, layer) : nullptr);
        }
    }

    void backward() {
        for (int j = 0; j < units_[last_]; ++j) {
            for (int point = 0; point < blockSize(d); point += static_cast<int>(hn::Lanes(d))) {
                const V output = hn::Load(d, at(Quantity::Value, last_, j) + point);
                const V target = hn::Load(d, at(Quantity::Value, last_ + 1, j) + point);
                // Lanes beyond the last point get g = 0, and so add nothing to any sum.
                const V g = hn::IfThenElseZero(hn::FirstN(d, std::max(0, count_ - point)),
                                               outputDelta(d, architecture_.loss, output, target));
                hn::Store(g, d, at(Quantity::Delta, last_, j) + point);
                keepDetails(last_, j, point, output, hn::Sub(target, output));
            }
        }
        const Activation activation = architecture_.hidden;
        for (int layer = last_ - 1; layer > 0; --layer) {
            const int above = units_[layer + 1];
            for (int h = 0; h < units_[layer]; ++h) {
                const double* values = at(Quantity::Value, layer, h);
                double* deltas = at(Quantity::Delta, layer, h);
                weightedSums(d, 0.0, weights_[layer + 1] + h * above, 1, at(Quantity::Delta, layer + 1),
                             above, [&](int point, V blame) HWY_ATTR {
                                 const V b = hn::Load(d, values + point);
                                 hn::Store(hiddenDelta(d, activation, b, blame), d, deltas + point);
                                 keepDetails(layer, h, point, b, blame);
                             });
            }
        }
    }

    /// Adds g_j b_h, −g_j, e_h xᵢ and −e_h (5.11–5.14) to `sums`, which has one vector for each weight.
    void addDescent(double* sums) const {
        const int lanes = static_cast<int>(hn::Lanes(d));
        for (int layer = 1; layer <= last_; ++layer) {
            const int inputs = units_[layer - 1];
            const int units = units_[layer];
            for (int to = 0; to < units; ++to) {
                const double* deltas = at(Quantity::Delta, layer, to);
                const V delta0 = hn::Load(d, deltas);
                const V delta1 = hn::Load(d, deltas + lanes);
                const V delta2 = hn::Load(d, deltas + 2 * lanes);
                const V delta3 = hn::Load(d, deltas + 3 * lanes);
                const double* input = at(Quantity::Value, layer - 1);
                double* sum = sums + to * lanes;
                for (int from = 0; from < inputs; ++from, input += blockSize(d), sum += units * lanes) {
                    V total = hn::MulAdd(delta0, hn::Load(d, input), hn::Load(d, sum));
                    total = hn::MulAdd(delta1, hn::Load(d, input + lanes), total);
                    total = hn::MulAdd(delta2, hn::Load(d, input + 2 * lanes), total);
                    hn::Store(hn::MulAdd(delta3, hn::Load(d, input + 3 * lanes), total), d, sum);
                }
                const V all = hn::Add(hn::Add(delta0, delta1), hn::Add(delta2, delta3));
                hn::Store(hn::Sub(hn::Load(d, sum), all), d, sum);
            }
            sums += (inputs + 1) * units * lanes;
        }
    }

private:
    static constexpr int quantityCount = Detailed ? 5 : 2;

    HWY_INLINE void keepDetails(int layer, int unit, int point, V value, V blame) {
        if constexpr (Detailed) {
            hn::Store(slope(d, architecture_.activation(layer), value), d,
                      at(Quantity::Slope, layer, unit) + point);
            hn::Store(blame, d, at(Quantity::Blame, layer, unit) + point);
        }
    }

    const Architecture& architecture_;
    std::span<const int> units_;
    int last_;
    std::array<const double*, maxHiddenLayers + 2> weights_{};
    std::array<int, maxHiddenLayers + 3> firstUnit_{};
    int quantitySize_ = 0;
    double* memory_ = nullptr;
    int count_ = 0;
};

std::span<const int> blockFrom(std::span<const int> rows, std::size_t first) {
    return rows.subspan(first, std::min<std::size_t>(blockSize(d), rows.size() - first));
}

std::vector<double> probeBlocks(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows,
                                std::span<const Probe> probes) {
    bool backward = false;
    int toLayer = 0;
    for (const Probe& probe : probes) {
        backward = backward || (probe.quantity != Quantity::Net && probe.quantity != Quantity::Value);
        toLayer = backward ? architecture.outputLayer() : std::max(toLayer, probe.layer);
    }
    Scratch scratch;
    BlockPass<true> pass(architecture, weights, scratch);
    std::vector<double> results(rows.size() * probes.size());
    for (std::size_t first = 0; first < rows.size(); first += blockSize(d)) {
        const std::span<const int> block = blockFrom(rows, first);
        pass.load(patterns, block);
        pass.forward(toLayer);
        if (backward) {
            pass.backward();
        }
        for (std::size_t k = 0; k < probes.size(); ++k) {
            const double* values = pass.at(probes[k].quantity, probes[k].layer, probes[k].unit);
            for (std::size_t point = 0; point < block.size(); ++point) {
                results[(first + point) * probes.size() + k] = values[point];
            }
        }
    }
    return results;
}

std::vector<double> descendBlocks(const Architecture& architecture, std::span<const double> weights,
                                  const Patterns& patterns, std::span<const int> rows, Scratch& scratch) {
    BlockPass<false> pass(architecture, weights, scratch, weights.size() * hn::Lanes(d));
    for (std::size_t first = 0; first < rows.size(); first += blockSize(d)) {
        pass.load(patterns, blockFrom(rows, first));
        pass.forward(architecture.outputLayer());
        pass.backward();
        pass.addDescent(pass.spare());
    }
    const double share = 1 / static_cast<double>(rows.size());
    std::vector<double> descent(weights.size());
    for (std::size_t index = 0; index < descent.size(); ++index) {
        descent[index] =
            share * hn::GetLane(hn::SumOfLanes(d, hn::Load(d, pass.spare() + index * hn::Lanes(d))));
    }
    return descent;
}

std::vector<WeightChange> changeEach(const UpdateRule& rule, const NetworkState& state,
                                     std::span<const double> descent) {
    const hn::CappedTag<double, 1> one;
    std::vector<WeightChange> changes(descent.size());
    for (std::size_t index = 0; index < changes.size(); ++index) {
        WeightChange& change = changes[index];
        change.fromGradient = rule.eta * rule.lambda * descent[index];
        change.total = change.fromGradient;
        if (!rule.plain()) {
            change.fromPenalty = hn::GetLane(penaltyChange(one, rule, hn::Set(one, state.weights[index])));
            change.fromMomentum = rule.momentum * state.lastChanges[index];
            change.total =
                hn::GetLane(totalChange(one, hn::Set(one, change.fromGradient),
                                        hn::Set(one, change.fromPenalty), hn::Set(one, change.fromMomentum)));
        }
    }
    return changes;
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(probeBlocks);
HWY_EXPORT(descendBlocks);
HWY_EXPORT(changeEach);

std::vector<double> probeNetwork(const Architecture& architecture, std::span<const double> weights,
                                 const Patterns& patterns, std::span<const int> rows,
                                 std::span<const Probe> probes) {
    return HWY_DYNAMIC_DISPATCH(probeBlocks)(architecture, weights, patterns, rows, probes);
}

std::vector<double> meanDescent(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows, Scratch& scratch) {
    return HWY_DYNAMIC_DISPATCH(descendBlocks)(architecture, weights, patterns, rows, scratch);
}

std::vector<WeightChange> weightChanges(const UpdateRule& rule, const NetworkState& state,
                                        std::span<const double> descent) {
    return HWY_DYNAMIC_DISPATCH(changeEach)(rule, state, descent);
}

} // namespace halfplane::simd
#endif
