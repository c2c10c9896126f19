#pragma once

#include "ui/models/perceptron/focus.h"
#include "ui/models/presenter.h"

namespace halfplane {

Sentence perceptronSentence(const PerceptronFocus& focus, CardLevel level);

Sentence perceptronRefusal(const Frame& frame);

} // namespace halfplane
