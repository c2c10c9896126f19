#include "ui/models/perceptron/presenter.h"

#include "core/perceptron/perceptron.h"
#include "ui/explain/feature_names.h"
#include "ui/explain/number_text.h"
#include "ui/models/perceptron/cards.h"
#include "ui/models/perceptron/cover_view.h"
#include "ui/models/perceptron/overlay.h"
#include "ui/models/perceptron/sentences.h"

#include <QJsonArray>
#include <QJsonObject>

namespace halfplane {
namespace {

QString positiveName(const PerceptronFocus& focus, int machine) {
    return focus.frame.scene.data.classNames[focus.frame.problem->labels[focus.set.positiveClass(machine)]];
}

void addMachineResult(QJsonObject& result, const PerceptronFocus& focus, int index) {
    const PerceptronMachine& machine = focus.model.machines()[index];
    QJsonArray w;
    std::copy(machine.weights.begin(), machine.weights.end() - 1, std::back_inserter(w));
    result["w"] = w;
    result["b"] = machine.weights.back();
    result["mistakes"] = machine.mistakes.count();
    result["loss"] = machine.mistakes.loss;
    const Verdict verdict = focus.verdict(index);
    result["separable"] =
        verdict == Verdict::Undecided ? QJsonValue() : QJsonValue(verdict == Verdict::Separable);
    if (const std::optional<UpdateBound> bound = focus.model.updateBound(index);
        bound && std::isfinite(bound->updates)) {
        result["update_bound"] = bound->updates;
    }
}

} // namespace

const LearnerKind& PerceptronPresenter::kind() const {
    return perceptronKind();
}

QString PerceptronPresenter::title() const {
    return tr("Perceptron");
}

std::vector<OptionText> PerceptronPresenter::options() const {
    using Place = OptionText::Place;
    return {{.key = "order",
             .label = tr("Order"),
             .help = tr("Learn from a random mistake, or from the next one in the points' order."),
             .place = Place::Main,
             .choiceLabels = {tr("Random order"), tr("Cyclic order")}},
            {.key = "eta",
             .label = tr("Learning rate η"),
             .help = tr("How much of a mistaken point is added to the weights, or subtracted."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 1,
             .logarithmic = true},
            {.key = "start",
             .label = tr("Start from"),
             .help = tr("Start from zero weights, or from a random line through the data."),
             .choiceLabels = {tr("Zero"), tr("Random line")}},
            {.key = "on-line",
             .label = tr("A point on the line is"),
             .help = tr(
                 "A point on the line is called positive (Zhou Zhihua), or is always a mistake (Li Hang)."),
             .choiceLabels = {tr("Positive"), tr("A mistake")}},
            {.key = "features",
             .label = tr("Extra features"),
             .help = tr("Inputs beside x₁ and x₂, which let the boundary bend."),
             .choiceLabels = extraFeatureLabels()},
            {.key = "weights",
             .label = tr("Starting weights"),
             .help = tr("Weights to start from instead: one for each input, then the bias.")},
            {.key = "max-steps",
             .label = tr("Most updates"),
             .help = tr("The cap on updates; by default it is low when the classes are not separable.")}};
}

OptionValues PerceptronPresenter::windowDefaults() const {
    return {{"start", std::string("random")}};
}

void PerceptronPresenter::reconcile(ModelSetup& setup, const std::string& changedKey) const {
    if (changedKey == "start" || changedKey == "features") {
        setup.unset("weights");
    }
}

std::vector<Formula> PerceptronPresenter::setupFormulas(const OptionValues& options) const {
    const std::vector<Feature> inputs = inputFeatures(perceptronOptionTable().read(options).features);
    return {tex(u"\\Delta \\hat{\\mathbf{w}} = \\eta (y - \\hat{y}) \\, \\hat{\\mathbf{x}}"),
            tex(u"\\hat{\\mathbf{x}} = #1", {augmentedInputSymbols(inputs)})};
}

Sentence PerceptronPresenter::refusal(const Frame& frame) const {
    return perceptronRefusal(frame);
}

Sentence PerceptronPresenter::sentence(const Showing& showing) const {
    return perceptronSentence(PerceptronFocus(*showing.frame, showing.view));
}

QStringList PerceptronPresenter::phases() const {
    return {tr("Choose"), tr("Predict"), tr("Measure"), tr("Update")};
}

std::vector<Card> PerceptronPresenter::cards(const Showing& showing) const {
    return perceptronCards(PerceptronFocus(*showing.frame, showing.view));
}

int PerceptronPresenter::trainingRight(const Frame& frame) const {
    // A positive point on the line is predicted rightly, yet Li Hang's rule counts it as a mistake.
    const PerceptronFocus focus(frame);
    return focus.manyMachines() ? frame.trainingRight : focus.set.size() - focus.machine().mistakes.count();
}

QString PerceptronPresenter::summary(const Frame& frame) const {
    const PerceptronFocus focus(frame);
    if (!focus.manyMachines()) {
        return tr("L = %1").arg(numberText(focus.machine().mistakes.loss));
    }
    const auto done =
        std::ranges::count(focus.model.machines(), Status::Converged, &PerceptronMachine::status);
    return tr("%1 of %2 machines converged").arg(done).arg(focus.set.machineCount());
}

std::vector<PointColumn> PerceptronPresenter::pointColumns(const Showing& showing) const {
    const PerceptronFocus focus(*showing.frame, showing.view);
    const auto read = [frame = showing.frame, model = &focus.model, machine = focus.index](int point) {
        const std::vector<int>& labels = frame->problem->labels;
        const auto pointClass =
            std::ranges::find(labels, frame->scene.data.points[point].label) - labels.begin();
        return model->read(machine, frame->modelPosition(point), static_cast<int>(pointClass));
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

void PerceptronPresenter::addOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport,
                                     const Theme& theme, double glide) const {
    addPerceptronOverlay(overlay, PerceptronFocus(*showing.frame, showing.view), viewport, theme, glide);
    addCoverMarks(overlay, showing);
}

void PerceptronPresenter::moveHandle(Scene& scene, const Showing& showing, const std::vector<Vec2>& handles,
                                     int /*moved*/) const {
    setStartingLine(scene, PerceptronFocus(*showing.frame, showing.view), handles.at(0), handles.at(1));
}

std::vector<ViewControl> PerceptronPresenter::viewControls(const Frame& frame) const {
    const PerceptronFocus focus(frame);
    std::vector<ViewControl> controls{
        {PerceptronFocus::hullsKey, tr("Convex hulls"), {tr("When they meet"), tr("Always"), tr("Never")}}};
    if (focus.manyMachines()) {
        QStringList machines{tr("This step's")};
        for (int machine = 0; machine < focus.set.machineCount(); ++machine) {
            machines << focus.positiveTitle(machine);
        }
        controls.push_back({PerceptronFocus::machineKey, tr("Machine"), machines});
    }
    return controls;
}

ChartSpec PerceptronPresenter::chart(const Frame& /*frame*/) const {
    return {.title = tr("Loss and mistakes"),
            .stepTitle = tr("step"),
            .series = {{.measure = 0, .name = tr("loss L")},
                       {.measure = 1, .name = tr("mistakes"), .dashed = true, .rightAxis = true}}};
}

std::vector<ModelView> PerceptronPresenter::views() const {
    return {coverView()};
}

void PerceptronPresenter::addResult(QJsonObject& result, const Frame& frame) const {
    const PerceptronFocus focus(frame);
    if (!focus.manyMachines()) {
        addMachineResult(result, focus, 0);
        return;
    }
    QJsonArray machines;
    for (int index = 0; index < focus.set.machineCount(); ++index) {
        QJsonObject machine{{"class", positiveName(focus, index)},
                            {"steps", qint64{focus.model.machines()[index].updates}}};
        addMachineResult(machine, focus, index);
        machines << machine;
    }
    result["machines"] = machines;
}

QStringList PerceptronPresenter::traceColumns(const Frame& start) const {
    const PerceptronFocus focus(start);
    QStringList columns{"point", "y", "value", "prediction", "mistakes_before", "loss_before"};
    for (int k = 1; k <= focus.set.inputCount(); ++k) {
        columns << QStringLiteral("w%1").arg(k);
    }
    columns << "b";
    if (focus.manyMachines()) {
        columns.prepend("machine");
    }
    return columns;
}

Formula PerceptronPresenter::iterationHeading(const QString& traceColumn) const {
    if (traceColumn.startsWith('w')) {
        return tex(u"w_{#1}", {integer(traceColumn.mid(1).toInt())});
    }
    const QMap<QString, Formula> headings{{"machine", words(tr("machine"))},
                                          {"point", words(tr("point"))},
                                          {"value", tex(u"\\hat{\\mathbf{w}}^\\top \\hat{\\mathbf{x}}")},
                                          {"b", tex(u"b")}};
    return headings.value(traceColumn);
}

QVariantList PerceptronPresenter::traceRow(const Frame& start, const std::any& record) const {
    const PerceptronFocus focus(start);
    const auto& step = std::any_cast<const PerceptronStep&>(record);
    QVariantList row{focus.userPoint(step.point) + 1, step.reading.target,         step.reading.value,
                     step.reading.prediction,         step.mistakesBefore.count(), step.mistakesBefore.loss};
    std::ranges::copy(step.after, std::back_inserter(row));
    if (focus.manyMachines()) {
        row.prepend(positiveName(focus, step.machine));
    }
    return row;
}

} // namespace halfplane
