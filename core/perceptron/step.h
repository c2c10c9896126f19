#pragma once

#include "core/perceptron/model.h"

namespace halfplane {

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
};

} // namespace halfplane
