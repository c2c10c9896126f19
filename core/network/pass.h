#pragma once

#include "core/network/architecture.h"
#include "core/network/patterns.h"

#include <span>

namespace halfplane {

/// Names one weight or threshold.
struct Parameter {
    static constexpr int threshold = -1;

    int layer = 1; ///< Of the unit that it belongs to. Layer 0 is the inputs.
    int from = 0;  ///< The unit one layer down that a weight comes from, or `threshold`.
    int to = 0;

    bool isThreshold() const { return from == threshold; }
    friend bool operator==(const Parameter&, const Parameter&) = default;
};

/// Every number of one point's way forward and back.
struct Pass {
    struct Unit {
        double sum = 0;   ///< α_h or β_j.
        double net = 0;   ///< The sum less the threshold.
        double value = 0; ///< xᵢ, b_h or ŷ_j. Inputs have nothing else.
        double slope = 0; ///< f′(net).
        double blame = 0; ///< Σ_j w_hj g_j, or c (y_j − ŷ_j).
        double delta = 0; ///< e_h or g_j.
        double error = 0; ///< An output's term of E_k, before the class weight.
    };

    std::vector<std::vector<Unit>> layers;
    std::vector<double> targets;
    double classWeight = 1; ///< c.
    double error = 0;       ///< E_k: c times the sum of the outputs' terms.

    /// What a weight multiplies; −1 for a threshold.
    double input(Parameter parameter) const {
        return parameter.isThreshold() ? -1 : layers[parameter.layer - 1][parameter.from].value;
    }
};

namespace bp {

Pass passOf(const Architecture& architecture, std::span<const double> weights, const Patterns& patterns,
            int row);

/// What a rule other than Adam makes of one weight's −∂E/∂w.
WeightChange weightChange(const UpdateRule& rule, double descent, double weight, double lastChange);

/// What Adam's next update makes of it, for the weight at this index.
AdamChange<double> nextAdamChange(const UpdateRule& rule, double descent, double weight, const Adam& adam,
                                  int index);

/// E with the rule's penalty (5.17).
double withPenalty(const UpdateRule& rule, double error, std::span<const double> weights);

RateChange rateChange(double eta, double errorBefore, double errorAfter, double tolerance);

/// A unit's f(net), and f′ there.
Pass::Unit unitAt(Activation f, double net);

/// Adds every weight's change. False if one would pass maxWeight, and then `state` is untouched.
bool descend(const UpdateRule& rule, std::vector<double> descent, NetworkState& state);

} // namespace bp
} // namespace halfplane
