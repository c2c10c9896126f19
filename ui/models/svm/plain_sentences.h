#pragma once

#include "ui/models/svm/focus.h"

namespace halfplane {

/// What is said above the plot to someone who reads the cards in words.
class PlainSentences {
    Q_DECLARE_TR_FUNCTIONS(PlainSentences)

public:
    static QString start();
    static QString update(const SvmFocus& focus);
    /// Of a run that has converged.
    static QString result(const SvmFocus& focus);
};

} // namespace halfplane
