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

Pass::Unit activated(Activation f, double net) {
    const double value = activate(f, net);
    return {.net = net, .value = value, .slope = slope(f, value)};
}

Layer forward(Activation f, const LayerWeights<const double>& v, const Layer& below) {
    Layer layer(v.units);
    for (int h = 0; h < v.units; ++h) {
        const auto weight = [&](int i) { return v[i][h]; };
        const auto x = [&](int i) { return below[i].value; };
        layer[h] = activated(f, netInput(v.inputs, weight, x, v.thresholds()[h]));
        // Adding the threshold back to the net input would lose a sum that is much smaller than it.
        layer[h].sum = sumOfProducts(0.0, v.inputs, weight, x);
    }
    return layer;
}

void judgeOutputs(Activation f, Loss loss, Pass& pass) {
    for (std::size_t j = 0; j < pass.targets.size(); ++j) {
        Pass::Unit& unit = pass.layers.back()[j];
        unit.error = outputError(loss, unit.net, unit.value, pass.targets[j]);
        unit.blame = outputBlame(unit.value, pass.targets[j], pass.classWeight);
        unit.delta = outputDelta(f, loss, unit.value, unit.blame);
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
    judgeOutputs(architecture.output, architecture.loss, pass);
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

HWY_INLINE AdamChange<double> changeOneByAdam(const UpdateRule& rule, double descent, double weight,
                                              const Adam& adam, int index) {
    return adamChange(rule, nextPowers(adam.powers), descent, weight, adam.means[index], adam.squares[index]);
}

bool changeAllByAdam(const UpdateRule& rule, std::span<const double> descent, NetworkState& state) {
    NetworkState next = state;
    for (int index = 0; index < std::ssize(descent); ++index) {
        const AdamChange change =
            changeOneByAdam(rule, descent[index], state.weights[index], state.adam, index);
        next.weights[index] += change.total;
        next.adam.means[index] = change.mean;
        next.adam.squares[index] = change.square;
        if (std::abs(next.weights[index]) > maxWeight) {
            return false;
        }
    }
    next.adam.powers = nextPowers(state.adam.powers);
    state = std::move(next);
    return true;
}

/// Turns each weight's descent into its change, and applies them all or none.
bool changeAll(const UpdateRule rule, std::vector<double> changes, NetworkState& state) {
    if (rule.adam) {
        return changeAllByAdam(rule, changes, state);
    }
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
HWY_EXPORT(changeOneByAdam);
HWY_EXPORT(changeAll);
HWY_EXPORT(penalisedError);
HWY_EXPORT(adaptedRate);
HWY_EXPORT(activated);

Pass passOf(const Architecture& architecture, std::span<const double> weights, const Patterns& patterns,
            int row) {
    return HWY_DYNAMIC_DISPATCH(passOnePoint)(architecture, weights, patterns, row);
}

WeightChange weightChange(const UpdateRule& rule, double descent, double weight, double lastChange) {
    return HWY_DYNAMIC_DISPATCH(changeOne)(rule, descent, weight, lastChange);
}

AdamChange<double> nextAdamChange(const UpdateRule& rule, double descent, double weight, const Adam& adam,
                                  int index) {
    return HWY_DYNAMIC_DISPATCH(changeOneByAdam)(rule, descent, weight, adam, index);
}

double withPenalty(const UpdateRule& rule, double error, std::span<const double> weights) {
    return HWY_DYNAMIC_DISPATCH(penalisedError)(rule, error, weights);
}

RateChange rateChange(double eta, double errorBefore, double errorAfter, double tolerance) {
    return HWY_DYNAMIC_DISPATCH(adaptedRate)(eta, errorBefore, errorAfter, tolerance);
}

Pass::Unit unitAt(Activation f, double net) {
    return HWY_DYNAMIC_DISPATCH(activated)(f, net);
}

bool descend(const UpdateRule& rule, std::vector<double> descent, NetworkState& state) {
    return HWY_DYNAMIC_DISPATCH(changeAll)(rule, std::move(descent), state);
}

} // namespace halfplane::bp
#endif
