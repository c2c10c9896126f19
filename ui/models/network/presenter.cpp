#include "ui/models/network/presenter.h"

#include "core/network/network.h"
#include "ui/explain/feature_names.h"
#include "ui/explain/number_text.h"
#include "ui/models/network/cards.h"
#include "ui/models/network/hidden_space.h"
#include "ui/models/network/network_view.h"
#include "ui/models/network/overlay.h"
#include "ui/models/network/sentences.h"
#include "ui/models/network/weights_panel.h"

#include <QJsonArray>
#include <QJsonObject>

namespace halfplane {
namespace {

/// A trace has a column for each weight of a network up to this size.
constexpr std::size_t mostTracedWeights = 200;

bool isStandard(const OptionValues& options) {
    return std::get<std::string>(options.at("mode")) == "standard";
}

QJsonArray rowOf(const LayeredNetwork& network, int layer, int from) {
    QJsonArray row;
    for (int to = 0; to < network.units(layer); ++to) {
        row << network[{layer, from, to}];
    }
    return row;
}

QJsonArray matrixOf(const LayeredNetwork& network, int layer) {
    QJsonArray rows;
    for (int from = 0; from < network.units(layer - 1); ++from) {
        rows << rowOf(network, layer, from);
    }
    return rows;
}

/// For one point, from the frame's outputs, which cover held-out points too.
struct PointOutputs {
    FramePtr frame;

    /// Empty for a class that has no training point, and so no output.
    std::optional<int> classOf(int point) const {
        const std::vector<int>& labels = frame->problem->labels;
        const auto found = std::ranges::find(labels, frame->scene.data.points[point].label);
        return found == labels.end() ? std::nullopt : std::optional(static_cast<int>(found - labels.begin()));
    }

    QVariant output(int point) const {
        const int count = shownNetwork(*frame).network.outputCount();
        const std::optional<int> j = count == 1 ? 0 : classOf(point);
        return j ? QVariant(frame->outputs[point * count + *j]) : QVariant();
    }

    QVariant error(int point) const {
        const std::optional<int> own = classOf(point);
        if (!own) {
            return {};
        }
        const LayeredNetwork& network = shownNetwork(*frame).network;
        const Patterns pattern = network.patterns(std::array{frame->modelPosition(point)}, std::array{*own});
        return network.meanError(pattern, std::array{0});
    }
};

} // namespace

const LearnerKind& NetworkPresenter::kind() const {
    return networkKind();
}

std::vector<OptionText> NetworkPresenter::options() const {
    using Place = OptionText::Place;
    return {
        {.key = "mode",
         .label = tr("Mode"),
         .help = tr("Update after each point, or once an epoch on the mean error of all points."),
         .place = Place::Main,
         .choiceLabels = {tr("Standard"), tr("Accumulated")}},
        {.key = "hidden",
         .label = tr("Hidden units q"),
         .help = tr("The units of each hidden layer: 8, or 8,8 for two layers."),
         .place = Place::Main,
         .sliderMin = 1,
         .sliderMax = maxHiddenUnits,
         .logarithmic = true,
         .countLabel = tr("Hidden layers")},
        {.key = "eta",
         .label = tr("Learning rate η"),
         .help = tr("Each step is η times the gradient, downhill; by default 0.5, or 5 for accumulated BP."),
         .place = Place::Main,
         .sliderMin = 0.001,
         .sliderMax = 100,
         .logarithmic = true},
        {.key = "epochs",
         .label = tr("Epochs"),
         .help = tr("The most passes over the points; by default 2000, or 20000 for accumulated BP."),
         .sliderMin = 10,
         .sliderMax = 100000,
         .logarithmic = true},
        {.key = "activation",
         .label = tr("Hidden activation"),
         .help = tr("The function of the hidden units; outputs are always sigmoids."),
         .choiceLabels = {tr("Sigmoid"), tr("tanh"), tr("ReLU"), tr("Linear")}},
        {.key = "order",
         .label = tr("Order"),
         .help = tr("Shuffle the points for each epoch, or take them in their own order."),
         .choiceLabels = {tr("Random"), tr("Cyclic")},
         .applies = isStandard},
        {.key = "batch",
         .label = tr("Batch size"),
         .help = tr("The points whose gradients are averaged in one update of standard BP."),
         .sliderMin = 1,
         .sliderMax = 256,
         .logarithmic = true,
         .applies = isStandard},
        {.key = "momentum",
         .label = tr("Momentum μ"),
         .help = tr("The share of a weight's last change that is added to its next."),
         .sliderMax = 0.99},
        {.key = "loss",
         .label = tr("Error"),
         .help = tr("The book's squared error (5.4), or the cross-entropy."),
         .choiceLabels = {tr("Squared"), tr("Cross-entropy")}},
        {.key = "penalty",
         .label = tr("Weight penalty"),
         .help =
             tr("Also keep small the sum of the weights' sizes (L1) or of their squares (L2), as in (5.17)."),
         .choiceLabels = {tr("None"), tr("L1"), tr("L2")}},
        {.key = "lambda",
         .label = tr("Error's share λ"),
         .help = tr("The error counts λ and the penalty 1 − λ, so a smaller λ is a stronger penalty."),
         .sliderMin = 0.99,
         .sliderMax = 1,
         .applies =
             [](const OptionValues& all) { return std::get<std::string>(all.at("penalty")) != "none"; }},
        {.key = "init-range",
         .label = tr("Starting range"),
         .help = tr("Hidden weights start within ± this, and output weights within half of it."),
         .sliderMax = 5},
        {.key = "features",
         .label = tr("Extra inputs"),
         .help = tr("Inputs beside x₁ and x₂."),
         .choiceLabels = extraFeatureLabels()},
        {.key = "target-error",
         .label = tr("Stop under error"),
         .help = tr("End the run once an epoch leaves E under this; 0 never does.")},
        {.key = "early-stopping",
         .label = tr("Early stopping"),
         .help = tr("Set a fifth of the training points aside, and keep the weights that do best on them.")},
        {.key = "weights",
         .label = tr("Starting weights"),
         .help = tr("Weights to start from, layer by layer: v[i][h] row by row, γ[h], w[h][j], θ[j]."),
         .place = Place::NoControl}};
}

void NetworkPresenter::reconcile(ModelSetup& setup, const std::string& changedKey) const {
    if (changedKey == "hidden" || changedKey == "features" || changedKey == "init-range") {
        setup.unset("weights");
    }
}

std::vector<Formula> NetworkPresenter::setupFormulas(const OptionValues& options) const {
    const bool onePoint = isStandard(options) && std::get<double>(options.at("batch")) == 1;
    const bool penalised = std::get<std::string>(options.at("penalty")) != "none";
    const Formula error = tex(onePoint ? u"E_k" : u"E");
    const Formula penalty = tex(std::get<std::string>(options.at("penalty")) == "l1" ? u"|w|" : u"w^2");
    const Formula objective = penalised ? tex(u"(\\lambda #1 + (1 - \\lambda) #2)", {error, penalty}) : error;
    const Formula rule = tex(u"\\Delta w = -\\eta \\, \\partial #1 / \\partial w", {objective});
    return {std::get<double>(options.at("momentum")) > 0
                ? tex(u"#1 + \\mu (\\Delta w)_{\\mathrm{last}}", {rule})
                : rule};
}

double NetworkPresenter::watchableSpeed(const OptionValues& options) const {
    return isStandard(options) ? std::max(100.0, 10'000 / std::get<double>(options.at("batch"))) : 1000;
}

Sentence NetworkPresenter::refusal(const Frame& frame) const {
    return networkRefusal(frame);
}

Sentence NetworkPresenter::sentence(const Showing& showing) const {
    return networkSentence(NetworkFocus(showing));
}

std::vector<Card> NetworkPresenter::cards(const Showing& showing) const {
    const NetworkFocus focus(showing);
    std::vector<Card> all;
    const auto add = [&](const std::vector<Card>& cards) {
        all.insert(all.end(), cards.begin(), cards.end());
    };
    if (focus.selected) {
        add(networkDerivativeCards(focus));
    }
    if (!focus.record) {
        add(networkStartCards(focus));
        return all;
    }
    add(networkPassCards(focus));
    if (!focus.selected) {
        add(networkDerivativeCards(focus));
    }
    add(networkUpdateCards(focus));
    return all;
}

QString NetworkPresenter::summary(const Frame& frame) const {
    return tr("E = %1").arg(numberText(shownNetwork(frame).errors[0]));
}

std::vector<PointColumn> NetworkPresenter::pointColumns(const Showing& showing) const {
    const NetworkFocus focus(showing);
    const PointOutputs outputs{showing.frame};
    std::vector<PointColumn> columns{
        {outputSymbol(),
         focus.network.outputCount() == 1
             ? tr("The output, which should be 1 for %1 and otherwise 0").arg(focus.frame.classTitle(1))
             : tr("The output of the point's own class, which should be 1"),
         [outputs](int point) { return outputs.output(point); }},
        {tr("Error"), tr("The point's own error Eₖ"), [outputs](int point) { return outputs.error(point); }}};

    if (focus.record && focus.isBatch()) {
        const std::vector<double> shares = focus.record->shares(focus.parameter());
        const auto byPoint =
            std::make_shared<std::vector<std::optional<double>>>(focus.frame.scene.data.points.size());
        for (std::size_t k = 0; k < shares.size(); ++k) {
            (*byPoint)[focus.userPoint(focus.record->batch[k])] = shares[k];
        }
        const QString name = focus.notation.plainName(focus.parameter());
        columns.push_back(
            {tr("Share of %1").arg(name),
             tr("∂Eₖ/∂%1 in this update, which follows the mean of these").arg(name),
             [byPoint](int point) { return (*byPoint)[point] ? QVariant(*(*byPoint)[point]) : QVariant(); }});
    }
    if (!focus.task.validation.empty()) {
        const auto aside = std::make_shared<std::vector<bool>>(focus.frame.scene.data.points.size());
        for (const int row : focus.task.validation) {
            (*aside)[focus.userPoint(row)] = true;
        }
        columns.push_back(
            {tr("Validates"), tr("Set aside by early stopping: no update uses it"),
             [aside](int point) { return (*aside)[point] ? QVariant(tr("yes")) : QVariant(); }});
    }
    return columns;
}

void NetworkPresenter::addOverlay(Overlay& overlay, const Showing& showing, const Viewport& /*viewport*/,
                                  const Theme& theme, double /*glide*/) const {
    addNetworkOverlay(overlay, showing, theme);
}

std::vector<ViewControl> NetworkPresenter::viewControls(const Frame& frame) const {
    if (shownNetwork(frame).task->options.features.any()) {
        return {};
    }
    return {{hiddenLinesKey, tr("Hidden units' lines"), {}, 1}};
}

ChartSpec NetworkPresenter::chart(const Frame& frame) const {
    ChartSpec spec{.title = tr("Error"),
                   .stepTitle = tr("epoch"),
                   .stepsPerUnit = static_cast<double>(frame.stepsPerEpoch),
                   .series = {{.measure = 0, .name = tr("training error E")}},
                   .logarithmic = true};
    if (shownNetwork(frame).task->options.earlyStopping) {
        spec.series.push_back({.measure = 1, .name = tr("validation error"), .dashed = true});
    }
    return spec;
}

std::vector<ModelView> NetworkPresenter::views() const {
    return {{"network", tr("Weights"), [] { return networkFigure; }, makeWeightsPanel, true},
            {"lift", tr("Hidden space"), [] { return hiddenSpaceFigure; }, makeHiddenSpacePanel}};
}

void NetworkPresenter::addResult(QJsonObject& result, const Frame& frame) const {
    const NetworkModel& model = shownNetwork(frame);
    const LayeredNetwork& network = model.network;
    result["loss"] = model.errors[0];
    result["epochs"] = static_cast<double>(frame.step) / static_cast<double>(frame.stepsPerEpoch);
    if (model.task->options.earlyStopping) {
        result["validation_loss"] = model.errors[1];
    }
    if (model.restoredEpoch) {
        result["best_epoch"] = qint64{*model.restoredEpoch};
    }
    if (network.outputLayer() == 2) {
        result["v"] = matrixOf(network, 1);
        result["gamma"] = rowOf(network, 1, Parameter::threshold);
        result["w"] = matrixOf(network, 2);
        result["theta"] = rowOf(network, 2, Parameter::threshold);
        return;
    }
    QJsonArray layers;
    for (int layer = 1; layer <= network.outputLayer(); ++layer) {
        layers << QJsonObject{{"weights", matrixOf(network, layer)},
                              {"thresholds", rowOf(network, layer, Parameter::threshold)}};
    }
    result["layers"] = layers;
}

QStringList NetworkPresenter::traceColumns(const Frame& start) const {
    const NetworkModel& model = shownNetwork(start);
    QStringList columns{"epoch", model.task->batchSize == 1 ? "point" : "points", "error_before",
                        "error_after"};
    if (model.network.weights.size() <= mostTracedWeights) {
        const NetworkNotation notation(model.network);
        for (const Parameter parameter : model.network.parameters()) {
            columns << notation.asciiName(parameter);
        }
    }
    return columns;
}

Formula NetworkPresenter::iterationHeading(const QString& traceColumn) const {
    const QMap<QString, QString> headings{{"epoch", tr("epoch")},
                                          {"point", tr("point")},
                                          {"error_before", tr("error before")},
                                          {"error_after", tr("error after")}};
    return headings.contains(traceColumn) ? words(headings[traceColumn]) : Formula();
}

QVariantList NetworkPresenter::traceRow(const Frame& start, const std::any& record) const {
    const auto& step = std::any_cast<const NetworkRecord&>(record);
    const int points = step.task->batchSize == 1 ? start.problem->training.points[step.batch[0]] + 1
                                                 : static_cast<int>(step.batch.size());
    QVariantList row{qint64{step.epoch}, points, step.errorBefore, step.errorAfter};
    if (step.after.weights.size() <= mostTracedWeights) {
        std::ranges::copy(step.after.weights, std::back_inserter(row));
    }
    return row;
}

} // namespace halfplane
