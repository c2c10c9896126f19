#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

Sentence rbfSentence(const Showing& showing);
Sentence rbfRefusal(const Frame& frame);

/// Forgets the centres that were placed by hand.
Sentence::Remedy automaticCentres();

} // namespace halfplane
