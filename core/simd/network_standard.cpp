// Standard BP, which updates after every point: each lane of a vector is one hidden unit.
#include "core/simd/network.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/network_standard.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/network_rules-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

using V = hn::Vec<Tag<double>>;
constexpr Tag<double> d;

/// Where a network's numbers lie in working memory. A hidden layer has one row of weights for each unit below
/// and one of thresholds. The output layer is narrow, so it is turned: each output has a row of weights, then
/// a vector of copies of its threshold.
struct Plan {
    using PerLayer = std::array<int, maxHiddenLayers + 2>;

    constexpr Plan(std::span<const int> layerUnits, Activation activation, Loss chosenLoss, bool plainRule)
        : last(static_cast<int>(layerUnits.size()) - 1), hidden(activation), loss(chosenLoss),
          plain(plainRule) {
        units[0] = layerUnits[0];
        for (int layer = 1; layer <= last; ++layer) {
            units[layer] = layerUnits[layer];
            const bool turned = layer == last;
            stride[layer] = turned ? stride[layer - 1] + blockLength : wholeBlocks(units[layer]);
            values[layer] = size;
            blames[layer] = values[layer] + wholeBlocks(units[layer]);
            weights[layer] = blames[layer] + wholeBlocks(units[layer]);
            size = weights[layer] + stride[layer] * (turned ? units[layer] : units[layer - 1] + 1);
        }
    }

    /// Calls visit(index in the flat list, place in memory, number of copies) for every weight and threshold.
    template <class Visit>
    void forEachWeight(Visit visit) const {
        int index = 0;
        for (int layer = 1; layer <= last; ++layer) {
            for (int from = 0; from <= units[layer - 1]; ++from) {
                for (int to = 0; to < units[layer]; ++to) {
                    if (layer < last) {
                        visit(index++, weights[layer] + from * stride[layer] + to, 1);
                    } else if (from < units[layer - 1]) {
                        visit(index++, weights[layer] + to * stride[layer] + from, 1);
                    } else {
                        visit(index++, weights[layer] + to * stride[layer] + stride[layer - 1], blockLength);
                    }
                }
            }
        }
    }

    friend bool operator==(const Plan&, const Plan&) = default;

    int last;
    Activation hidden;
    Loss loss;
    bool plain;
    PerLayer units{};
    PerLayer stride{};
    PerLayer values{};
    PerLayer blames{};
    PerLayer weights{};
    int size = 0; ///< A weight's last change lies this far beyond it.
};

/// One update. Everything is inlined, so that a constant plan turns into straight code.
class Update {
public:
    HWY_INLINE Update(const Plan& plan, const UpdateRule& rule, double* memory, const double* pattern)
        : plan_(plan), rule_(rule), memory_(memory), pattern_(pattern) {}

    /// Raises `peak` to the size of the largest new weight.
    HWY_INLINE void run(V& peak) {
        forward(1, pattern_);
        for (int layer = 2; layer < plan_.last; ++layer) {
            forward(layer, memory_ + plan_.values[layer - 1]);
        }
        for (int j = 0; j < plan_.units[plan_.last]; ++j) {
            learnOutput(j, peak);
        }
        for (int layer = plan_.last - 1; layer > 1; --layer) {
            learnHidden<true>(layer, memory_ + plan_.values[layer - 1], peak);
        }
        learnHidden<false>(1, pattern_, peak);
    }

private:
    static HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(d)); }

    /// b_h = f(Σᵢ v_ih xᵢ − γ_h) (5.3). Lanes beyond the last unit stay 0, and so learn nothing.
    HWY_INLINE void forward(int layer, const double* x) {
        const int inputs = plan_.units[layer - 1];
        const int stride = plan_.stride[layer];
        for (int h = 0; h < plan_.units[layer]; h += lanes()) {
            const double* v = memory_ + plan_.weights[layer] + h;
            V net = hn::MulSub(hn::Set(d, x[0]), hn::Load(d, v), hn::Load(d, v + inputs * stride));
            for (int i = 1; i < inputs; ++i) {
                net = hn::MulAdd(hn::Set(d, x[i]), hn::Load(d, v + i * stride), net);
            }
            V b = activate(d, plan_.hidden, net);
            if (h + lanes() > plan_.units[layer]) {
                b = hn::IfThenElseZero(hn::FirstN(d, plan_.units[layer] - h), b);
            }
            hn::Store(b, d, memory_ + plan_.values[layer] + h);
        }
    }

    /// ŷ_j, g_j (5.10), its part of each Σ_j w_hj g_j, and only then Δw_hj and Δθ_j (5.11, 5.12).
    HWY_INLINE void learnOutput(int j, V& peak) {
        const int below = plan_.last - 1;
        const double* b = memory_ + plan_.values[below];
        double* blames = memory_ + plan_.blames[below];
        double* w = memory_ + plan_.weights[plan_.last] + j * plan_.stride[plan_.last];
        double* theta = w + plan_.stride[below];

        // The threshold goes into one lane of the sum, which saves waiting for a subtraction afterwards.
        V net = hn::IfThenElseZero(hn::FirstN(d, 1), hn::Neg(hn::Load(d, theta)));
        for (int h = 0; h < plan_.units[below]; h += lanes()) {
            net = hn::MulAdd(hn::Load(d, w + h), hn::Load(d, b + h), net);
        }
        const V output = activate(d, Activation::Sigmoid, hn::SumOfLanes(d, net));
        const V g = outputDelta(d, plan_.loss, output, hn::Set(d, pattern_[plan_.units[0] + j]));
        for (int h = 0; h < plan_.units[below]; h += lanes()) {
            const V weight = hn::Load(d, w + h);
            hn::Store(j == 0 ? hn::Mul(weight, g) : hn::MulAdd(weight, g, hn::Load(d, blames + h)), d,
                      blames + h);
            learn(w + h, g, hn::Load(d, b + h), peak);
        }
        learn(theta, g, hn::Set(d, -1), peak);
    }

    /// e_h (5.15), the blame of the layer below from the weights as they still are, then Δv_ih and Δγ_h
    /// (5.13, 5.14).
    template <bool BlamesBelow>
    HWY_INLINE void learnHidden(int layer, const double* x, V& peak) {
        const int inputs = plan_.units[layer - 1];
        const int stride = plan_.stride[layer];
        double* v = memory_ + plan_.weights[layer];
        double* e = memory_ + plan_.blames[layer];
        for (int h = 0; h < plan_.units[layer]; h += lanes()) {
            const V b = hn::Load(d, memory_ + plan_.values[layer] + h);
            const V delta = hiddenDelta(d, plan_.hidden, b, hn::Load(d, e + h));
            hn::Store(delta, d, e + h);
            learn(v + inputs * stride + h, delta, hn::Set(d, -1), peak);
        }
        for (int i = 0; i < inputs; ++i, v += stride) {
            const V input = hn::Set(d, x[i]);
            V blame = hn::Zero(d);
            for (int h = 0; h < plan_.units[layer]; h += lanes()) {
                const V delta = hn::Load(d, e + h);
                blame = hn::MulAdd(hn::Load(d, v + h), delta, blame);
                learn(v + h, delta, input, peak);
            }
            if constexpr (BlamesBelow) {
                memory_[plan_.blames[layer - 1] + i] = hn::GetLane(hn::SumOfLanes(d, blame));
            }
        }
    }

    /// Δw = η · delta · input. A threshold is a weight whose input is −1.
    HWY_INLINE void learn(double* weights, V delta, V input, V& peak) {
        const V step = hn::Mul(hn::Set(d, rule_.eta * rule_.lambda), input);
        V w = hn::Load(d, weights);
        if (plan_.plain) {
            w = hn::MulAdd(step, delta, w);
        } else {
            double* lastChanges = weights + plan_.size;
            const V change = totalChange(d, hn::Mul(step, delta), penaltyChange(d, rule_, w),
                                         hn::Mul(hn::Set(d, rule_.momentum), hn::Load(d, lastChanges)));
            hn::Store(change, d, lastChanges);
            w = hn::Add(w, change);
        }
        hn::Store(w, d, weights);
        peak = hn::Max(peak, hn::Abs(w));
    }

    const Plan& plan_;
    const UpdateRule& rule_;
    double* memory_;
    const double* pattern_;
};

HWY_INLINE bool runUpdates(const Plan& plan, const UpdateRule rule, const Patterns& patterns,
                           std::span<const int> rows, double* HWY_RESTRICT memory) {
    for (const int row : rows) {
        V peak = hn::Zero(d);
        Update(plan, rule, memory, patterns.row(row)).run(peak);
        if (!hn::AllTrue(d, hn::Le(peak, hn::Set(d, maxWeight)))) {
            return false;
        }
    }
    return true;
}

bool updateEach(const Architecture& architecture, const UpdateRule& rule, const Patterns& patterns,
                std::span<const int> rows, NetworkState& state, Scratch& scratch) {
    const Plan plan(architecture.units, architecture.hidden, architecture.loss, rule.plain());
    scratch.assign(plan.plain ? plan.size : 2 * plan.size, 0);
    double* memory = scratch.data();
    plan.forEachWeight([&](int index, int place, int copies) {
        for (int copy = place; copy < place + copies; ++copy) {
            memory[copy] = state.weights[index];
            if (!plan.plain) {
                memory[plan.size + copy] = state.lastChanges[index];
            }
        }
    });

    // The default network is so small that loops and trips to memory would take much of its time.
    static constexpr Plan usual(std::array{2, 8, 1}, Activation::Sigmoid, Loss::Squared, true);
    if (!(plan == usual ? runUpdates(usual, rule, patterns, rows, memory)
                        : runUpdates(plan, rule, patterns, rows, memory))) {
        return false;
    }
    plan.forEachWeight([&](int index, int place, int /*copies*/) {
        state.weights[index] = memory[place];
        if (!plan.plain) {
            state.lastChanges[index] = memory[plan.size + place];
        }
    });
    return true;
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(updateEach);

bool updateAfterEach(const Architecture& architecture, const UpdateRule& rule, const Patterns& patterns,
                     std::span<const int> rows, NetworkState& state, Scratch& scratch) {
    return HWY_DYNAMIC_DISPATCH(updateEach)(architecture, rule, patterns, rows, state, scratch);
}

} // namespace halfplane::simd
#endif
