#pragma once

#include "core/data/scaling.h"
#include "core/field/predictor.h"

namespace halfplane {

/// The outputs of a model that was trained under one scaling, over a slice of the model space of another.
/// Throws std::invalid_argument unless all four have the same number of inputs.
std::shared_ptr<const Field> rescaled(const Predictor& model, const Scaling& trainedUnder,
                                      const Scaling& usedUnder, const Slice& slice);

} // namespace halfplane
