#pragma once

#include "core/data/matrix.h"

#include <memory>
#include <vector>

namespace halfplane {

/// Points as a network learns from them, one row each.
struct Patterns {
    std::shared_ptr<const Matrix>
        inputs;                       ///< xᵢ, with any extra features. Without them it is the problem's own.
    Matrix targets;                   ///< y_j.
    std::vector<double> classWeights; ///< c, which multiplies the point's error.

    int size() const { return inputs->rows(); }
};

} // namespace halfplane
