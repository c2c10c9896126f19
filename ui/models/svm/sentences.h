#pragma once

#include "ui/models/presenter.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

Sentence svmSentence(const SvmFocus& focus, CardLevel level);

Sentence svmRefusal(const Frame& frame);

} // namespace halfplane
