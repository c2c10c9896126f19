#pragma once

#include "core/simd/blocks.h"

#include <span>
#include <vector>

namespace halfplane {

inline constexpr int maxHiddenLayers = 4;
inline constexpr int maxHiddenUnits = 64;
/// Training has diverged when a weight would pass this. Below it, no sum in the largest network can overflow.
inline constexpr double maxWeight = 1e12;

enum class Activation { Sigmoid, Tanh, Relu, Linear };
enum class Loss { Squared, CrossEntropy };
enum class Penalty { None, L1, L2 };

/// A layered network without its weights. Output units are sigmoids, whatever the hidden ones are.
///
/// Weights and thresholds are one flat list. Layer after layer, it holds the weights from the first unit
/// below to each unit of the layer, then those from the second, and so on, and then the layer's thresholds.
/// For the book's network that is v[i][h], γ[h], w[h][j], θ[j].
struct Architecture {
    std::vector<int> units; ///< Of each layer. Layer 0 is the inputs.
    Activation hidden = Activation::Sigmoid;
    Loss loss = Loss::Squared;

    int outputLayer() const { return static_cast<int>(units.size()) - 1; }
    Activation activation(int layer) const { return layer == outputLayer() ? Activation::Sigmoid : hidden; }

    /// Where a layer's weights begin in the flat list.
    int offset(int layer) const {
        int count = 0;
        for (int below = 1; below < layer; ++below) {
            count += (units[below - 1] + 1) * units[below];
        }
        return count;
    }
    int weightCount() const { return offset(outputLayer() + 1); }
};

/// Descent on λ·E + (1 − λ)·Σ w² (5.17), or Σ |w|, with momentum. Without a penalty λ is 1.
struct UpdateRule {
    double eta = 0;
    double momentum = 0;
    Penalty penalty = Penalty::None;
    double lambda = 1;

    bool plain() const { return momentum == 0 && penalty == Penalty::None; }
};

/// What one update adds to one weight.
struct WeightChange {
    double fromGradient = 0;
    double fromPenalty = 0;
    double fromMomentum = 0;
    double total = 0;
};

/// Points as a network takes them: a row holds a point's inputs and then, for training, its targets.
struct Patterns {
    int width = 0;
    std::vector<double> values;

    int size() const { return static_cast<int>(values.size()) / width; }
    const double* row(int index) const { return values.data() + static_cast<std::size_t>(index) * width; }
};

/// One number of one unit in a pass. All but Value and Net take the backward pass, and so need targets.
struct Probe {
    enum class Quantity {
        Value, ///< xᵢ, b_h or ŷ_j.
        Delta, ///< e_h or g_j.
        Net,   ///< α_h − γ_h, or β_j − θ_j.
        Slope, ///< f′ there.
        Blame, ///< Σ_j w_hj g_j, or y_j − ŷ_j.
    };

    Quantity quantity = Quantity::Value;
    int layer = 0;
    int unit = 0;
};

namespace simd {

/// Working memory that a caller may keep between calls. Its contents mean nothing.
using Scratch = Blocks;

/// What training changes.
struct NetworkState {
    std::vector<double> weights;
    std::vector<double> lastChanges; ///< For momentum; empty under a plain rule.
};

/// Probe k at rows[p] is at index p · probes.size() + k.
std::vector<double> probeNetwork(const Architecture& architecture, std::span<const double> weights,
                                 const Patterns& patterns, std::span<const int> rows,
                                 std::span<const Probe> probes);

/// −∂E/∂w for every weight, E being the mean error of these rows.
std::vector<double> meanDescent(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows, Scratch& scratch);

/// What the rule makes of that descent.
std::vector<WeightChange> weightChanges(const UpdateRule& rule, const NetworkState& state,
                                        std::span<const double> descent);

/// One update after each of the rows. False if a weight passed maxWeight, and then `state` is untouched.
bool updateAfterEach(const Architecture& architecture, const UpdateRule& rule, const Patterns& patterns,
                     std::span<const int> rows, NetworkState& state, Scratch& scratch);

/// One row of pixels. The net input of first-layer unit h in column c is
/// columns[h][c] + rowTerms[h] + crossWeights[h] · offsets[c]. For a factored unit, columns and rowTerms hold
/// instead the numerator and the denominator of the exponential inside its activation.
struct NetworkRow {
    /// `offsets`, and each unit's part of `columns`, are padded to a multiple of this.
    static constexpr int padding = 64;

    int width = 0;
    std::vector<float> weights;
    std::vector<float> offsets;
    std::vector<float> columns;
    std::vector<float> rowTerms;
    std::vector<float> crossWeights;
    std::vector<char> factored;
};

/// The values of `count` units of a layer from `first` on; those of unit first + k begin at out[k · stride].
void fillNetworkRow(const Architecture& architecture, const NetworkRow& row, int layer, int first, int count,
                    float* out, std::size_t stride);

} // namespace simd
} // namespace halfplane
