#include "ui/export/solution/score_section.h"

#include "ui/report/judgement.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

Card cardFor(Part part) {
    return {part == Part::HeldOut ? Solution::tr("Held-out points") : Solution::tr("The training points")};
}

Equation shareOf(const QString& name, int count, int total) {
    return {words(name), tex(u"#1 / #2", {integer(count), integer(total)}),
            static_cast<double>(count) / total};
}

Card confusionCard(const Frame& frame, Part part) {
    const Dataset& data = frame.scene.data;
    const Confusion counts = confusionOf(frame, part, frame.predicted);
    std::vector<int> labels = data.labelsInListOrder();
    std::erase_if(labels, [&](int label) {
        return counts.countOf(label) == 0 && std::ranges::count(frame.problem->labels, label) == 0;
    });
    CardTable table{{Formula()}};
    for (const int actual : labels) {
        table.header.push_back(words(data.classTitle(actual)));
        std::vector<Formula>& cells = table.rows.emplace_back(1, table.header.back());
        for (const int predicted : labels) {
            cells.push_back(integer(counts.count(actual, predicted)));
        }
    }

    Card card = cardFor(part);
    card.blocks = {table, shareOf(Solution::tr("accuracy"), counts.right(), counts.total())};
    return card;
}

Card insideCard(const Frame& frame, Part part) {
    Card card = cardFor(part);
    card.blocks = {
        shareOf(Solution::tr("share inside"), insideCount(frame, part), samplesOf(frame, part).size())};
    return card;
}

double sumOfSquares(const std::vector<double>& values, double centre = 0) {
    return std::accumulate(values.begin(), values.end(), 0.0, [centre](double sum, double value) {
        return sum + (value - centre) * (value - centre);
    });
}

Card fitCard(const Frame& frame, Part part) {
    const FitScore& score = fitOf(frame, part);
    const Samples& samples = samplesOf(frame, part);
    const Formula missed = number(sumOfSquares(score.residuals));
    Card card = cardFor(part);
    card.blocks.emplace_back(
        Equation(tex(u"#1 = \\sqrt{\\frac{\\sum_i r_i^2}{m}}", {words(QStringLiteral("RMSE"))}),
                 tex(u"\\sqrt{\\frac{#1}{#2}}", {missed, integer(samples.size())}), score.rmse));
    if (score.rSquared) {
        std::vector<double> targets(samples.values.size());
        std::ranges::transform(samples.values, targets.begin(),
                               [&](double value) { return frame.problem->target.toData(value); });
        const double mean = std::reduce(targets.begin(), targets.end()) / samples.size();
        card.blocks.emplace_back(Equation(
            tex(u"R^2 = 1 - \\frac{\\sum_i r_i^2}{\\sum_i (y_i - \\bar{y})^2}"),
            tex(u"1 - \\frac{#1}{#2}", {missed, number(sumOfSquares(targets, mean))}), *score.rSquared));
    }
    return card;
}

Handout::Section sectionOf(const Frame& frame, const QString& heading, const QString& sentence,
                           Card (*cardOf)(const Frame&, Part)) {
    Handout::Section section{heading.arg(frame.step)};
    if (!sentence.isEmpty()) {
        section.text = {Paragraph{words(sentence)}};
    }
    for (const Part part : partsOf(frame)) {
        section.cards.push_back(cardOf(frame, part));
    }
    return section;
}

} // namespace

Handout::Section scoreSection(const Frame& frame) {
    if (frame.fits()) {
        return sectionOf(
            frame, Solution::tr("The fit at step %L1"),
            Solution::tr("A residual r is the target less the prediction, in the target's own units."),
            fitCard);
    }
    if (frame.answer == Answer::Inside) {
        return sectionOf(frame, Solution::tr("Points inside at step %L1"), {}, insideCard);
    }
    return sectionOf(frame, Solution::tr("Accuracy at step %L1"),
                     Solution::tr("Rows are true classes; columns are predictions."), confusionCard);
}

} // namespace halfplane
