#pragma once

#include "core/data/features.h"
#include "core/network/loops/loops.h"
#include "core/network/pass.h"

#include <optional>

namespace halfplane {

/// A network with its weights.
struct LayeredNetwork {
    Architecture architecture;
    ExtraFeatures features;      ///< Their units follow x₁ and x₂ in layer 0, as inputFeatures() lists them.
    std::vector<double> weights; ///< With the thresholds, in the order of Architecture.

    int outputLayer() const { return architecture.outputLayer(); }
    int units(int layer) const { return architecture.units[layer]; }
    /// Without the extra features.
    int inputCount() const { return units(0) - static_cast<int>(features.count()); }
    int outputCount() const { return architecture.units.back(); }

    bool has(Parameter parameter) const;
    int indexOf(Parameter parameter) const;
    /// All of them, in the order of `weights`.
    std::vector<Parameter> parameters() const;
    double operator[](Parameter parameter) const { return weights[indexOf(parameter)]; }

    /// A point's target is 1 for its own output, and 0 for the others. `classWeights` has one for each class.
    Patterns patterns(std::shared_ptr<const Matrix> inputs, std::span<const int> classes,
                      std::span<const double> classWeights) const;
    /// For a fit, with a target in the model's space for each row.
    Patterns patterns(std::shared_ptr<const Matrix> inputs, std::span<const double> values) const;

    /// One quantity of `count` units of a layer from `first` on, or of all of them.
    std::vector<Probe> probes(Probe::Quantity quantity, int layer, int first = 0,
                              std::optional<int> count = {}) const;

    /// Probe k, which is no Delta, at row p is at index p · probes.size() + k.
    std::vector<double> at(Matrix inputs, std::span<const Probe> probes) const;

    /// The same for some rows of patterns, and any quantity.
    std::vector<double> at(const Patterns& patterns, std::span<const int> rows,
                           std::span<const Probe> probes) const;

    Pass pass(const Patterns& patterns, int row) const;

    /// E_k of each row: (5.4), or the cross-entropy, times the row's class weight.
    std::vector<double> errors(const Patterns& patterns, std::span<const int> rows) const;

    /// E (5.16).
    double meanError(const Patterns& patterns, std::span<const int> rows) const;
};

/// 0, 1 … count − 1.
std::vector<int> firstRows(int count);

} // namespace halfplane
