#pragma once

#include "ui/models/network/focus.h"
#include "ui/models/presenter.h"

namespace halfplane {

Sentence networkSentence(const NetworkFocus& focus, CardLevel level);
Sentence networkRefusal(const Frame& frame);

} // namespace halfplane
