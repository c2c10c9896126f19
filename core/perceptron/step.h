#pragma once

#include "core/perceptron/model.h"

namespace halfplane {

/// What a point j with αⱼ > 0 adds to the value of the chosen point i.
struct DualTerm {
    int point = 0;
    double alpha = 0;
    int y = 1;               ///< ±1.
    double innerProduct = 0; ///< xⱼ·xᵢ.
    double value = 0;        ///< αⱼ yⱼ (xⱼ·xᵢ).
};

struct DualStep {
    /// In the points' order, before the update. With b they add up to the reading's value, but for rounding.
    std::vector<DualTerm> terms;
    double alphaBefore = 0; ///< Of the chosen point.
    double alphaAfter = 0;
};

struct PocketStep {
    int mistakes = 0;       ///< Of the weights after the update.
    int pocketMistakes = 0; ///< Of the pocket before it.
    bool entered = false;
};

/// Every number in one update. Points are indices into Problem::training.
struct PerceptronStep {
    int machine = 0;
    Mistakes mistakesBefore; ///< M and L, from which the point was chosen.
    int point = 0;
    Augmented input;           ///< x̂.
    PerceptronReading reading; ///< Under the weights before.
    double eta = 1;
    Augmented before;
    Augmented change; ///< Δŵ = η (y − ŷ) x̂.
    Augmented after;
    PerceptronReading readingAfter;
    std::optional<DualStep> dual;
    std::optional<PocketStep> pocket;
};

} // namespace halfplane
