#pragma once

#include "ui/explain/card.h"
#include "ui/models/rbf/focus.h"

namespace halfplane {

/// Those of a round of k-means or of an update, and one of the network as it stands.
std::vector<Card> rbfCards(const Showing& showing);

/// The same for a newcomer.
std::vector<Card> rbfInWords(const Showing& showing);

/// Why k-means takes the mean, and where the updates come from.
std::vector<Card> rbfDerivation(const Showing& showing);

} // namespace halfplane
