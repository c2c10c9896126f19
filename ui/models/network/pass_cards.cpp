#include "ui/explain/long_sum.h"
#include "ui/models/network/activation_graph.h"
#include "ui/models/network/cards.h"
#include "ui/models/network/terms.h"

#include <algorithm>

namespace halfplane {
namespace {

using Notation = NetworkNotation;

class PassCards : PassTerms {
    Q_DECLARE_TR_FUNCTIONS(NetworkCards)

public:
    explicit PassCards(const NetworkFocus& focus)
        : PassTerms(focus), focus_(focus), network_(focus.network), notation_(focus.notation),
          last_(network_.outputLayer()), squared_(network_.architecture.loss == Loss::Squared) {}

    std::vector<Card> ofStep() const {
        std::vector<Card> cards{withTopic("point", input())};
        for (int layer = 1; layer <= last_; ++layer) {
            cards.push_back(withTopic("forward", forward(layer)));
        }
        if (focus_.isWeighted()) {
            cards.push_back(withTopic("error", classWeightCard()));
        }
        cards.push_back(withTopic("error", error()));
        cards.push_back(withTopic("backward", outputGradient()));
        for (int layer = last_ - 1; layer > 0; --layer) {
            cards.push_back(withTopic("backward", hiddenGradient(layer)));
        }
        return cards;
    }

    std::vector<Card> ofStart() const {
        QStringList sizes;
        for (const int units : network_.architecture.units) {
            sizes << QString::number(units);
        }
        Card card{tr("A %1 network").arg(sizes.join(u'–')), "5.3"};
        for (int layer = 1; layer <= last_; ++layer) {
            const int to = layer == last_ ? Notation::letterJ : Notation::letterH;
            const Formula net = tex(
                u"#1 - #2", {weightedSum(layer, to), notation_.weight({layer, Parameter::threshold, to})});
            card.blocks.emplace_back(tex(u"#1 = #2", {notation_.value(layer, to), applied(layer, net)}));
        }
        if (network_.architecture.activation(1) == Activation::Sigmoid || !fits()) {
            card.blocks.emplace_back(tex(u"f(z) = \\frac{1}{1 + \\exp(-z)}"));
        }
        if (const QString text = kindOfNetwork(); !text.isEmpty()) {
            card.blocks.emplace_back(Paragraph{words(text)});
        }
        card.blocks.emplace_back(Paragraph{
            words(tr("Thresholds are subtracted. Training lowers the mean error %1 by moving each of the %2 "
                     "weights and thresholds against its derivative."),
                  {tex(u"E"), integer(network_.architecture.weightCount())})});
        if (focus_.medium == Medium::Window) {
            card.blocks.emplace_back(Paragraph{words(tr("Click one in the diagram for its chain rule."))});
        }
        return {withTopic("network", card)};
    }

private:
    bool fits() const { return focus_.frame.fits(); }

    /// Empty for the book's own.
    QString kindOfNetwork() const {
        if (focus_.hasHiddenLayer()) {
            return fits() ? tr("The output is linear, so that it can give any number.") : QString();
        }
        if (fits()) {
            return tr("With no hidden layer and a linear output, this is linear regression.");
        }
        if (squared_) {
            return tr("With no hidden layer, each output is a single sigmoid unit on the inputs.");
        }
        return network_.outputCount() == 1 ? tr("With no hidden layer and the cross-entropy, this is "
                                                "logistic regression; its bias b is −θ.")
                                           : tr("With no hidden layer and the cross-entropy, each output is "
                                                "a logistic regression of one class against the rest.");
    }

    Formula applied(int layer, const Formula& net) const {
        const Activation activation = network_.architecture.activation(layer);
        return activation == Activation::Sigmoid ? tex(u"f(#1)", {net})
                                                 : Notation::activation(activation, net);
    }

    /// Σᵢ v_ih xᵢ or Σ_h w_hj b_h.
    Formula weightedSum(int layer, int to) const {
        const bool ofHidden = layer == last_ && layer > 1;
        const int from = ofHidden ? Notation::letterH : Notation::letterI;
        return tex(u"\\sum_{#1} #2 #3", {tex(ofHidden ? u"h" : u"i"), notation_.weight({layer, from, to}),
                                         notation_.value(layer - 1, from)});
    }

    /// Extra features are few, and have symbols of their own.
    int mostInputsWritten() const { return network_.features.any() ? network_.units(0) : mostInputsInFull; }

    /// How the point's row became these inputs; empty if they are the row itself.
    QString coding() const {
        const Scene& scene = focus_.frame.scene;
        const bool categories = std::ranges::any_of(
            scene.data.columns, [&](int column) { return !scene.data.schema[column].categories.empty(); });
        if (categories) {
            return scene.calibration.standardised
                       ? tr("Each category is an input of 0 or 1, and the numbers are standardised.")
                       : tr("Each category is an input of 0 or 1.");
        }
        return scene.calibration.standardised
                   ? tr("These inputs are standardised; the axes keep the data's units.")
                   : QString();
    }

    Card input() const {
        const auto entry = [&](int i) {
            return number(focus_.pass.layers[0][i].value, 4).about(Subject::unit(0, i));
        };
        const std::vector<Formula> inputs = elided(network_.units(0), entry, mostInputsWritten());
        std::vector<Formula> targets(network_.outputCount());
        for (int j = 0; j < network_.outputCount(); ++j) {
            targets[j] = target(j).numbers;
        }
        Card card{tr("Point %1").arg(focus_.point() + 1), {}, ForwardPhase};
        const bool fitsOneLine = inputs.size() + targets.size() <= 8;
        card.blocks.emplace_back(
            tex(fitsOneLine ? u"\\mathbf{x} = #1, \\quad y = #2" : u"\\mathbf{x} = #1 \\\\ y = #2",
                {tuple(inputs), targets.size() == 1 ? targets[0] : tuple(targets)})
                .about(Subject::point(focus_.point())));
        card.gist = formulaOf(card.blocks.back());
        if (const QString text = coding(); !text.isEmpty()) {
            card.blocks.emplace_back(Paragraph{words(text)});
        }
        if (fits() && focus_.frame.scene.calibration.standardised) {
            card.blocks.emplace_back(
                Paragraph{words(tr("The target is standardised too: it is %1 in its own units."),
                                {number(focus_.frame.problem->target.toData(focus_.pass.targets[0]), 4)})});
        }
        if (targets.size() > 1) {
            card.blocks.emplace_back(Paragraph{
                words(tr("Its own class has the output %1."), {focus_.described(last_, focus_.ownClass())})});
        }
        if (focus_.step->batch.size() > 1) {
            card.blocks.emplace_back(Paragraph{
                words(tr("One of this update's %L1 points. Select another of them to follow it instead.")
                          .arg(focus_.step->batch.size()))});
        }
        return card;
    }

    /// `titles` are for one hidden layer, for its one shown unit, and the same two for one of several layers.
    QString hiddenTitle(int layer, const std::array<QString, 4>& titles) const {
        const bool all = std::ssize(focus_.shownUnits(layer)) == network_.units(layer);
        QString title = last_ > 2 ? titles[all ? 2 : 3].arg(layer) : titles[all ? 0 : 1];
        return all ? title : title.arg(focus_.units[layer] + 1);
    }

    /// Which units the terms of a sum belong to, unless their symbols say it all.
    void addTermNames(Card& card, int layer, const std::vector<int>& shown) const {
        const bool all = std::ssize(shown) == network_.units(layer);
        if (all && (layer > 0 || nameOfInput(focus_.frame, 0).isEmpty())) {
            return;
        }
        std::vector<Formula> names(shown.size());
        std::ranges::transform(shown, names.begin(), [&](int unit) { return focus_.described(layer, unit); });
        card.blocks.emplace_back(Paragraph{words(all ? tr("The terms are those of %1.")
                                                     : tr("The largest terms are written out: those of %1."),
                                                 {joined(names, words(tr(", ")))})});
    }

    /// α_h or β_j.
    void addSum(Card& card, int layer, int unit) const {
        const auto product = [&](int from) {
            return Term::of(u"#1 #2", weight({layer, from, unit}), value(layer - 1, from)).numbers;
        };
        std::vector<double> products(network_.units(layer - 1));
        for (int from = 0; from < std::ssize(products); ++from) {
            products[from] = network_[{layer, from, unit}] * focus_.pass.input({layer, from, unit});
        }
        const int most = layer == 1 ? mostInputsWritten() : mostTerms;
        card.blocks.push_back(worked(notation_.sum(layer, unit),
                                     {weightedSum(layer, unit), longSum(products, product, most)},
                                     focus_.pass.layers[layer][unit].sum));
        addTermNames(card, layer - 1, shownTerms(products, most));
    }

    Card forward(int layer) const {
        Card card{layer == last_
                      ? tr("Output")
                      : hiddenTitle(layer, {tr("Hidden layer"), tr("Hidden unit %1"), tr("Hidden layer %1"),
                                            tr("Hidden layer %1, unit %2")}),
                  "5.3", ForwardPhase};
        const Activation f = network_.architecture.activation(layer);
        std::vector<Pass::Unit> shown;
        for (const int unit : focus_.shownUnits(layer)) {
            const Pass::Unit& passed = shown.emplace_back(focus_.pass.layers[layer][unit]);
            addSum(card, layer, unit);
            const Formula net =
                tex(u"#1 - #2", {number(passed.sum), weight({layer, Parameter::threshold, unit}).numbers});
            card.blocks.push_back(worked(
                notation_.value(layer, unit),
                {applied(layer, notation_.net(layer, unit)), Notation::activation(f, net)}, passed.value));
        }
        if (f != Activation::Linear) {
            card.blocks.emplace_back(activationGraph(f, std::move(shown)));
        }
        if (layer == last_ && fits()) {
            card.equationNumber.clear();
        }
        return card;
    }

    Formula errorOf(int j) const {
        if (squared_) {
            return Term::of(u"(#1 - #2)^2", value(last_, j), target(j)).numbers;
        }
        // Far out, ŷ is too near 0 or 1 for its digits to give the logarithm.
        const Pass::Unit& output = focus_.pass.layers[last_][j];
        const double y = focus_.pass.targets[j];
        if (std::abs(output.net) > 15) {
            return number(-output.error);
        }
        return Term::of(y == 1 ? u"\\ln(#1)" : u"\\ln(1 - #1)", value(last_, j)).numbers;
    }

    bool asInBook() const { return squared_ && !focus_.isWeighted(); }

    Card classWeightCard() const {
        const Problem& problem = *focus_.frame.problem;
        const Formula all = integer(problem.training.size());
        const Formula own = integer(std::ranges::count(problem.training.classes, focus_.ownClass()));
        const Formula classes = integer(problem.classCount());
        const Term weight{tex(u"\\frac{m}{#1 \\, m_y}", {classes}),
                          tex(u"\\frac{#1}{#2 \\cdot #3}", {all, classes, own})};
        return {tr("Class weight"),
                {},
                ErrorPhase,
                {worked(tex(u"c"), weight, focus_.pass.classWeight),
                 Paragraph{words(
                     tr("%2 of the %3 training points have its class, %1. With this factor on their errors, "
                        "every class counts the same."),
                     {words(focus_.frame.classTitle(focus_.ownClass())), own, all})}}};
    }

    /// E_k, around the sum over the outputs (#1) and the class weight (#2).
    QStringView errorForm() const {
        if (focus_.isWeighted()) {
            return squared_ ? QStringView(u"#2 \\cdot \\tfrac12 #1") : QStringView(u"-#2 \\cdot #1");
        }
        return squared_ ? QStringView(u"\\tfrac12 #1") : QStringView(u"-#1");
    }

    Card error() const {
        std::vector<Formula> terms;
        for (const int j : firstRows(network_.outputCount())) {
            terms.push_back(errorOf(j));
        }
        const bool many = terms.size() > 1;
        const Formula each = tex(squared_ ? u"(#1 - #2)^2" : u"(#2 \\ln #1 + (1 - #2) \\ln(1 - #1))",
                                 {notation_.value(last_, many ? Notation::letterJ : 0),
                                  notation_.target(many ? Notation::letterJ : 0)});
        const Formula sum = many || !squared_ ? tex(u"(#1)", {sumOf(terms, mostTerms)}) : terms[0];
        const Term term =
            Term::of(errorForm(), {many ? tex(u"\\sum_j #1", {each}) : each, sum}, classWeight());
        return {squared_ ? tr("Error of point %1").arg(focus_.point() + 1)
                         : tr("Cross-entropy of point %1").arg(focus_.point() + 1),
                asInBook() ? "5.4" : "",
                ErrorPhase,
                {worked(tex(u"E_k"), term, focus_.pass.error)}};
    }

    Card outputGradient() const {
        const bool hasSlope = squared_ && !fits();
        Card card{tr("Output gradient"), asInBook() && hasSlope ? "5.10" : "", BackwardPhase};
        for (int j = 0; j < network_.outputCount(); ++j) {
            const Term miss = Term::of(u"#1 - #2", target(j), value(last_, j));
            card.blocks.push_back(worked(
                notation_.delta(last_, j),
                hasSlope ? Term::of(u"#3 #1 (#2)", slope(last_, j), miss, classWeight()) : weighted(miss),
                focus_.pass.layers[last_][j].delta));
        }
        if (!hasSlope) {
            card.blocks.emplace_back(
                Paragraph{words(fits() ? tr("A linear output has the slope 1.")
                                       : tr("The cross-entropy's derivative cancels the sigmoid's slope."))});
        }
        return card;
    }

    /// Σ_j w_hj g_j.
    Term blame(int layer, int h) const {
        const auto product = [&](int j) {
            return Term::of(u"#1 #2", weight({layer + 1, h, j}), delta(layer + 1, j));
        };
        std::vector<Formula> numbers(network_.units(layer + 1));
        if (numbers.size() == 1) {
            return product(0);
        }
        for (int j = 0; j < std::ssize(numbers); ++j) {
            numbers[j] = product(j).numbers;
        }
        return {tex(u"\\sum_j #1 #2", {notation_.weight({layer + 1, h, Notation::letterJ}),
                                       notation_.delta(layer + 1, Notation::letterJ)}),
                tex(u"(#1)", {sumOf(numbers, mostTerms)})};
    }

    Card hiddenGradient(int layer) const {
        const Activation activation = network_.architecture.hidden;
        Card card{hiddenTitle(layer, {tr("Hidden gradients"), tr("Hidden gradient, unit %1"),
                                      tr("Gradients of hidden layer %1"),
                                      tr("Gradient of hidden layer %1, unit %2")}),
                  activation == Activation::Sigmoid ? "5.15" : "", BackwardPhase};
        for (const int h : focus_.shownUnits(layer)) {
            card.blocks.push_back(worked(notation_.delta(layer, h),
                                         Term::of(u"#1 \\, #2", slope(layer, h), blame(layer, h)),
                                         focus_.pass.layers[layer][h].delta));
        }
        if (layer == 1 && activation == Activation::Relu) {
            card.blocks.emplace_back(
                Paragraph{words(tr("A ReLU's slope is 1 above zero, and otherwise 0."))});
        }
        return card;
    }

    const NetworkFocus& focus_;
    const LayeredNetwork& network_;
    const Notation& notation_;
    int last_;
    bool squared_;
};

} // namespace

std::vector<Card> networkStartCards(const NetworkFocus& focus) {
    return PassCards(focus).ofStart();
}

std::vector<Card> networkPassCards(const NetworkFocus& focus) {
    return PassCards(focus).ofStep();
}

} // namespace halfplane
