// Backpropagation one number at a time. It is compiled for each vector target, to round as the loops do.
#include "core/network/pass.h"

#include "core/network/loops/table.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/pass.cpp"
#include <hwy/foreach_target.h>

#include "core/network/backpropagation-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {
namespace {

using Layer = std::vector<Pass::Unit>;

Layer forward(Activation f, const LayerWeights<const double>& v, const Layer& below) {
    Layer layer(v.units);
    for (int h = 0; h < v.units; ++h) {
        const auto weight = [&](int i) { return v[i][h]; };
        const auto x = [&](int i) { return below[i].value; };
        Pass::Unit& unit = layer[h];
        // Adding the threshold back to the net input would lose a sum that is much smaller than it.
        unit.sum = sumOfProducts(0.0, v.inputs, weight, x);
        unit.net = netInput(v.inputs, weight, x, v.thresholds()[h]);
        unit.value = activate(f, unit.net);
        unit.slope = slope(f, unit.value);
    }
    return layer;
}

void judgeOutputs(Loss loss, Pass& pass) {
    for (std::size_t j = 0; j < pass.targets.size(); ++j) {
        Pass::Unit& unit = pass.layers.back()[j];
        unit.error = outputError(loss, unit.net, unit.value, pass.targets[j]);
        unit.blame = outputBlame(unit.value, pass.targets[j], pass.classWeight);
        unit.delta = outputDelta(loss, unit.value, unit.blame);
        pass.error += unit.error;
    }
    pass.error *= pass.classWeight;
}

void backward(Activation f, const LayerWeights<const double>& w, const Layer& above, Layer& layer) {
    for (int h = 0; h < w.inputs; ++h) {
        Pass::Unit& unit = layer[h];
        unit.blame = hiddenBlame<double>(
            w.units, [&](int j) { return w[h][j]; }, [&](int j) { return above[j].delta; });
        unit.delta = hiddenDelta(f, unit.value, unit.blame);
    }
}

Pass passOnePoint(const Architecture& architecture, std::span<const double> weights, const Patterns& patterns,
                  int row) {
    const std::span<const double> targets = patterns.targets.row(row);
    Pass pass{{Layer()}, {targets.begin(), targets.end()}, patterns.classWeights[row]};
    for (const double x : patterns.inputs->row(row)) {
        pass.layers[0].push_back({.value = x});
    }
    for (int layer = 1; layer <= architecture.outputLayer(); ++layer) {
        pass.layers.push_back(forward(architecture.activation(layer), {architecture, weights.data(), layer},
                                      pass.layers.back()));
    }
    judgeOutputs(architecture.loss, pass);
    for (int layer = architecture.outputLayer() - 1; layer > 0; --layer) {
        backward(architecture.hidden, {architecture, weights.data(), layer + 1}, pass.layers[layer + 1],
                 pass.layers[layer]);
    }
    return pass;
}

HWY_INLINE WeightChange changeOne(const UpdateRule& rule, double descent, double weight, double lastChange) {
    const double fromGradient = rule.eta * rule.lambda * descent;
    if (rule.plain()) {
        return {.fromGradient = fromGradient, .total = fromGradient};
    }
    const double fromPenalty = penaltyChange(rule, weight);
    const double fromMomentum = momentumChange(rule, lastChange);
    return {fromGradient, fromPenalty, fromMomentum, totalChange(fromGradient, fromPenalty, fromMomentum)};
}

/// Turns each weight's descent into its change, and applies them all or none.
bool changeAll(const UpdateRule rule, std::vector<double> changes, NetworkState& state) {
    int overflows = 0;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const double weight = state.weights[index];
        changes[index] =
            changeOne(rule, changes[index], weight, rule.plain() ? 0 : state.lastChanges[index]).total;
        overflows += std::abs(weight + changes[index]) > maxWeight ? 1 : 0;
    }
    if (overflows > 0) {
        return false;
    }
    std::ranges::transform(state.weights, changes, state.weights.begin(), std::plus());
    if (!rule.plain()) {
        state.lastChanges = std::move(changes);
    }
    return true;
}

} // namespace
} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::bp {

HWY_EXPORT(passOnePoint);
HWY_EXPORT(changeOne);
HWY_EXPORT(changeAll);

Pass passOf(const Architecture& architecture, std::span<const double> weights, const Patterns& patterns,
            int row) {
    return HWY_DYNAMIC_DISPATCH(passOnePoint)(architecture, weights, patterns, row);
}

WeightChange weightChange(const UpdateRule& rule, double descent, double weight, double lastChange) {
    return HWY_DYNAMIC_DISPATCH(changeOne)(rule, descent, weight, lastChange);
}

bool descend(const UpdateRule& rule, std::vector<double> descent, NetworkState& state) {
    return HWY_DYNAMIC_DISPATCH(changeAll)(rule, std::move(descent), state);
}

} // namespace halfplane::bp
#endif
