#pragma once

#include "core/network/pass.h"
#include "ui/explain/card.h"

namespace halfplane {

/// The graph of f, with a dot where each of these units stands on it, and a tangent that shows its slope.
Diagram activationGraph(Activation f, std::vector<Pass::Unit> units);

} // namespace halfplane
