// The cards in Zhou Zhihua's symbols: y ∈ {0, 1}, and the bias as one more weight.

#include "ui/explain/long_sum.h"
#include "ui/models/perceptron/card_parts.h"
#include "ui/models/perceptron/cards.h"

namespace halfplane {
namespace {

class ZhouCards : PerceptronCardParts {
    Q_DECLARE_TR_FUNCTIONS(PerceptronCards)

public:
    explicit ZhouCards(const PerceptronFocus& shown) : PerceptronCardParts(shown) {}

    std::vector<Card> cards() const {
        if (!focus.step) {
            return {withTopic("start", start()), mistakesAndLoss(lossSymbols()), withTopic("rule", rule())};
        }
        const PerceptronStep& step = *focus.step;
        return {choose(step), predict(step), measure(step), update(step)};
    }

private:
    static Formula lossSymbols() {
        return tex(
            u"L = \\sum_{i \\in M} (\\hat{y}_i - y_i) \\, \\hat{\\mathbf{w}}^\\top \\hat{\\mathbf{x}}_i");
    }

    /// The symbols of what picked() takes from ŵ, each after a prefix.
    static Formula weightColumn(const std::vector<int>& indices, const Formula& prefix) {
        std::vector<Formula> symbols(indices.size() + 1, joined({prefix, tex(u"b")}));
        std::ranges::transform(indices, symbols.begin(),
                               [&](int k) { return joined({prefix, weightSymbol(k)}); });
        return column(symbols);
    }

    Formula valueSymbol(int point) const {
        return tex(u"\\hat{\\mathbf{w}}^\\top #1", {ofPoint(u"\\hat{\\mathbf{x}}_{#1}", point)});
    }

    Card start() const {
        Card card{tr("The start")};
        card.blocks = {targets(focus.index),
                       Paragraph{words(tr("A dummy input of 1 makes the bias one more weight."))},
                       tex(u"\\hat{\\mathbf{x}} = #1",
                           {augmentedInputSymbols(focus.set.inputCount(), focus.set.features())}),
                       tex(u"\\hat{\\mathbf{w}} = (\\mathbf{w}, b) = #1",
                           {longVector(focus.machine().weights, 3, mostEntries)}),
                       tex(u"\\hat{y} = \\sgn(\\hat{\\mathbf{w}}^\\top \\hat{\\mathbf{x}})"),
                       Paragraph{words(tr("Here %1 is 1 from zero up, and otherwise 0."), {tex(u"\\sgn")})}};
        if (options.onLine == PerceptronOptions::OnLine::Mistake) {
            card.blocks.back() =
                Paragraph{words(tr("Here %1 is 1 above zero and 0 below. A value of 0 is always a mistake."),
                                {tex(u"\\sgn")})};
        }
        addInputNotes(card);
        return card;
    }

    static Card rule() {
        return {tr("The rule"),
                QStringLiteral("5.1, 5.2"),
                Card::noPhase,
                {tex(u"\\nabla L = \\sum_{i \\in M} (\\hat{y}_i - y_i) \\, \\hat{\\mathbf{x}}_i"),
                 Paragraph{words(tr("Each step goes down one term of this gradient."))},
                 tex(u"\\hat{\\mathbf{w}} \\gets \\hat{\\mathbf{w}} + \\eta (y_i - \\hat{y}_i) \\, "
                     u"\\hat{\\mathbf{x}}_i")}};
    }

    Card choose(const PerceptronStep& step) const {
        return choice(step, tex(u"#1 = #2, \\quad #3 = #4",
                                {ofPoint(u"\\hat{\\mathbf{x}}_{#1}", step.point).accented(),
                                 longVector(step.input, 3, mostEntries), ofPoint(u"y_{#1}", step.point),
                                 integer(step.reading.target)}));
    }

    Card predict(const PerceptronStep& step) const {
        const PerceptronReading& reading = step.reading;
        const Formula predicted = ofPoint(u"\\hat{y}_{#1}", step.point);
        Card card = phaseCard(PerceptronPhase::Predict, tr("Predict"));
        card.blocks.emplace_back(Equation(valueSymbol(step.point), weightedSum(step), reading.value));
        addLargestTerms(card, step);
        if (reading.value == 0 && options.onLine == PerceptronOptions::OnLine::Mistake) {
            card.blocks.emplace_back(
                Paragraph{words(tr("A value of 0 counts as a mistake, so %1."),
                                {tex(u"#1 = #2", {predicted, integer(reading.prediction)})})});
        } else {
            card.blocks.emplace_back(
                Equation(predicted, tex(u"\\sgn(#1)", {number(reading.value)}), reading.prediction)
                    .followedBy(tex(u"\\ne #1", {ofPoint(u"y_{#1}", step.point)})));
        }
        return card;
    }

    Card measure(const PerceptronStep& step) const {
        const PerceptronReading& reading = step.reading;
        Card card = phaseCard(PerceptronPhase::Measure, tr("Distance and loss"));
        if (reading.distance) {
            card.blocks.emplace_back(Equation(
                tex(u"d = \\frac{|#1|}{\\|\\mathbf{w}\\|}", {valueSymbol(step.point)}),
                tex(u"\\frac{|#1|}{#2}", {number(reading.value), normalLength(step)}), *reading.distance));
        }
        addDistanceNote(card, step);
        card.blocks.emplace_back(
            Equation(tex(u"(#1 - #2) \\, #3", {ofPoint(u"\\hat{y}_{#1}", step.point),
                                               ofPoint(u"y_{#1}", step.point), valueSymbol(step.point)}),
                     tex(u"(#1 - #2) \\cdot #3",
                         {number(reading.prediction), integer(reading.target), number(reading.value)}),
                     reading.share));
        card.blocks.emplace_back(lossOf(lossSymbols(), step.machine, step.before, step.mistakesBefore));
        return card;
    }

    Card update(const PerceptronStep& step) const {
        const bool upright = focus.set.featureCount() > 2; // Long vectors are easier to add side by side.
        const std::vector<int> shown = shownTerms(withoutBias(step.change), mostInFull);
        const auto entries = [&](const Augmented& all, bool asColumn) {
            return numbers(picked(all, shown), asColumn);
        };
        const Formula change = tex(u"\\Delta \\hat{\\mathbf{w}}").accented();
        Formula changeRule =
            tex(u"#1 = \\eta (#2 - #3) \\, #4",
                {change, ofPoint(u"y_{#1}", step.point), ofPoint(u"\\hat{y}_{#1}", step.point),
                 ofPoint(u"\\hat{\\mathbf{x}}_{#1}", step.point)});
        Formula updateRule = tex(u"\\hat{\\mathbf{w}} \\gets \\hat{\\mathbf{w}} + #1", {change});
        Card card = phaseCard(PerceptronPhase::Update, tr("Update the weights"), QStringLiteral("5.1, 5.2"));
        if (brief) {
            card.blocks = {tex(u"#1, \\quad #2", {changeRule, updateRule}), largestChanges(shown.size())};
            changeRule = weightColumn(shown, tex(u"\\Delta")).accented();
            updateRule = tex(u"#1_{\\mathrm{new}}", {weightColumn(shown, {})});
        }
        card.blocks.emplace_back(Equation(changeRule,
                                          tex(u"#1 \\cdot (#2 - #3) \\cdot #4",
                                              {number(step.eta), integer(step.reading.target),
                                               number(step.reading.prediction), entries(step.input, brief)}),
                                          entries(step.change, brief)));
        card.blocks.emplace_back(Equation(
            updateRule, tex(u"#1 + #2", {entries(step.before, upright), entries(step.change, upright)}),
            entries(step.after, upright)));
        if (brief) {
            addNames(card, shown);
        }
        return card;
    }
};

} // namespace

std::vector<Card> zhouCards(const PerceptronFocus& focus) {
    return ZhouCards(focus).cards();
}

} // namespace halfplane
