#include "ui/explain/number_text.h"
#include "ui/models/perceptron/cards.h"
#include "ui/models/perceptron/presenter.h"
#include "ui/models/perceptron/sentences.h"

#include <cmath>

namespace halfplane {
namespace {

class PerceptronExplainer : public Explainer {
    Q_DECLARE_TR_FUNCTIONS(PerceptronPresenter)

public:
    Sentence refusal(const Frame& frame) const override { return perceptronRefusal(frame); }

    Sentence sentence(const Showing& showing) const override {
        return perceptronSentence(PerceptronFocus(*showing.frame, showing.view));
    }

    QStringList phases() const override { return {tr("Choose"), tr("Predict"), tr("Measure"), tr("Update")}; }

    std::vector<Card> cards(const Showing& showing) const override {
        return perceptronCards(PerceptronFocus(*showing.frame, showing.view));
    }

    int trainingRight(const Frame& frame) const override {
        // A positive point on the line is predicted rightly, yet Li Hang's rule counts it as a mistake.
        const PerceptronFocus focus(frame);
        return focus.manyMachines() ? frame.trainingRight
                                    : focus.set.size() - focus.machine().mistakes.count();
    }

    QString summary(const Frame& frame) const override {
        const PerceptronFocus focus(frame);
        if (!focus.manyMachines()) {
            return tr("L = %1").arg(numberText(focus.machine().mistakes.loss));
        }
        const auto done =
            std::ranges::count(focus.model.machines(), Status::Converged, &PerceptronMachine::status);
        return tr("%1 of %2 machines converged").arg(done).arg(focus.set.machineCount());
    }

    QString outputSymbol() const override { return QStringLiteral("f(x)"); }

    std::vector<PointColumn> pointColumns(const Showing& showing) const override {
        const PerceptronFocus focus(*showing.frame, showing.view);
        // The frame has every value already, so a cell costs the same for any number of inputs.
        const auto value = [frame = showing.frame, machine = focus.index](int point) {
            return frame->outputs[static_cast<std::size_t>(point) * frame->model->outputCount() + machine];
        };
        const double normalLength = focus.model.read(focus.index, focus.set.inputsOf(0), 0).normalLength;
        const auto distance = [value, normalLength](int point) {
            const double found = std::abs(value(point)) / normalLength;
            return std::isfinite(found) ? QVariant(found) : QVariant();
        };
        const auto share = [value, frame = showing.frame, set = &focus.set,
                            machine = focus.index](int point) {
            const Row& row = frame->scene.data.points[point];
            const int target = row.label == frame->problem->labels[set->positiveClass(machine)] ? 1 : 0;
            return !row.heldOut && set->prediction(value(point), target) != target
                       ? QVariant(std::abs(value(point)))
                       : QVariant();
        };
        return {{outputSymbol(),
                 tr("w·x + b, which should be positive for %1").arg(focus.positiveTitle(focus.index)),
                 [value](int point) { return QVariant(value(point)); }},
                {tr("Distance"), tr("|w·x + b| / ‖w‖, in the space of the perceptron's inputs"), distance},
                {tr("Loss"), tr("A misclassified training point's share of L"), share}};
    }

    Formula iterationHeading(const QString& traceColumn) const override {
        if (traceColumn.startsWith('w')) {
            return tex(u"w_{#1}", {integer(traceColumn.mid(1).toInt())});
        }
        const QMap<QString, Formula> headings{{"machine", words(tr("machine"))},
                                              {"point", words(tr("point"))},
                                              {"value", tex(u"\\hat{\\mathbf{w}}^\\top \\hat{\\mathbf{x}}")},
                                              {"b", tex(u"b")}};
        return headings.value(traceColumn);
    }
};

} // namespace

const Explainer& perceptronExplainer() {
    static const PerceptronExplainer part;
    return part;
}

} // namespace halfplane
