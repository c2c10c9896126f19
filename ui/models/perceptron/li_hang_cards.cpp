// The cards in Li Hang's symbols, with his equation numbers: y = ±1, and w and b apart.

#include "ui/explain/long_sum.h"
#include "ui/models/perceptron/card_parts.h"
#include "ui/models/perceptron/cards.h"

namespace halfplane {
namespace {

class LiHangCards : PerceptronCardParts {
    Q_DECLARE_TR_FUNCTIONS(PerceptronCards)

public:
    explicit LiHangCards(const PerceptronFocus& shown) : PerceptronCardParts(shown) {}

    std::vector<Card> cards() const {
        if (!focus.step) {
            return {withTopic("start", start()), mistakesAndLoss(lossSymbols()), withTopic("rule", rule())};
        }
        const PerceptronStep& step = *focus.step;
        return {choose(step), step.dual ? testByGram(step) : test(step), measure(step),
                step.dual ? updateAlpha(step) : update(step)};
    }

private:
    static Formula lossSymbols() {
        return tex(u"L = -\\sum_{i \\in M} y_i (\\mathbf{w} \\cdot \\mathbf{x}_i + b)");
    }

    /// y (w·x + b) of the point with this subscript, with w written as the form has it.
    Formula marginSymbols(const Formula& i) const {
        return tex(focus.dual()
                       ? u"y_{#1} (\\sum_j \\alpha_j y_j \\, \\mathbf{x}_j \\cdot \\mathbf{x}_{#1} + b)"
                       : u"y_{#1} (\\mathbf{w} \\cdot \\mathbf{x}_{#1} + b)",
                   {i});
    }

    bool zeroIsMistake() const { return options.onLine == PerceptronOptions::OnLine::Mistake; }

    Card start() const {
        Card card{tr("The start")};
        card.blocks = {targets(focus.index)};
        if (focus.dual()) {
            card.blocks.emplace_back(
                Paragraph{words(tr("In Li Hang's dual form the weights are a sum of points. Point %1 counts "
                                   "%2 after %3 updates on it."),
                                {tex(u"j"), tex(u"\\alpha_j = n_j \\eta"), tex(u"n_j")})});
            card.blocks.emplace_back(
                tex(u"\\mathbf{w} = \\sum_j \\alpha_j y_j \\mathbf{x}_j, \\quad b = \\sum_j \\alpha_j y_j"));
            card.blocks.emplace_back(tex(u"\\alpha = 0, \\quad b = 0"));
        } else {
            const Augmented& weights = focus.machine().weights;
            card.blocks.emplace_back(
                tex(u"\\mathbf{w} = #1, \\quad b = #2",
                    {longVector(withoutBias(weights), 3, mostEntries), number(weights.back())}));
        }
        if (!focus.straight()) {
            const auto symbol = [&](int k) { return symbolOf(k, focus.set.features()); };
            card.blocks.emplace_back(
                tex(u"\\mathbf{x} = #1", {tuple(elided(focus.set.featureCount(), symbol, mostInFull))}));
        }
        card.blocks.emplace_back(Paragraph{words(tr("A point is a mistake where"))});
        card.blocks.emplace_back(tex(zeroIsMistake() ? u"#1 \\le 0" : u"#1 < 0", {marginSymbols(tex(u"i"))}));
        if (!zeroIsMistake()) {
            card.blocks.emplace_back(Paragraph{words(tr("In this run a value of 0 is called positive, so it "
                                                        "is a mistake only for %1. Li Hang counts it "
                                                        "as one for either class."),
                                                     {tex(u"y = -1")})});
        }
        addInputNotes(card);
        return card;
    }

    Card rule() const {
        if (focus.dual()) {
            return {tr("The rule"),
                    {},
                    Card::noPhase,
                    {Paragraph{words(
                         tr("The points appear only in inner products, which make up the Gram matrix."))},
                     tex(u"\\alpha_i \\gets \\alpha_i + \\eta, \\quad b \\gets b + \\eta y_i")}};
        }
        return {tr("The rule"),
                QStringLiteral("2.6, 2.7"),
                Card::noPhase,
                {tex(u"\\nabla_{\\mathbf{w}} L = -\\sum_{i \\in M} y_i \\mathbf{x}_i, \\quad \\nabla_b L = "
                     u"-\\sum_{i \\in M} y_i"),
                 Paragraph{words(tr("Each step goes down one term of this gradient."))},
                 tex(u"\\mathbf{w} \\gets \\mathbf{w} + \\eta y_i \\mathbf{x}_i, \\quad b \\gets b + \\eta "
                     u"y_i")}};
    }

    Card choose(const PerceptronStep& step) const {
        return choice(step, tex(u"#1 = #2, \\quad #3 = #4",
                                {ofPoint(u"\\mathbf{x}_{#1}", step.point).accented(),
                                 longVector(withoutBias(step.input), 3, mostEntries),
                                 ofPoint(u"y_{#1}", step.point), integer(step.reading.signedTarget())}));
    }

    /// y times this sum, and why that makes a mistake under the run's own rule for a point on the boundary.
    void addMargin(Card& card, const PerceptronStep& step, const Formula& sum) const {
        const Equation margin(tex(u"\\hat{\\gamma}_{#1} = #2",
                                  {pointNumber(step.point), marginSymbols(pointNumber(step.point))}),
                              tex(u"#1 \\cdot (#2)", {integer(step.reading.signedTarget()), sum}),
                              step.reading.functionalMargin());
        if (zeroIsMistake()) {
            card.blocks.emplace_back(margin.followedBy(tex(u"\\le 0")));
        } else if (margin.result().toText() != number(0).toText()) {
            card.blocks.emplace_back(margin.followedBy(tex(u"< 0")));
        } else {
            card.blocks.emplace_back(margin);
            card.blocks.emplace_back(Paragraph{
                words(step.reading.value == 0
                          ? tr("In this run a value of 0 is called positive, and this point is negative.")
                          : tr("Rounding in the weights leaves it just below 0."))});
        }
    }

    Card test(const PerceptronStep& step) const {
        Card card = phaseCard(PerceptronPhase::Predict, tr("The functional margin"));
        addMargin(card, step, weightedSum(step));
        addLargestTerms(card, step);
        return card;
    }

    Card testByGram(const PerceptronStep& step) const {
        const std::vector<DualTerm>& terms = step.dual->terms;
        const Formula bias = number(step.before.back());
        Card card = phaseCard(PerceptronPhase::Predict, tr("The functional margin"));
        if (terms.empty()) {
            card.blocks.emplace_back(Paragraph{words(tr("Every %1 is still 0."), {tex(u"\\alpha_j")})});
            addMargin(card, step, sumOf({number(0), bias}));
            return card;
        }
        std::vector<double> values(terms.size());
        std::ranges::transform(terms, values.begin(), &DualTerm::value);
        CardTable row{{tex(u"j"), tex(u"\\alpha_j"), tex(u"y_j"),
                       ofPoint(u"\\mathbf{x}_j \\cdot \\mathbf{x}_{#1}", step.point)}};
        for (const int k : shownTerms(values)) {
            row.rows.push_back({pointNumber(terms[k].point), number(terms[k].alpha), integer(terms[k].y),
                                number(terms[k].innerProduct)});
        }
        card.blocks = {
            Paragraph{words(row.rows.size() == terms.size()
                                ? tr("From the Gram matrix, the points with α > 0:")
                                : tr("From the Gram matrix, the largest terms of the %L1 points with α > 0:")
                                      .arg(terms.size()))},
            row};
        const auto term = [&](int k) {
            return tex(u"#1 \\cdot #2 \\cdot #3",
                       {number(terms[k].alpha), integer(terms[k].y), number(terms[k].innerProduct)})
                .about(Subject::point(focus.userPoint(terms[k].point)));
        };
        addMargin(card, step, sumOf({longSum(values, term), bias}));
        return card;
    }

    Card measure(const PerceptronStep& step) const {
        Card card = phaseCard(PerceptronPhase::Measure, tr("The geometric margin, and the loss"));
        if (const std::optional<double> margin = step.reading.geometricMargin()) {
            card.blocks.emplace_back(Equation(
                ofPoint(u"\\gamma_{#1} = \\frac{\\hat{\\gamma}_{#1}}{\\|\\mathbf{w}\\|}", step.point),
                tex(u"\\frac{#1}{#2}", {number(step.reading.functionalMargin()), normalLength(step)}),
                *margin));
            card.blocks.emplace_back(
                Paragraph{words(tr("It is the distance from the boundary, negative on the wrong side."))});
        }
        addDistanceNote(card, step);
        card.blocks.emplace_back(lossOf(lossSymbols(), step.machine, step.before, step.mistakesBefore));
        return card;
    }

    Equation updateBias(const PerceptronStep& step) const {
        return {tex(u"b \\gets b + \\eta y_{#1}", {pointNumber(step.point)}),
                tex(u"#1 + #2 \\cdot #3",
                    {number(step.before.back()), number(step.eta), integer(step.reading.signedTarget())}),
                step.after.back()};
    }

    Card update(const PerceptronStep& step) const {
        const std::vector<int> shown = shownTerms(withoutBias(step.change), mostInFull);
        const auto entries = [&](const Augmented& all) {
            return numbers(withoutBias(picked(all, shown)), focus.set.featureCount() > 2);
        };
        Formula symbols = tex(u"\\mathbf{w} \\gets \\mathbf{w} + #1",
                              {ofPoint(u"\\eta y_{#1} \\mathbf{x}_{#1}", step.point).accented()});
        Card card = phaseCard(PerceptronPhase::Update, tr("Update the weights"), QStringLiteral("2.6, 2.7"));
        if (brief) {
            card.blocks = {symbols, largestChanges(shown.size())};
            std::vector<Formula> names(shown.size());
            std::ranges::transform(shown, names.begin(), weightSymbol);
            symbols = tex(u"#1_{\\mathrm{new}}", {column(names)});
        }
        card.blocks.emplace_back(Equation(
            symbols,
            tex(u"#1 + #2 \\cdot #3 \\cdot #4", {entries(step.before), number(step.eta),
                                                 integer(step.reading.signedTarget()), entries(step.input)}),
            entries(step.after)));
        card.blocks.emplace_back(updateBias(step));
        if (brief) {
            addNames(card, shown);
        }
        return card;
    }

    /// w = Σ αⱼ yⱼ xⱼ after the update, with its terms if they are few and short.
    Block weightsFromAlpha(const PerceptronStep& step, const std::vector<double>& alpha) const {
        const Formula symbols = tex(u"\\mathbf{w} = \\sum_j \\alpha_j y_j \\mathbf{x}_j");
        if (step.dual->terms.size() > 3 || focus.set.featureCount() > 3) {
            return tex(u"#1 = #2", {symbols, longVector(withoutBias(step.after), 3, mostEntries)});
        }
        std::vector<Formula> terms;
        for (int j = 0; j < focus.set.size(); ++j) {
            if (alpha[j] > 0) {
                terms.push_back(tex(u"#1 \\cdot #2 \\cdot #3",
                                    {number(alpha[j]), integer(focus.set.signedTarget(step.machine, j)),
                                     numbers(focus.set.featuresOf(j))})
                                    .about(Subject::point(focus.userPoint(j))));
            }
        }
        return Equation(symbols, sumOf(terms), numbers(withoutBias(step.after)));
    }

    Card updateAlpha(const PerceptronStep& step) const {
        const std::vector<double>& alpha = focus.modelAfter().machines()[step.machine].alpha;
        Card card = phaseCard(PerceptronPhase::Update, tr("Update α and b"));
        card.blocks = {
            Equation(tex(u"#1 \\gets #1 + \\eta", {ofPoint(u"\\alpha_{#1}", step.point).accented()}),
                     tex(u"#1 + #2", {number(step.dual->alphaBefore), number(step.eta)}),
                     step.dual->alphaAfter),
            updateBias(step)};
        // With points held out, a place in the vector would not be a point's number.
        if (std::ssize(alpha) <= mostEntries && focus.frame.problem->heldOut.size() == 0) {
            card.blocks.emplace_back(tex(u"\\alpha = #1", {numbers(alpha)}));
        }
        card.blocks.push_back(weightsFromAlpha(step, alpha));
        return card;
    }
};

} // namespace

std::vector<Card> liHangCards(const PerceptronFocus& focus) {
    std::vector<Card> cards = LiHangCards(focus).cards();
    for (Card& card : cards) {
        card.book = Book::LiHang;
    }
    return cards;
}

} // namespace halfplane
