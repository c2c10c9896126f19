#include "ui/explain/long_sum.h"
#include "ui/export/handout/drawings.h"
#include "ui/export/homework/assignment.h"
#include "ui/export/homework/given_points.h"
#include "ui/export/solution/solution.h"
#include "ui/export/solution/statement.h"
#include "ui/models/perceptron/card_parts.h"

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

class PerceptronAssignment {
    Q_DECLARE_TR_FUNCTIONS(PerceptronAssignment)

public:
    explicit PerceptronAssignment(Stretch steps)
        : steps_(steps), first_(*steps.front().frame, steps.front().view), set_(first_.set),
          machine_(first_.step->machine), whole_(set_.featureCount() <= mostGivenInputs),
          listsAll_(set_.size() <= Assignment::mostListedPoints),
          earlier_(first_.modelBefore().machines()[machine_].updates),
          asksPoint_(whole_ && listsAll_ && earlier_ == 0 &&
                     first_.model.options().order == PerceptronOptions::Order::Cyclic) {}

    Assignment make() const {
        Assignment problem{{first_.dual() ? tr("The perceptron's dual form") : tr("The perceptron")}};
        problem.state = weights(first_.step->before, earlier_, givenDigits);
        problem.statement.text = text(problem.state);
        problem.statement.cards = {givenPoints(first_.frame, points(problem.state))};
        if (listsAll_ && !first_.frame.scene.calibration.standardised) {
            problem.statement.figure = pointsDrawing(first_.frame.scene);
        }
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            ask(problem, steps_[index], earlier_ + static_cast<Step>(index) + 1);
        }
        return problem;
    }

private:
    /// Of many inputs, the first few.
    std::span<const double> shown(std::span<const double> entries) const {
        return entries.first(whole_ ? set_.featureCount() : 3);
    }

    /// After so many updates.
    std::vector<Assignment::Result> weights(const Augmented& all, Step count, int digits) const {
        return {
            {tex(u"\\mathbf{w}^{(#1)}", {integer(count)}), longVector(shown(all), digits, mostGivenInputs)},
            {tex(u"b^{(#1)}", {integer(count)}), number(all.back(), digits)}};
    }

    Formula alphaSymbol(int point) const {
        return tex(u"\\alpha_{#1}", {pointNumberOf(first_.frame, point)});
    }

    std::vector<Block> text(const std::vector<Assignment::Result>& start) const {
        std::vector<Block> blocks = Statement::perceptronRules(first_, machine_);
        const Formula eta = tex(u"\\eta = #1", {number(first_.step->eta, givenDigits)});
        blocks.emplace_back(Paragraph{words(
            tr("Start from %1 and %2, with the learning rate %3. Each update goes on from the one before."),
            {start[0].line(), start[1].line(), eta})});
        if (asksPoint_) {
            blocks.emplace_back(Paragraph{words(
                tr("Go round the points in their order, from the first, and update at each mistake."))});
        }
        if (!first_.straight()) {
            const auto symbol = [this](int k) { return PerceptronCardParts::symbolOf(k, set_.features()); };
            blocks.emplace_back(Paragraph{words(
                tr("A point has extra features: %1."),
                {tex(u"\\mathbf{x} = #1", {tuple(elided(set_.featureCount(), symbol, mostGivenInputs))})})});
        }
        if (!whole_) {
            blocks.emplace_back(Paragraph{
                words(tr("Of the %L1 inputs and their weights, only the first three are given and asked for.")
                          .arg(set_.featureCount()))});
        }
        return blocks;
    }

    CardTable points(std::vector<Assignment::Result>& state) const {
        std::set<int> listed;
        for (const Showing& step : steps_) {
            listed.insert(PerceptronFocus(*step.frame).step->point);
        }
        for (int point = 0; listsAll_ && point < set_.size(); ++point) {
            listed.insert(point);
        }
        CardTable table{{tex(u"i"), tex(u"\\mathbf{x}_i"), tex(u"y_i")}};
        if (first_.dual()) {
            table.header.push_back(tex(u"\\alpha_i"));
        }
        for (const int point : listed) {
            table.rows.push_back({pointNumberOf(first_.frame, point),
                                  givenVector(shown(set_.featuresOf(point))),
                                  integer(first_.signedLabels() ? set_.signedTarget(machine_, point)
                                                                : set_.target(machine_, point))});
            if (first_.dual()) {
                const Formula alpha =
                    number(first_.modelBefore().machines()[machine_].alpha[point], givenDigits);
                table.rows.back().push_back(alpha);
                state.push_back({alphaSymbol(point), alpha});
            }
        }
        return table;
    }

    void ask(Assignment& problem, const Showing& showing, Step count) const {
        const PerceptronStep& step = *PerceptronFocus(*showing.frame).step;
        const Formula point = pointNumberOf(first_.frame, step.point);
        const Formula i = asksPoint_ ? tex(u"i") : point;
        std::vector<Assignment::Result> results;
        if (asksPoint_) {
            results.push_back({i, point});
        }
        if (whole_ && first_.signedLabels()) {
            results.push_back({tex(u"y_{#1} (\\mathbf{w} \\cdot \\mathbf{x}_{#1} + b)", {i}),
                               number(step.reading.functionalMargin(), Assignment::digits)});
        } else if (whole_) {
            results.push_back({tex(u"\\mathbf{w}^\\top \\mathbf{x}_{#1} + b", {i}),
                               number(step.reading.value, Assignment::digits)});
        }
        if (step.dual) {
            results.push_back({asksPoint_ ? tex(u"\\alpha_i") : alphaSymbol(step.point),
                               number(step.dual->alphaAfter, Assignment::digits)});
        }
        std::ranges::copy(weights(step.after, count, Assignment::digits), std::back_inserter(results));
        QString prompt = tr("Update %1 is on point %2, which is a mistake. Find the new weights.");
        if (whole_) {
            prompt = asksPoint_ ? tr("Update %1: find the next mistake, show that it is one, and update.")
                                : tr("Update %1 is on point %2. Show that it is a mistake, and update.");
        }
        std::vector<Card> cards = Solution::updateCards(showing);
        std::erase_if(
            cards, [](const Card& card) { return card.phase == static_cast<int>(PerceptronPhase::Measure); });
        problem.ask(words(prompt, {integer(count), point}), results, cards);
    }

    Stretch steps_;
    PerceptronFocus first_;
    const PerceptronSet& set_;
    int machine_;
    bool whole_; ///< Every input can be listed.
    bool listsAll_;
    Step earlier_; ///< The machine's updates before these.
    bool asksPoint_;
};

} // namespace

std::vector<Assignment> perceptronAssignments(Stretch steps) {
    std::vector<Assignment> problems;
    for (const auto& own :
         byMachine(steps, [](const Frame& frame) { return PerceptronFocus(frame).step->machine; })) {
        problems.push_back(PerceptronAssignment(own).make());
    }
    return problems;
}

} // namespace halfplane
