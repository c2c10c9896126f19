#pragma once

#include "ui/explain/formula.h"
#include "ui/figures/theme.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

/// The machine that a view is about.
struct ShownMachine : SvmFocus {
    using SvmFocus::SvmFocus;

    /// Empty unless the frame has an SVM.
    static std::optional<ShownMachine> of(const Showing& showing);

    const Kernel& kernel() const { return model.kernel(); }
    /// Of the negative class and of the positive one; without classes, of the two signs of f.
    std::array<QColor, 2> sideColours(const Theme& theme) const;
    /// A sentence that names the two classes if there are more; otherwise empty.
    QString pairNote() const;

    /// Equal for all steps of a run, as long as the machine's problem is the same.
    using ProblemKey = std::tuple<std::shared_ptr<const Problem>, OptionValues, int>;
    ProblemKey problemKey() const { return {frame.problem, frame.options, index}; }

    /// What a view says when there is no machine.
    static QString absence();
    /// What it says when it writes out φ, and the model has another number of inputs.
    QString needsTwoInputs() const;
    /// What it says when the kernel's values do not fit a double.
    static QString overflow();

    Q_DECLARE_TR_FUNCTIONS(ShownMachine)
};

/// The point that a subject names, if the frame has it.
std::optional<int> pointOf(Subject subject, const Frame& frame);

/// x with the point's number.
Formula pointSymbol(int point);

} // namespace halfplane
