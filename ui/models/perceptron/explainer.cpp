#include "ui/explain/number_text.h"
#include "ui/models/perceptron/cards.h"
#include "ui/models/perceptron/presenter.h"
#include "ui/models/perceptron/sentences.h"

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
        const auto read = [frame = showing.frame, model = &focus.model, machine = focus.index](int point) {
            const std::vector<int>& labels = frame->problem->labels;
            const auto pointClass =
                std::ranges::find(labels, frame->scene.data.points[point].label) - labels.begin();
            return model->read(machine, frame->inputsOf(point), static_cast<int>(pointClass));
        };
        const auto distance = [read](int point) {
            const std::optional<double> found = read(point).distance;
            return found ? QVariant(*found) : QVariant();
        };
        const auto share = [read, frame = showing.frame](int point) {
            const PerceptronReading reading = read(point);
            return reading.mistake() && !frame->scene.data.points[point].heldOut ? QVariant(reading.share)
                                                                                 : QVariant();
        };
        return {{outputSymbol(),
                 tr("w·x + b, which should be positive for %1").arg(focus.positiveTitle(focus.index)),
                 [read](int point) { return QVariant(read(point).value); }},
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
