#pragma once

#include "ui/models/presenter.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

Sentence svmSentence(const SvmFocus& focus);

Sentence svmRefusal(const Frame& frame);

} // namespace halfplane
