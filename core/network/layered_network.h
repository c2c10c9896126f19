#pragma once

#include "core/data/features.h"
#include "core/simd/network.h"

#include <optional>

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
        double blame = 0; ///< Σ_j w_hj g_j, or y_j − ŷ_j.
        double delta = 0; ///< e_h or g_j.
    };

    std::vector<std::vector<Unit>> layers;
    std::vector<double> targets;
    double error = 0; ///< E_k.

    /// What a weight multiplies; −1 for a threshold.
    double input(Parameter parameter) const {
        return parameter.isThreshold() ? -1 : layers[parameter.layer - 1][parameter.from].value;
    }
};

/// The line normalᵀx + offset = 0.
struct UnitLine {
    Vec2 normal;
    double offset = 0;
};

/// A network with its weights.
struct LayeredNetwork {
    Architecture architecture;
    std::vector<Feature> inputs;
    std::vector<double> weights; ///< With the thresholds, in the order of Architecture.

    int outputLayer() const { return architecture.outputLayer(); }
    int units(int layer) const { return architecture.units[layer]; }
    int outputCount() const { return architecture.units.back(); }

    bool has(Parameter parameter) const;
    int indexOf(Parameter parameter) const;
    /// All of them, in the order of `weights`.
    std::vector<Parameter> parameters() const;
    double operator[](Parameter parameter) const { return weights[indexOf(parameter)]; }

    /// With classes, the patterns have targets too: 1 for the point's own output, and 0 for the others.
    Patterns patterns(std::span<const Vec2> positions, std::span<const int> classes = {}) const;

    /// One quantity of `count` units of a layer from `first` on, or of all of them.
    std::vector<Probe> probes(Probe::Quantity quantity, int layer, int first = 0,
                              std::optional<int> count = {}) const;

    /// Probe k, a Value or a Net, at position p is at index p · probes.size() + k.
    std::vector<double> at(std::span<const Vec2> positions, std::span<const Probe> probes) const;

    /// The same for some rows of patterns, and any quantity.
    std::vector<double> at(const Patterns& patterns, std::span<const int> rows,
                           std::span<const Probe> probes) const;

    Pass pass(const Patterns& patterns, int row) const;

    /// E_k of each row: (5.4), or the cross-entropy.
    std::vector<double> errors(const Patterns& patterns, std::span<const int> rows) const;

    /// E (5.16).
    double meanError(const Patterns& patterns, std::span<const int> rows) const;

    /// Where a first-layer unit's net input is zero. Empty if extra inputs bend it, or its weights are zero.
    std::optional<UnitLine> line(int unit) const;
};

/// 0, 1 … count − 1.
std::vector<int> firstRows(int count);

/// E_k's term for one output, given that output's net input and value.
double outputError(Loss loss, double net, double output, double target);

} // namespace halfplane
