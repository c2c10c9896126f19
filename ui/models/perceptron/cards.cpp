#include "ui/models/perceptron/cards.h"

#include "ui/explain/feature_names.h"
#include "ui/explain/long_sum.h"

namespace halfplane {
namespace {

/// The longest ŵ that a card lists in full.
constexpr int mostEntries = 9;

/// Of an input, or of an extra feature after them.
Formula symbolOf(int index, ExtraFeatures extra) {
    return extra.any() ? featureSymbol(inputFeatures(extra)[index]) : inputSymbol(index);
}

Formula numbers(std::span<const double> values, bool upright = false) {
    std::vector<Formula> parts(values.size());
    std::ranges::transform(values, parts.begin(), [](double value) { return number(value); });
    return upright ? column(parts) : tuple(parts);
}

/// The entries of ŵ or x̂ at these indices, and the last.
Augmented picked(const Augmented& entries, const std::vector<int>& indices) {
    Augmented some(indices.size() + 1, entries.back());
    std::ranges::transform(indices, some.begin(), [&](int k) { return entries[k]; });
    return some;
}

std::span<const double> withoutBias(const Augmented& entries) {
    return std::span(entries).first(entries.size() - 1);
}

Formula weightSymbol(int index) {
    return tex(u"w_{#1}", {integer(index + 1)});
}

/// The symbols of what picked() takes from ŵ, each after a prefix.
Formula weightColumn(const std::vector<int>& indices, const Formula& prefix) {
    std::vector<Formula> symbols(indices.size() + 1, joined({prefix, tex(u"b")}));
    std::ranges::transform(indices, symbols.begin(),
                           [&](int k) { return joined({prefix, weightSymbol(k)}); });
    return column(symbols);
}

class PerceptronCards {
    Q_DECLARE_TR_FUNCTIONS(PerceptronCards)

public:
    explicit PerceptronCards(const PerceptronFocus& focus)
        : focus_(focus), options_(focus.model.options()), brief_(focus.set.inputCount() > mostInputsInFull),
          mostInFull_(brief_ ? mostInputsInFull : focus.set.featureCount()) {}

    std::vector<Card> cards() const {
        std::vector<Card> cards;
        if (const PerceptronStep* step = focus_.step) {
            cards = {choose(*step), predict(*step), measure(*step), update(*step)};
            if (focus_.medium == Medium::Worksheet) {
                cards.insert(cards.begin(), given(*step));
            }
        } else {
            cards = {start(), loss(), rule()};
        }
        if (focus_.ended() && hasBoundary(focus_.machine().weights)) {
            cards.push_back(result());
        }
        cards.push_back(perceptronOutlook(focus_));
        return cards;
    }

private:
    static Card phaseCard(PerceptronPhase phase, const QString& title, const QString& equationNumber = {}) {
        return {title, equationNumber, static_cast<int>(phase)};
    }

    Formula pointNumber(int point) const {
        return integer(focus_.userPoint(point) + 1).about(Subject::point(focus_.userPoint(point)));
    }

    /// A symbol with the point's number for #1.
    Formula ofPoint(QStringView source, int point) const {
        return tex(source, {pointNumber(point)}).about(Subject::point(focus_.userPoint(point)));
    }

    Formula valueSymbol(int point) const {
        return tex(u"\\hat{\\mathbf{w}}^\\top #1", {ofPoint(u"\\hat{\\mathbf{x}}_{#1}", point)});
    }

    Formula mistakeSet(const Mistakes& mistakes) const {
        constexpr int mostListed = 6;
        if (mistakes.points.empty()) {
            return tex(u"M = \\emptyset");
        }
        std::vector<Formula> members;
        for (const int point : std::span(mistakes.points).first(std::min(mistakes.count(), mostListed))) {
            members.push_back(pointNumber(point));
        }
        if (mistakes.count() <= mostListed) {
            return tex(u"M = \\{#1\\}", {joined(members, tex(u","))});
        }
        return tex(u"M = \\{#1, \\ldots\\}, \\quad |M| = #2",
                   {joined(members, tex(u",")), integer(mistakes.count())});
    }

    Equation lossOf(int machine, const Augmented& weights, const Mistakes& mistakes) const {
        const int listed = mistakes.count() <= 4 ? mistakes.count() : 3;
        std::vector<Formula> terms;
        double rest = mistakes.loss;
        for (const int point : std::span(mistakes.points).first(listed)) {
            const double share =
                readPoint(focus_.set, machine, weights, focus_.set.inputsOf(point), focus_.set.classOf(point))
                    .share;
            terms.push_back(number(share).about(Subject::point(focus_.userPoint(point))));
            rest -= share;
        }
        if (listed < mistakes.count()) {
            terms.push_back(otherTerms(number(rest), mistakes.count() - listed));
        }
        return {
            tex(u"L = \\sum_{i \\in M} (\\hat{y}_i - y_i) \\, \\hat{\\mathbf{w}}^\\top \\hat{\\mathbf{x}}_i"),
            sumOf(terms), mistakes.loss};
    }

    void addSpaceNote(Card& card) const {
        if (focus_.frame.scene.calibration.standardised) {
            card.blocks.emplace_back(Paragraph{
                words(focus_.inPlane() ? tr("Coordinates are standardised, unlike those on the axes.")
                                       : tr("Inputs that are numbers are standardised."))});
        }
    }

    /// "x₃: root = curly, x₇: density". Two inputs have their names on the axes.
    void addNames(Card& card, const std::vector<int>& inputs) const {
        if (focus_.inPlane()) {
            return;
        }
        const Dataset& data = focus_.frame.scene.data;
        const Encoder coding = data.encoder();
        std::vector<Formula> named;
        for (const int input : inputs) {
            if (const QString name = data.inputName(coding.inputs()[input]); !name.isEmpty()) {
                named.push_back(words(tr("%1: %2"), {inputSymbol(input), words(name)}));
            }
        }
        if (!named.empty()) {
            card.blocks.emplace_back(Paragraph{joined(named, words(QStringLiteral(" · ")))});
        }
    }

    Paragraph targets(int machine) const {
        return {words(tr("%1 has %2; all other points have %3."),
                      {words(focus_.positiveTitle(machine)), tex(u"y = 1"), tex(u"y = 0")})};
    }

    Card start() const {
        Card card{tr("The start")};
        card.blocks = {targets(focus_.index),
                       Paragraph{words(tr("A dummy input of 1 makes the bias one more weight."))},
                       tex(u"\\hat{\\mathbf{x}} = #1",
                           {augmentedInputSymbols(focus_.set.inputCount(), focus_.set.features())}),
                       tex(u"\\hat{\\mathbf{w}} = (\\mathbf{w}, b) = #1",
                           {longVector(focus_.machine().weights, 3, mostEntries)}),
                       tex(u"\\hat{y} = \\sgn(\\hat{\\mathbf{w}}^\\top \\hat{\\mathbf{x}})"),
                       Paragraph{words(tr("Here %1 is 1 from zero up, and otherwise 0."), {tex(u"\\sgn")})}};
        if (options_.onLine == PerceptronOptions::OnLine::Mistake) {
            card.blocks.back() =
                Paragraph{words(tr("Here %1 is 1 above zero and 0 below. A value of 0 is always a mistake."),
                                {tex(u"\\sgn")})};
        }
        if (!brief_) {
            addNames(card, shownTerms(withoutBias(focus_.machine().weights), mostInFull_));
        }
        addSpaceNote(card);
        return card;
    }

    Card loss() const {
        const PerceptronMachine& machine = focus_.machine();
        Card card{tr("The mistakes and their loss")};
        card.blocks = {mistakeSet(machine.mistakes), lossOf(focus_.index, machine.weights, machine.mistakes)};
        if (machine.mistakes.loss == 0 && machine.mistakes.count() > 0) {
            card.blocks.emplace_back(Paragraph{words(
                tr("%1 is not the goal: training ends only when %2 is empty."), {tex(u"L = 0"), tex(u"M")})});
        }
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

    Card given(const PerceptronStep& step) const {
        Card card = phaseCard(PerceptronPhase::Choose, tr("Given"));
        card.blocks = {
            tex(u"\\hat{\\mathbf{w}} = #1, \\quad \\eta = #2",
                {longVector(step.before, givenDigits, mostEntries), number(step.eta, givenDigits)})};
        for (const int k : brief_ ? shownTerms(withoutBias(step.change)) : std::vector<int>()) {
            card.blocks.emplace_back(
                tex(u"#1 = #2, \\quad #3 = #4", {weightSymbol(k), number(step.before[k], givenDigits),
                                                 inputSymbol(k), number(step.input[k], givenDigits)}));
        }
        return card;
    }

    Card choose(const PerceptronStep& step) const {
        Card card = phaseCard(PerceptronPhase::Choose, tr("Choose a mistake"));
        if (focus_.manyMachines()) {
            card.blocks.emplace_back(targets(step.machine));
        }
        card.blocks.emplace_back(mistakeSet(step.mistakesBefore));
        card.blocks.emplace_back(
            tex(u"#1 = #2, \\quad #3 = #4", {ofPoint(u"\\hat{\\mathbf{x}}_{#1}", step.point).accented(),
                                             longVector(step.input, 3, mostEntries),
                                             ofPoint(u"y_{#1}", step.point), integer(step.reading.target)}));
        addSpaceNote(card);
        return card;
    }

    /// w₁ · x₁ + w₂ · x₂ + … + b, in numbers.
    void addWeightedSum(Card& card, const PerceptronStep& step) const {
        std::vector<double> products(focus_.set.featureCount());
        std::ranges::transform(withoutBias(step.before), step.input, products.begin(), std::multiplies());
        const auto term = [&](int k) {
            return tex(u"#1 \\cdot #2", {number(step.before[k]), number(step.input[k])});
        };
        card.blocks.emplace_back(Equation(
            valueSymbol(step.point),
            sumOf({longSum(products, term, mostInFull_), number(step.before.back())}), step.reading.value));
        if (brief_) {
            std::vector<Formula> largest;
            for (const int k : shownTerms(products)) {
                largest.push_back(joined({weightSymbol(k), inputSymbol(k)}));
            }
            card.blocks.emplace_back(
                Paragraph{words(tr("The largest terms are written out: %1."), {joined(largest, tex(u","))})});
        }
    }

    Card predict(const PerceptronStep& step) const {
        const PerceptronReading& reading = step.reading;
        const Formula predicted = ofPoint(u"\\hat{y}_{#1}", step.point);
        Card card = phaseCard(PerceptronPhase::Predict, tr("Predict"));
        addWeightedSum(card, step);
        if (reading.value == 0 && options_.onLine == PerceptronOptions::OnLine::Mistake) {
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
            const Formula norm = focus_.straight() && !brief_
                                     ? tex(u"\\|#1\\|", {numbers(withoutBias(step.before))})
                                     : number(reading.normalLength);
            card.blocks.emplace_back(
                Equation(tex(u"d = \\frac{|#1|}{\\|\\mathbf{w}\\|}", {valueSymbol(step.point)}),
                         tex(u"\\frac{|#1|}{#2}", {number(reading.value), norm}), *reading.distance));
            if (!focus_.straight()) {
                card.blocks.emplace_back(
                    Paragraph{words(tr("This is a distance in feature space, not in the plot."))});
            }
        } else {
            card.blocks.emplace_back(
                Paragraph{words(focus_.inPlane() ? tr("With %1 there is no line, and so no distance.")
                                                 : tr("With %1 there is no boundary, and so no distance."),
                                {tex(u"\\mathbf{w} = 0")})});
        }
        card.blocks.emplace_back(
            Equation(tex(u"(#1 - #2) \\, #3", {ofPoint(u"\\hat{y}_{#1}", step.point),
                                               ofPoint(u"y_{#1}", step.point), valueSymbol(step.point)}),
                     tex(u"(#1 - #2) \\cdot #3",
                         {number(reading.prediction), integer(reading.target), number(reading.value)}),
                     reading.share));
        card.blocks.emplace_back(lossOf(step.machine, step.before, step.mistakesBefore));
        return card;
    }

    Card update(const PerceptronStep& step) const {
        const bool upright = focus_.set.featureCount() > 2; // Long vectors are easier to add side by side.
        const std::vector<int> shown = shownTerms(withoutBias(step.change), mostInFull_);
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
        if (brief_) {
            card.blocks = {
                tex(u"#1, \\quad #2", {changeRule, updateRule}),
                Paragraph{words(tr("Here are the bias and the %1 of the %L2 weights that change most.")
                                    .arg(shown.size())
                                    .arg(focus_.set.featureCount()))}};
            changeRule = weightColumn(shown, tex(u"\\Delta")).accented();
            updateRule = tex(u"#1_{\\mathrm{new}}", {weightColumn(shown, {})});
        }
        card.blocks.emplace_back(Equation(changeRule,
                                          tex(u"#1 \\cdot (#2 - #3) \\cdot #4",
                                              {number(step.eta), integer(step.reading.target),
                                               number(step.reading.prediction), entries(step.input, brief_)}),
                                          entries(step.change, brief_)));
        card.blocks.emplace_back(Equation(
            updateRule, tex(u"#1 + #2", {entries(step.before, upright), entries(step.change, upright)}),
            entries(step.after, upright)));
        if (brief_) {
            addNames(card, shown);
        }
        return card;
    }

    Card result() const {
        const Augmented& weights = focus_.machine().weights;
        const std::vector<int> shown = shownTerms(withoutBias(weights), mostInFull_);
        std::vector<Formula> terms(shown.size());
        std::ranges::transform(shown, terms.begin(), [&](int k) {
            return multiple(weights[k], symbolOf(k, focus_.set.features()), 4);
        });
        if (brief_) {
            terms.push_back(tex(u"\\cdots"));
        }
        terms.push_back(number(weights.back(), 4));
        Card card{focus_.manyMachines() ? tr("%1 against the rest").arg(focus_.positiveTitle(focus_.index))
                                        : tr("The final boundary")};
        card.blocks = {tex(u"#1 = 0", {sumOf(terms, mostEntries)})};
        if (brief_) {
            card.blocks.emplace_back(Paragraph{words(tr("These are the %1 largest of the %L2 weights.")
                                                         .arg(shown.size())
                                                         .arg(focus_.set.featureCount()))});
        }
        addNames(card, shown);
        if (focus_.manyMachines()) {
            card.blocks.emplace_back(
                Paragraph{words(tr("A position goes to the class whose machine gives the largest value."))});
        }
        addSpaceNote(card);
        return card;
    }

    const PerceptronFocus& focus_;
    const PerceptronOptions& options_;
    bool brief_; ///< Sums show only their largest terms.
    int mostInFull_;
};

} // namespace

std::vector<Card> perceptronCards(const PerceptronFocus& focus) {
    return PerceptronCards(focus).cards();
}

Formula augmentedInputSymbols(int inputCount, ExtraFeatures extra) {
    const int count = inputCount + static_cast<int>(extra.count());
    std::vector<Formula> parts =
        elided(count, [extra](int k) { return symbolOf(k, extra); }, extra.any() ? count : mostInputsInFull);
    parts.push_back(integer(1));
    return tuple(parts);
}

} // namespace halfplane
