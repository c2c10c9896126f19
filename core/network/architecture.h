#pragma once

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

/// What training changes.
struct NetworkState {
    std::vector<double> weights;
    std::vector<double> lastChanges; ///< For momentum; empty under a plain rule.
};

} // namespace halfplane
