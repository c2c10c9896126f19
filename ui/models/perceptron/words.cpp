#include "core/perceptron/options.h"
#include "ui/explain/feature_names.h"
#include "ui/models/comparisons.h"
#include "ui/models/perceptron/cards.h"
#include "ui/models/perceptron/presenter.h"

namespace halfplane {
namespace {

class PerceptronWords : public OptionWords {
    Q_DECLARE_TR_FUNCTIONS(PerceptronPresenter)

public:
    QString title() const override { return tr("Perceptron"); }

    std::vector<OptionText> options() const override {
        using Place = OptionText::Place;
        const auto choosesItsStart = [](const OptionValues& options) { return !hasForm(options, "dual"); };
        return {{.key = "form",
                 .label = tr("Form"),
                 .help = tr("The dual form counts each point's updates, and always starts from zero. The "
                            "pocket keeps the best weights so far."),
                 .place = Place::Main,
                 .choiceLabels = {tr("Primal"), tr("Dual"), tr("Pocket")}},
                {.key = "order",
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
                 .help = tr("Start from zero weights, or from a random boundary through the data."),
                 .choiceLabels = {tr("Zero"), tr("Random")},
                 .applies = choosesItsStart},
                {.key = "on-line",
                 .label = tr("A point on the boundary is"),
                 .help = tr("A point on the boundary is called positive (Zhou Zhihua), or is always a "
                            "mistake (Li Hang)."),
                 .choiceLabels = {tr("Positive"), tr("A mistake")}},
                {.key = "features",
                 .label = tr("Extra features"),
                 .help = tr("Inputs beside x₁ and x₂, which let the boundary bend."),
                 .choiceLabels = extraFeatureLabels(),
                 .needsTwoInputs = true},
                {.key = "weights",
                 .label = tr("Starting weights"),
                 .help = tr("Weights to start from instead: one for each input, then the bias."),
                 .applies = choosesItsStart},
                {.key = "max-steps",
                 .label = tr("Most updates"),
                 .help = tr("The cap on updates; by default it is low when the classes are not separable.")}};
    }

    OptionValues windowDefaults() const override { return {{"start", std::string("random")}}; }

    void reconcile(ModelSetup& setup, const std::string& changedKey) const override {
        if (changedKey == "start" || changedKey == "features" ||
            (changedKey == "form" && hasForm(setup.options(), "dual"))) {
            setup.unset("weights");
        }
    }

    std::vector<Formula> setupFormulas(const OptionValues& options, Task /*task*/,
                                       const View& view) const override {
        if (hasForm(options, "dual")) {
            return {tex(u"\\alpha_i \\gets \\alpha_i + \\eta"), tex(u"b \\gets b + \\eta y_i")};
        }
        if (notationOf(view) == PerceptronNotation::Li) {
            return {tex(u"\\mathbf{w} \\gets \\mathbf{w} + \\eta y \\mathbf{x}"),
                    tex(u"b \\gets b + \\eta y")};
        }
        const ExtraFeatures extra = perceptronOptionTable().read(options).features;
        return {tex(u"\\Delta \\hat{\\mathbf{w}} = \\eta (y - \\hat{y}) \\, \\hat{\\mathbf{x}}"),
                tex(u"\\hat{\\mathbf{x}} = #1",
                    {extra.any() ? augmentedInputSymbols(2, extra) : tex(u"(\\mathbf{x}, 1)")})};
    }

    std::vector<ReadyComparison> comparisons() const override {
        const auto perceptron = [this](Seed seed) {
            return comparedModel("perceptron", windowDefaults(), seed);
        };
        return {{"margin",
                 QCoreApplication::translate("Comparisons", "Three perceptrons and the widest margin"),
                 {perceptron(1), perceptron(2), perceptron(3),
                  comparedModel("svm", {{"kernel", std::string("linear")}, {"hard-margin", true}})}}};
    }
};

} // namespace

bool hasForm(const OptionValues& options, const std::string& form) {
    const auto found = options.find("form");
    return found != options.end() && found->second == OptionValue(form);
}

const OptionWords& perceptronWords() {
    static const PerceptronWords part;
    return part;
}

} // namespace halfplane
