// What a network starts from where the user has not chosen.
#pragma once

#include "core/data/random.h"
#include "core/network/options.h"

namespace halfplane {

double defaultEta(const NetworkOptions& options, const Problem& problem);
double defaultRange(const NetworkOptions& options, const Problem& problem);

/// Fewer for a job so large that the usual number would take more than a few seconds.
int defaultEpochs(const NetworkOptions& options, const Problem& problem);

/// In the order of Architecture. Needs completed options.
std::vector<double> randomWeights(const NetworkOptions& options, const Problem& problem, Seed seed);

} // namespace halfplane
