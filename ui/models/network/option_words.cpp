#include "core/network/architecture.h"
#include "ui/explain/feature_names.h"
#include "ui/models/comparisons.h"
#include "ui/models/network/focus.h"
#include "ui/models/network/presenter.h"

#include <algorithm>

namespace halfplane {
namespace {

bool isStandard(const OptionValues& options) {
    return std::get<std::string>(options.at("mode")) == "standard";
}

bool isAdam(const OptionValues& options) {
    return std::get<std::string>(options.at("optimiser")) == "adam";
}

class NetworkWords : public OptionWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkPresenter)

public:
    QString title() const override { return tr("BP network"); }

    std::vector<OptionText> options() const override {
        using Place = OptionText::Place;
        return {
            {.key = "mode",
             .label = tr("Mode"),
             .help = tr("Update after each point, or once an epoch on the mean error of all points."),
             .place = Place::Main,
             .choiceLabels = {tr("Standard"), tr("Accumulated")}},
            {.key = "hidden",
             .label = tr("Hidden units q"),
             .help =
                 tr("The units of each hidden layer: 8, or 8,8 for two layers, or 0 for no hidden layer."),
             .place = Place::Main,
             .sliderMin = 1,
             .sliderMax = maxHiddenUnits,
             .logarithmic = true,
             .countLabel = tr("Hidden layers")},
            {.key = "optimiser",
             .label = tr("Optimiser"),
             .help = tr("Keep η fixed; raise it while the error falls and cut it when the error rises; or "
                        "let Adam scale each weight's step."),
             .choiceLabels = {tr("Plain"), tr("Adaptive"), tr("Adam")}},
            {.key = "eta",
             .label = tr("Learning rate η"),
             .help =
                 tr("How long a step downhill is; its default suits the mode, the optimiser and the data."),
             .place = Place::Main,
             .sliderMin = 0.001,
             .sliderMax = 100,
             .logarithmic = true},
            {.key = "epochs",
             .label = tr("Epochs"),
             .help = tr("The most passes over the points; by default 2000, or 20000 for accumulated BP, and "
                        "fewer on large data."),
             .sliderMin = 10,
             .sliderMax = 100000,
             .logarithmic = true},
            {.key = "activation",
             .label = tr("Hidden activation"),
             .help = tr("The function of the hidden units; outputs are sigmoids, or linear in a fit."),
             .choiceLabels = {tr("Sigmoid"), tr("tanh"), tr("ReLU"), tr("Linear")},
             .applies = hasHiddenLayer},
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
             .sliderMax = 0.99,
             .applies = [](const OptionValues& all) { return !isAdam(all); }},
            {.key = "loss",
             .label = tr("Error"),
             .help = tr("The squared error of Zhou (5.4), or the cross-entropy."),
             .choiceLabels = {tr("Squared"), tr("Cross-entropy")},
             .task = Task::Classify},
            {.key = "class-weight",
             .label = tr("Class weights"),
             .help = tr("Balanced multiplies each point's error so that every class counts the same, however "
                        "few its points."),
             .choiceLabels = {tr("None"), tr("Balanced")},
             .task = Task::Classify},
            {.key = "penalty",
             .label = tr("Weight penalty"),
             .help = tr("Also keep small the sum of the weights' sizes (L1) or of their squares (L2), as in "
                        "Zhou (5.17)."),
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
             .choiceLabels = extraFeatureLabels(),
             .needsTwoInputs = true},
            {.key = "target-error",
             .label = tr("Stop under error"),
             .help = tr("End the run once an epoch leaves E under this; 0 never does.")},
            {.key = "early-stopping",
             .label = tr("Early stopping"),
             .help =
                 tr("Set a fifth of the training points aside, and keep the weights that do best on them.")},
            {.key = "weights",
             .label = tr("Starting weights"),
             .help = tr("Weights to start from, layer by layer: v[i][h] row by row, γ[h], w[h][j], θ[j]."),
             .place = Place::NoControl}};
    }

    void reconcile(ModelSetup& setup, const std::string& changedKey) const override {
        if (changedKey == "hidden" || changedKey == "features" || changedKey == "init-range") {
            setup.unset("weights");
        }
    }

    std::vector<Formula> setupFormulas(const OptionValues& options, Task /*task*/,
                                       const View& /*view*/) const override {
        if (isAdam(options)) {
            return {tex(u"\\Delta w = -\\eta \\, \\hat{m} / (\\sqrt{\\hat{s}} + \\varepsilon)")};
        }
        const bool onePoint = isStandard(options) && std::get<double>(options.at("batch")) == 1;
        const bool penalised = std::get<std::string>(options.at("penalty")) != "none";
        const Formula error = tex(onePoint ? u"E_k" : u"E");
        const Formula penalty = tex(std::get<std::string>(options.at("penalty")) == "l1" ? u"|w|" : u"w^2");
        const Formula objective =
            penalised ? tex(u"(\\lambda #1 + (1 - \\lambda) #2)", {error, penalty}) : error;
        const Formula rule = tex(u"\\Delta w = -\\eta \\, \\partial #1 / \\partial w", {objective});
        return {std::get<double>(options.at("momentum")) > 0
                    ? tex(u"#1 + \\mu (\\Delta w)_{\\mathrm{last}}", {rule})
                    : rule};
    }

    std::vector<ReadyComparison> comparisons() const override {
        const auto inMode = [](const std::string& mode) { return comparedModel("bp", {{"mode", mode}}); };
        const auto by = [](const std::string& optimiser) {
            return comparedModel("bp", {{"optimiser", optimiser}});
        };
        const auto at = [](double eta) { return comparedModel("bp", {{"eta", eta}}); };
        return {{"modes",
                 tr("Standard and accumulated BP, from the same weights"),
                 {inMode("standard"), inMode("accumulated")},
                 true,
                 std::nullopt},
                {"optimisers",
                 tr("BP with a fixed η, an adaptive η and Adam"),
                 {by("plain"), by("adaptive"), by("adam")},
                 true,
                 std::nullopt},
                {"rates",
                 tr("BP with a small, a middling and a large η"),
                 {at(0.001), at(0.1), at(50)},
                 true,
                 std::nullopt}};
    }
};

} // namespace

const OptionWords& networkWords() {
    static const NetworkWords part;
    return part;
}

} // namespace halfplane
