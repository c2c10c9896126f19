#pragma once

#include "ui/explain/card.h"
#include "ui/models/rbf/focus.h"

namespace halfplane {

/// Those of a round of k-means or of an update, and one of the network as it stands.
std::vector<Card> rbfCards(const Showing& showing);

} // namespace halfplane
