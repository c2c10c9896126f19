#pragma once

#include "core/field/classifier.h"
#include "core/network/layered_network.h"

namespace halfplane {

/// The values on a grid of `count` units of any layer, from `first` on. It must not outlive the network.
std::unique_ptr<GridEvaluator> unitsOnGrid(const LayeredNetwork& network, const Grid& grid, int layer,
                                           int first, int count);

} // namespace halfplane
