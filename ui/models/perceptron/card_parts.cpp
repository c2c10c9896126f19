#include "ui/models/perceptron/card_parts.h"

#include "ui/explain/feature_names.h"
#include "ui/explain/long_sum.h"

namespace halfplane {
namespace {

/// Each wₖ xₖ.
std::vector<double> productsOf(const PerceptronStep& step) {
    std::vector<double> products(step.before.size() - 1);
    std::ranges::transform(PerceptronCardParts::withoutBias(step.before), step.input, products.begin(),
                           std::multiplies());
    return products;
}

} // namespace

PerceptronCardParts::PerceptronCardParts(const PerceptronFocus& shown)
    : focus(shown), options(shown.model.options()), brief(shown.set.inputCount() > mostInputsInFull),
      mostInFull(brief ? mostInputsInFull : shown.set.featureCount()) {}

Formula PerceptronCardParts::symbolOf(int index, ExtraFeatures extra) {
    return extra.any() ? featureSymbol(inputFeatures(extra)[index]) : inputSymbol(index);
}

Formula PerceptronCardParts::numbers(std::span<const double> values, bool upright) {
    std::vector<Formula> parts(values.size());
    std::ranges::transform(values, parts.begin(), [](double value) { return number(value); });
    return upright ? column(parts) : tuple(parts);
}

Augmented PerceptronCardParts::picked(const Augmented& entries, const std::vector<int>& indices) {
    Augmented some(indices.size() + 1, entries.back());
    std::ranges::transform(indices, some.begin(), [&](int k) { return entries[k]; });
    return some;
}

Formula PerceptronCardParts::weightSymbol(int index) {
    return tex(u"w_{#1}", {integer(index + 1)});
}

Card PerceptronCardParts::phaseCard(PerceptronPhase phase, const QString& title,
                                    const QString& equationNumber) {
    constexpr std::array topics{"choose", "predict", "measure", "update"};
    return {title, equationNumber, static_cast<int>(phase), {}, topics.at(static_cast<std::size_t>(phase))};
}

Formula PerceptronCardParts::pointNumber(int point) const {
    return integer(focus.userPoint(point) + 1).about(Subject::point(focus.userPoint(point)));
}

Formula PerceptronCardParts::ofPoint(QStringView source, int point) const {
    return tex(source, {pointNumber(point)}).about(Subject::point(focus.userPoint(point)));
}

Formula PerceptronCardParts::mistakeSet(const Mistakes& mistakes) const {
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

Equation PerceptronCardParts::lossOf(const Formula& symbols, int machine, const Augmented& weights,
                                     const Mistakes& mistakes) const {
    const int listed = mistakes.count() <= 4 ? mistakes.count() : 3;
    std::vector<Formula> terms;
    double rest = mistakes.loss;
    for (const int point : std::span(mistakes.points).first(listed)) {
        const double share =
            readPoint(focus.set, machine, weights, focus.set.inputsOf(point), focus.set.classOf(point)).share;
        terms.push_back(number(share).about(Subject::point(focus.userPoint(point))));
        rest -= share;
    }
    if (listed < mistakes.count()) {
        terms.push_back(otherTerms(number(rest), mistakes.count() - listed));
    }
    return {symbols, sumOf(terms), mistakes.loss};
}

Card PerceptronCardParts::mistakesAndLoss(const Formula& lossSymbols) const {
    const PerceptronMachine& machine = focus.machine();
    Card card{.title = tr("The mistakes and their loss"), .topic = "loss"};
    card.blocks = {mistakeSet(machine.mistakes),
                   lossOf(lossSymbols, focus.index, machine.weights, machine.mistakes)};
    if (machine.mistakes.loss == 0 && machine.mistakes.count() > 0) {
        card.blocks.emplace_back(Paragraph{words(
            tr("%1 is not the goal: training ends only when %2 is empty."), {tex(u"L = 0"), tex(u"M")})});
    }
    return card;
}

void PerceptronCardParts::addSpaceNote(Card& card) const {
    if (focus.frame.scene.calibration.standardised) {
        card.blocks.emplace_back(
            Paragraph{words(focus.inPlane() ? tr("Coordinates are standardised, unlike those on the axes.")
                                            : tr("Inputs that are numbers are standardised."))});
    }
}

void PerceptronCardParts::addNames(Card& card, const std::vector<int>& inputs) const {
    if (focus.inPlane()) {
        return;
    }
    const Dataset& data = focus.frame.scene.data;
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

Paragraph PerceptronCardParts::targets(int machine) const {
    return {words(tr("%1 has %2; all other points have %3."),
                  {words(focus.positiveTitle(machine)), tex(u"y = 1"),
                   tex(focus.signedLabels() ? u"y = -1" : u"y = 0")})};
}

void PerceptronCardParts::addInputNotes(Card& card) const {
    if (!brief) {
        addNames(card, shownTerms(withoutBias(focus.machine().weights), mostInFull));
    }
    addSpaceNote(card);
}

Card PerceptronCardParts::choice(const PerceptronStep& step, const Formula& point) const {
    Card card = phaseCard(PerceptronPhase::Choose, tr("Choose a mistake"));
    if (focus.manyMachines()) {
        card.blocks.emplace_back(targets(step.machine));
    }
    card.blocks.emplace_back(mistakeSet(step.mistakesBefore));
    card.blocks.emplace_back(point);
    card.gist = point;
    addSpaceNote(card);
    return card;
}

Formula PerceptronCardParts::weightedSum(const PerceptronStep& step) const {
    const auto term = [&](int k) {
        return tex(u"#1 \\cdot #2", {number(step.before[k]), number(step.input[k])});
    };
    return sumOf({longSum(productsOf(step), term, mostInFull), number(step.before.back())});
}

void PerceptronCardParts::addLargestTerms(Card& card, const PerceptronStep& step) const {
    if (!brief) {
        return;
    }
    const std::vector<int> shown = shownTerms(productsOf(step));
    std::vector<Formula> largest(shown.size());
    std::ranges::transform(shown, largest.begin(),
                           [](int k) { return joined({weightSymbol(k), inputSymbol(k)}); });
    card.blocks.emplace_back(
        Paragraph{words(tr("The largest terms are written out: %1."), {joined(largest, tex(u","))})});
}

Formula PerceptronCardParts::normalLength(const PerceptronStep& step) const {
    return focus.straight() && !brief ? tex(u"\\|#1\\|", {numbers(withoutBias(step.before))})
                                      : number(step.reading.normalLength);
}

void PerceptronCardParts::addDistanceNote(Card& card, const PerceptronStep& step) const {
    if (!step.reading.distance) {
        card.blocks.emplace_back(
            Paragraph{words(focus.inPlane() ? tr("With %1 there is no line, and so no distance.")
                                            : tr("With %1 there is no boundary, and so no distance."),
                            {tex(u"\\mathbf{w} = 0")})});
    } else if (!focus.straight()) {
        card.blocks.emplace_back(
            Paragraph{words(tr("This is a distance in feature space, not in the plot."))});
    }
}

Paragraph PerceptronCardParts::largestChanges(std::size_t count) const {
    return {words(tr("Here are the bias and the %1 of the %L2 weights that change most.")
                      .arg(count)
                      .arg(focus.set.featureCount()))};
}

Card PerceptronCardParts::result() const {
    const Augmented& weights = focus.machine().answer();
    const std::vector<int> shown = shownTerms(withoutBias(weights), mostInFull);
    std::vector<Formula> terms(shown.size());
    std::ranges::transform(shown, terms.begin(),
                           [&](int k) { return multiple(weights[k], symbolOf(k, focus.set.features()), 4); });
    if (brief) {
        terms.push_back(tex(u"\\cdots"));
    }
    terms.push_back(number(weights.back(), 4));
    Card card{focus.manyMachines() ? tr("%1 against the rest").arg(focus.positiveTitle(focus.index))
                                   : tr("The final boundary")};
    card.blocks = {tex(u"#1 = 0", {sumOf(terms, mostEntries)})};
    if (focus.machine().pocket) {
        card.blocks.emplace_back(Paragraph{words(tr("These are the weights in the pocket."))});
    }
    if (brief) {
        card.blocks.emplace_back(Paragraph{words(tr("These are the %1 largest of the %L2 weights.")
                                                     .arg(shown.size())
                                                     .arg(focus.set.featureCount()))});
    }
    addNames(card, shown);
    if (focus.manyMachines()) {
        card.blocks.emplace_back(
            Paragraph{words(tr("A position goes to the class whose machine gives the largest value."))});
    }
    addSpaceNote(card);
    return card;
}

} // namespace halfplane
