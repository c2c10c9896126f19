#pragma once

#include <vector>

namespace halfplane {

inline constexpr int maxHiddenLayers = 4;
inline constexpr int maxHiddenUnits = 64;
/// Training has diverged when a weight would pass this. Below it, no sum in the largest network can overflow.
inline constexpr double maxWeight = 1e12;
inline constexpr double minEta = 1e-9;

enum class Activation { Sigmoid, Tanh, Relu, Linear };
enum class Loss { Squared, CrossEntropy };
enum class Penalty { None, L1, L2 };
enum class Optimiser { Plain, Adaptive, Adam };

/// A layered network without its weights. It need not have a hidden layer.
///
/// Weights and thresholds are one flat list. Layer after layer, it holds the weights from the first unit
/// below to each unit of the layer, then those from the second, and so on, and then the layer's thresholds.
/// For the book's network that is v[i][h], γ[h], w[h][j], θ[j].
struct Architecture {
    std::vector<int> units; ///< Of each layer. Layer 0 is the inputs.
    Activation hidden = Activation::Sigmoid;
    Loss loss = Loss::Squared;
    Activation output = Activation::Sigmoid; ///< Linear in a fit, whose loss is the squared error.

    bool hasHiddenLayer() const { return units.size() > 2; }
    int outputLayer() const { return static_cast<int>(units.size()) - 1; }
    Activation activation(int layer) const { return layer == outputLayer() ? output : hidden; }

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
    bool adam = false; ///< In place of momentum.

    bool plain() const { return momentum == 0 && penalty == Penalty::None && !adam; }
    bool keepsLastChanges() const { return !plain() && !adam; }
};

/// Adam's constants are those of Kingma and Ba (2015).
struct Adam {
    static constexpr double beta1 = 0.9;
    static constexpr double beta2 = 0.999;
    static constexpr double epsilon = 1e-8;

    /// β₁ᵗ and β₂ᵗ, after t updates.
    struct Powers {
        double first = 1;
        double second = 1;
    };

    // One for each weight; empty under another rule.
    std::vector<double> means;   ///< m.
    std::vector<double> squares; ///< s.
    Powers powers;
};

/// What Adam makes of one weight's gradient.
template <class Number>
struct AdamChange {
    Number gradient; ///< With the penalty's.
    Number mean;
    Number square;
    Number correctedMean;
    Number correctedSquare;
    Number total;
};

/// What the adaptive rule does after an epoch. Its errors include the penalty.
struct RateChange {
    static constexpr double rise = 1.05;
    static constexpr double cut = 0.5;
    /// On points that can be separated E falls for ever, so η would rise for ever.
    static constexpr double ceiling = 1000;
    /// Where an epoch has several updates, their order makes E waver. Cutting η at each such rise would soon
    /// leave nothing of it.
    static constexpr double wavering = 0.1;

    double errorBefore = 0;
    double errorAfter = 0;
    double etaBefore = 0;
    double etaAfter = 0;
    double tolerance = 0; ///< A rise of E by this share or less changes nothing.

    /// Such an epoch is taken back.
    bool errorRose() const { return errorAfter > errorBefore * (1 + tolerance); }
    bool errorFell() const { return errorAfter < errorBefore; }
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
    std::vector<double> lastChanges; ///< For momentum; empty unless the rule keeps them.
    Adam adam;
};

} // namespace halfplane
