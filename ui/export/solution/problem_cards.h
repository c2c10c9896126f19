#pragma once

#include "ui/explain/card.h"
#include "ui/scene/frame.h"

namespace halfplane {

/// What a worked solution starts from: which input is which, and the training points as the model sees them.
std::vector<Card> problemCards(const Frame& frame);

} // namespace halfplane
