#pragma once

#include "ui/models/presenter.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

/// What regression, ν-SVM and one-class say where the C-SVM's sentences do not hold.
class FormSentences {
    Q_DECLARE_TR_FUNCTIONS(FormSentences)

public:
    static QString start(const MachineProblem& problem);

    /// What a converged regression or one-class SVM has found.
    static Sentence tube(const SvmFocus& focus);
    static Sentence outliers(const SvmFocus& focus);

    /// Of a ν-SVM that has ended without a margin.
    static Sentence noMargin(const Frame& frame, const Machine& machine);
    static Sentence nuTooLarge(const Frame& frame);
};

/// Adds nothing if the kernel is one already.
void suggestGaussian(Sentence& sentence, const Kernel& kernel);

} // namespace halfplane
