#pragma once

#include "core/data/random.h"
#include "core/perceptron/training_set.h"

namespace halfplane {

/// ŵ at step 0. Throws InvalidOption if the given weights do not fit the inputs, machines and form.
Augmented startingWeights(const PerceptronSet& set, const PerceptronOptions& options, int machine,
                          Random random);

} // namespace halfplane
