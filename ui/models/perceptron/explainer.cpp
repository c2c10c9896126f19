#include "ui/explain/number_text.h"
#include "ui/models/card_choice.h"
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
        return perceptronSentence(PerceptronFocus(*showing.frame, showing.view), levelOf(showing.view));
    }

    QStringList phases() const override { return {tr("Choose"), tr("Predict"), tr("Measure"), tr("Update")}; }

    std::vector<Card> cards(const Showing& showing) const override {
        return perceptronCards(PerceptronFocus(*showing.frame, showing.view));
    }

    int trainingRight(const Frame& frame) const override {
        // A positive point on the line is predicted rightly, yet Li Hang's rule counts it as a mistake.
        const PerceptronFocus focus(frame);
        const PerceptronMachine& machine = focus.machine();
        const int wrong = machine.pocket ? machine.pocket->mistakes : machine.mistakes.count();
        return focus.manyMachines() ? frame.trainingRight : focus.set.size() - wrong;
    }

    std::vector<Card> inWords(const Showing& showing) const override {
        return perceptronInWords(PerceptronFocus(*showing.frame, showing.view),
                                 trainingRight(*showing.frame));
    }

    std::vector<Card> derivation(const Showing& showing) const override {
        return perceptronDerivation(PerceptronFocus(*showing.frame, showing.view));
    }

    QString summary(const Frame& frame) const override {
        const PerceptronFocus focus(frame);
        if (const std::optional<Pocket>& pocket = focus.machine().pocket; pocket && !focus.manyMachines()) {
            return tr("pocket from step %L1").arg(pocket->update);
        }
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
        const auto target = [frame = showing.frame,
                             positive = focus.set.positiveClass(focus.index)](int point) {
            return frame->scene.data.points[point].label == frame->problem->labels[positive] ? 1 : 0;
        };
        const auto margin = [value, target](int point) {
            return perceptron::functionalMargin(perceptron::signedLabel(target(point)), value(point));
        };
        const auto overLength = [normalLength](double number) {
            return std::isfinite(number / normalLength) ? QVariant(number / normalLength) : QVariant();
        };
        std::vector<PointColumn> columns{
            {outputSymbol(),
             tr("w·x + b, which should be positive for %1").arg(focus.positiveTitle(focus.index)),
             [value](int point) { return QVariant(value(point)); }}};
        if (focus.signedLabels()) {
            columns.push_back({QStringLiteral("y·f"), tr("The functional margin, y (w·x + b)"),
                               [margin](int point) { return QVariant(margin(point)); }});
            columns.push_back({QStringLiteral("γ"), tr("The geometric margin, y (w·x + b) / ‖w‖"),
                               [=](int point) { return overLength(margin(point)); }});
        } else {
            columns.push_back({tr("Distance"), tr("|w·x + b| / ‖w‖, in the space of the perceptron's inputs"),
                               [=](int point) { return overLength(std::abs(value(point))); }});
        }
        if (focus.dual()) {
            columns.push_back(alphaColumn(showing.frame, focus.machine()));
        } else if (!focus.machine()
                        .pocket) { // L is of the current weights, and these values are the pocket's
            const auto share = [value, target, frame = showing.frame, set = &focus.set](int point) {
                const bool wrong = set->prediction(value(point), target(point)) != target(point);
                return wrong && !frame->scene.data.points[point].heldOut ? QVariant(std::abs(value(point)))
                                                                         : QVariant();
            };
            columns.push_back({tr("Loss"), tr("A misclassified training point's share of L"), share});
        }
        return columns;
    }

    Formula iterationHeading(const QString& traceColumn) const override {
        if (traceColumn.startsWith('w')) {
            return tex(u"w_{#1}", {integer(traceColumn.mid(1).toInt())});
        }
        const QMap<QString, Formula> headings{{"machine", words(tr("machine"))},
                                              {"point", words(tr("point"))},
                                              {"value", tex(u"\\mathbf{w}^\\top \\mathbf{x} + b")},
                                              {"alpha", tex(u"\\alpha_i")},
                                              {"mistakes_after", tex(u"|M|")},
                                              {"pocket_mistakes", tex(u"|M_{\\mathrm{pocket}}|")},
                                              {"b", tex(u"b")}};
        return headings.value(traceColumn);
    }

private:
    /// The frame owns the machine.
    static PointColumn alphaColumn(const FramePtr& frame, const PerceptronMachine& machine) {
        return {QStringLiteral("α"), tr("η times the number of updates on this point"),
                [frame, alpha = &machine.alpha](int point) {
                    const std::vector<int>& points = frame->problem->training.points;
                    const auto found = std::ranges::lower_bound(points, point);
                    return found != points.end() && *found == point
                               ? QVariant((*alpha)[found - points.begin()])
                               : QVariant();
                }};
    }
};

} // namespace

const Explainer& perceptronExplainer() {
    static const PerceptronExplainer part;
    return part;
}

} // namespace halfplane
