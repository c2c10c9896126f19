#include "ui/models/svm/theory/shown_machine.h"

namespace halfplane {

std::optional<ShownMachine> ShownMachine::of(const Showing& showing) {
    if (!showing.frame->model || showing.frame->scene.model.kind != svmKind().id) {
        return std::nullopt;
    }
    return ShownMachine(*showing.frame, showing.view);
}

std::array<QColor, 2> ShownMachine::sideColours(const Theme& theme) const {
    if (!problem().hasTwoClasses()) {
        return frame.fits() ? std::array{theme.negative(), theme.positive()}
                            : std::array{theme.paper, theme.inside()};
    }
    const std::vector<int>& labels = frame.problem->labels;
    return {theme.classes.at(labels[problem().negativeClass]),
            theme.classes.at(labels[problem().positiveClass])};
}

QString ShownMachine::pairNote() const {
    return manyMachines() ? tr("%1.").arg(pairTitle(machine())) : QString();
}

QString ShownMachine::absence() {
    return tr("This view needs a machine that has enough points to learn from.");
}

QString ShownMachine::needsTwoInputs() const {
    return tr("This view writes out φ for two inputs, and the model has %L1. The height f(x) and the kernel "
              "principal components work with any number.")
        .arg(problem().inputCount());
}

QString ShownMachine::overflow() {
    return tr("The kernel's values are too large to work with. Standardise the points, or lower γ.");
}

std::optional<int> pointOf(Subject subject, const Frame& frame) {
    const bool present = subject.index >= 0 && subject.index < frame.scene.data.points.size();
    return subject.kind == Subject::Kind::Point && present ? std::optional(subject.index) : std::nullopt;
}

Formula pointSymbol(int point) {
    return tex(u"\\mathbf{x}_{#1}", {integer(point + 1)});
}

} // namespace halfplane
