#pragma once

#include "core/network/model.h"

namespace halfplane {

/// ∂E_k/∂(one weight or threshold) = errorByValue · slope · input, factor by factor.
///
/// Under the cross-entropy an output's ∂E_k/∂ŷ divides by ŷ(1 − ŷ), which may round to zero. There the first
/// two factors come already cancelled: errorByValue is ŷ − y, and slope is 1. An output's errorByValue
/// includes the point's class weight.
struct ChainRule {
    /// One way by which a hidden unit reaches the error: through one unit of the next layer.
    struct Path {
        double errorByValue = 0; ///< ∂E_k/∂ŷ_j.
        double slope = 0;        ///< ∂ŷ_j/∂β_j.
        double weight = 0;       ///< ∂β_j/∂b_h.
    };

    std::vector<Path> paths; ///< Their products sum to errorByValue. An output unit has none.
    double errorByValue = 0; ///< ∂E_k/∂ŷ_j or ∂E_k/∂b_h.
    double slope = 0;        ///< ∂ŷ_j/∂β_j or ∂b_h/∂α_h.
    double input = 0;        ///< b_h or xᵢ; −1 for a threshold.
    double derivative = 0;
};

ChainRule chainRule(const LayeredNetwork& network, const Pass& pass, Parameter parameter);

/// A derivative measured without calculus: (E(w + ε) − E(w − ε)) / 2ε.
struct FiniteDifference {
    double epsilon = 0;
    double above = 0;
    double below = 0;
    double derivative = 0;
};

/// E is the mean error of these rows.
FiniteDifference finiteDifference(LayeredNetwork network, const Patterns& patterns, std::span<const int> rows,
                                  Parameter parameter, double epsilon = 1e-5);

/// Every number of one update. What there is for each point, and each weight's change, is worked out on
/// request.
struct NetworkRecord {
    std::shared_ptr<const NetworkTask> task;
    Step epoch = 1;         ///< The one that this update belongs to, from 1.
    std::vector<int> batch; ///< Its points, as indices into the problem's training points.
    LayeredNetwork before;
    LayeredNetwork after; ///< The same as `before` if the update overflowed.
    bool overflowed = false;

    // One for each weight and threshold, in the order of Architecture.
    std::vector<double> gradient;    ///< ∂E/∂w, with E the batch's mean error, before any penalty.
    std::vector<double> lastChanges; ///< Of the update before; empty unless the rule keeps them.

    UpdateRule rule; ///< With this update's η.
    Step update = 1; ///< Its number from 1, which is Adam's t.
    Adam adam;       ///< From before the update.
    /// Under the adaptive rule, if this update ended an epoch. One that is taken back is still in `after`.
    std::optional<RateChange> rateChange;

    double errorBefore = 0; ///< The batch's mean error.
    double errorAfter = 0;

    /// What the update adds to a weight, term by term. Adam's is all from the gradient.
    WeightChange change(Parameter parameter) const;
    /// Only under Adam.
    AdamChange<double> adamChange(Parameter parameter) const;

    /// The pass of a training point, with the weights from before the update. It has the class weight.
    Pass pass(int point) const { return before.pass(task->patterns, point); }

    /// ∂E_k/∂w for each point of the batch. Their mean is the gradient.
    std::vector<double> shares(Parameter parameter) const;
};

} // namespace halfplane
