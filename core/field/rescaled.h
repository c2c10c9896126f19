#pragma once

#include "core/data/calibration.h"
#include "core/field/classifier.h"

namespace halfplane {

/// A classifier that was trained under one scaling, taking its positions in the model space of another.
std::shared_ptr<const Classifier> rescaled(std::shared_ptr<const Classifier> classifier,
                                           const Scaling& trainedUnder, const Scaling& usedUnder);

} // namespace halfplane
