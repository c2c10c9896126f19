#include "ui/models/comparisons.h"
#include "ui/models/rbf/presenter.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

bool isPlacedByHand(const OptionValues& options) {
    return !std::get<std::vector<double>>(options.at("centre-places")).empty();
}

class RbfWords : public OptionWords {
    Q_DECLARE_TR_FUNCTIONS(RbfPresenter)

public:
    QString title() const override { return tr("RBF network"); }

    std::vector<OptionText> options() const override {
        using Place = OptionText::Place;
        return {
            {.key = "placing",
             .label = tr("Placing"),
             .help = tr("The centres are points drawn at random, which k-means then moves, or which stay."),
             .place = Place::Main,
             .choiceLabels = {tr("k-means"), tr("Sampled")},
             .applies = [](const OptionValues& all) { return !isPlacedByHand(all); }},
            {.key = "centres",
             .label = tr("Centres q"),
             .help = tr("The number of hidden units; by default at most 24, or 10 for one input."),
             .place = Place::Main,
             .sliderMin = 1,
             .sliderMax = 100,
             .logarithmic = true},
            {.key = "beta",
             .label = tr("Starting β"),
             .help = tr("A larger β makes narrower units; by default they are about as wide as the gaps "
                        "between them."),
             .place = Place::Main,
             .sliderMin = 0.01,
             .sliderMax = 1000,
             .logarithmic = true},
            {.key = "fixed-beta",
             .label = tr("Keep β fixed"),
             .help = tr("Learn only the weights and the bias.")},
            {.key = "eta",
             .label = tr("Learning rate η"),
             .help = tr("Each step of a weight is η times its gradient, downhill; by default at most 0.1."),
             .sliderMin = 0.001,
             .sliderMax = 2,
             .logarithmic = true},
            {.key = "eta-beta",
             .label = tr("Rate η′ for β"),
             .help = tr("The learning rate of β, by default suited to the size of the data. The book uses η "
                        "here too."),
             .applies = [](const OptionValues& all) { return !std::get<bool>(all.at("fixed-beta")); }},
            {.key = "epochs",
             .label = tr("Epochs"),
             .help = tr("The most passes over the points; by default fewer the more points there are."),
             .sliderMin = 1,
             .sliderMax = 10000,
             .logarithmic = true},
            {.key = "order",
             .label = tr("Order"),
             .help = tr("Shuffle the points for each epoch, or take them in their own order."),
             .choiceLabels = {tr("Random"), tr("Cyclic")}},
            {.key = "target-error",
             .label = tr("Stop under error"),
             .help = tr("End the run once an epoch leaves E under this; 0 never does.")},
            {.key = "centre-places",
             .label = tr("Centres by hand"),
             .help = tr("One centre after another, after any standardising: 1,1,0,0 is (1, 1) and (0, 0).")}};
    }

    void reconcile(ModelSetup& setup, const std::string& changedKey) const override {
        if (changedKey == "centres" || changedKey == "placing") {
            setup.unset("centre-places");
        } else if (changedKey == "centre-places") {
            setup.unset("centres");
        }
    }

    std::vector<Formula> setupFormulas(const OptionValues& /*options*/, Task /*task*/,
                                       const View& /*view*/) const override {
        return {
            tex(u"\\varphi(\\mathbf{x}) = \\sum w_i e^{-\\beta_i \\|\\mathbf{x} - \\mathbf{c}_i\\|^2} + b")};
    }

    std::vector<ReadyComparison> comparisons() const override {
        return {{.id = "units",
                 .title = tr("Local and global units: RBF network, BP network and Gaussian SVM"),
                 .panes = {comparedModel("rbf", {}), comparedModel("bp", {}),
                           comparedModel("svm", {{"kernel", std::string("gauss")}})},
                 .task = std::nullopt}};
    }
};

} // namespace

const OptionWords& rbfWords() {
    static const RbfWords part;
    return part;
}

} // namespace halfplane
