#pragma once

// OLD SHAPE: the whole file

#include "core/field/predictor.h"

namespace halfplane {

using Classifier = Predictor;

} // namespace halfplane
