#include "ui/export/handout/drawings.h"
#include "ui/export/homework/assignment.h"
#include "ui/export/homework/given_points.h"
#include "ui/export/solution/solution.h"
#include "ui/export/solution/statement.h"
#include "ui/export/solution/svm_optimum.h"
#include "ui/models/svm/focus.h"

#include <set>

namespace halfplane {
namespace {

constexpr int mostPointsByHand = 8;

class SmoAssignment {
    Q_DECLARE_TR_FUNCTIONS(SmoAssignment)

public:
    explicit SmoAssignment(Stretch steps)
        : steps_(steps), first_(*steps.front().frame), start_(first_.before()), dual_(start_.problem()),
          regression_(dual_.is(Formulation::Regression)), whole_(dual_.inputCount() <= mostGivenInputs) {
        for (const Showing& step : steps) {
            const PairMove& move = SvmFrame(*step.frame).step->move;
            involved_.insert({move.i.index, move.j.index});
        }
    }

    Assignment make() const {
        Assignment problem{{tr("Steps of SMO"), Statement::svmRules(first_.frame, dual_)}};
        std::vector<Block>& text = problem.statement.text;
        if (regression_) {
            text.emplace_back(Paragraph{words(
                tr("Each point has two multipliers %1: %2 with the sign %3, and %4 with %5."),
                {tex(u"\\beta"), tex(u"\\hat{\\alpha}"), tex(u"z = +1"), tex(u"\\alpha"), tex(u"z = -1")})});
        }
        text.emplace_back(Paragraph{words(
            tr("The table has the multipliers and errors before the first update. An update adds %1 to each "
               "%2; what it adds to %3 cancels in every difference."),
            {inOwnLetters(u"\\Delta \\alpha_i y_i K_{is} + \\Delta \\alpha_j y_j K_{js}"), tex(u"E_s"),
             tex(u"b")})});
        problem.statement.cards = {givenPoints(first_.frame, points(problem.state))};
        if (!whole_) {
            problem.statement.cards.push_back(kernelValues());
        }
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            ask(problem, steps_[index], static_cast<int>(index) + 1);
        }
        return problem;
    }

private:
    /// As on the cards, where a regression needs α and y for other things.
    Formula inOwnLetters(QStringView source) const {
        return regression_ ? tex(source.toString().replace("\\alpha", "\\beta").replace('y', 'z'))
                           : tex(source);
    }

    Formula pointOf(int i) const { return integer(first_.userPoint(start_, i) + 1); }

    Formula multiplier(int i) const {
        return tex(regression_ && dual_.y[i] > 0 ? u"\\hat{\\alpha}_{#1}" : u"\\alpha_{#1}", {pointOf(i)});
    }

    CardTable points(std::vector<Assignment::Result>& state) const {
        CardTable table{{tex(u"s"), inOwnLetters(u"y_s"), words(tr("multiplier")), tex(u"E_s")}};
        if (whole_) {
            table.header.insert(table.header.begin() + 1, tex(u"\\mathbf{x}_s"));
        }
        for (const int s : involved_) {
            state.push_back({multiplier(s), number(start_.alpha()[s], givenDigits)});
            const double error = start_.summary().b - start_.biasFrom(s);
            std::vector<Formula>& cells = table.rows.emplace_back(
                std::vector{pointOf(s), number(dual_.y[s]), state.back().line(),
                            number(std::abs(error) < 1e-13 ? 0 : error, givenDigits)});
            if (whole_) {
                cells.insert(cells.begin() + 1, givenVector(dual_.x(s)));
            }
        }
        return table;
    }

    /// In place of coordinates that are too many to list: all that the updates need.
    Card kernelValues() const {
        std::set<std::pair<int, int>> needed;
        std::set<int> moved;
        for (const Showing& step : steps_) {
            const PairMove& move = SvmFrame(*step.frame).step->move;
            moved.insert({move.i.index, move.j.index});
            for (const int s : moved) {
                needed.insert({std::minmax(s, move.i.index), std::minmax(s, move.j.index)});
            }
        }
        CardTable table;
        for (const auto& [s, t] : needed) {
            if (table.rows.empty() || table.rows.back().size() == 2) {
                table.rows.emplace_back();
            }
            table.rows.back().push_back(
                tex(u"K_{#1,#2} = #3",
                    {pointOf(s), pointOf(t), number(dual_.kernel(dual_.x(s), dual_.x(t)), givenDigits)}));
        }
        return {tr("Kernel values"), {}, Card::noPhase, {table}};
    }

    void ask(Assignment& problem, const Showing& showing, int count) const {
        const PairMove& move = SvmFrame(*showing.frame).step->move;
        const auto value = [](double result) { return number(result, Assignment::digits); };
        std::vector<Card> cards = Solution::updateCards(showing);
        std::erase_if(cards,
                      [](const Card& card) { return card.phase == static_cast<int>(SmoPhase::Update); });
        std::vector<Assignment::Result> line{{tex(u"E_j - E_i"), value(move.violation())},
                                             {tex(u"\\eta"), value(move.eta)}};
        if (whole_) {
            line.insert(line.begin() + 1, {tex(u"K_{ij}"), value(move.kij)});
        }
        problem.ask(
            words(tr("Update %1 moves %2 as %3 and %4 as %5. Find the gap between their errors, and the "
                     "curvature %6."),
                  {integer(count), multiplier(move.i.index), tex(u"i"), multiplier(move.j.index), tex(u"j"),
                   tex(u"\\eta = K_{ii} + K_{jj} - 2 K_{ij}")}),
            line, cards);
        const auto bound = [&](double end) { return std::isinf(end) ? tex(u"\\infty") : value(end); };
        problem.ask(
            words(tr("Find the interval %1 in which %2 must stay, and both multipliers after the update."),
                  {tex(u"[L, H]"), multiplier(move.j.index)}),
            {{tex(u"L"), bound(move.low)},
             {tex(u"H"), bound(move.high)},
             {multiplier(move.j.index), bound(move.newAlphaJ)},
             {multiplier(move.i.index), bound(move.newAlphaI)}},
            cards);
    }

    Stretch steps_;
    SvmFocus first_;
    const Machine& start_;
    const MachineProblem& dual_;
    bool regression_;
    bool whole_; ///< Every input can be listed.
    std::set<int> involved_;
};

struct MarginAssignment {
    Q_DECLARE_TR_FUNCTIONS(MarginAssignment)

public:
    static Assignment of(const Frame& start, const SvmOptimum& optimum) {
        const MachineProblem& dual = optimum.machine().problem();
        Assignment problem{{tr("The widest margin"), Statement::svmRules(start, dual)}};
        CardTable table{{tex(u"i"), tex(u"\\mathbf{x}_i"), tex(u"y_i")}};
        std::vector<Assignment::Result> multipliers;
        for (int i = 0; i < dual.size(); ++i) {
            table.rows.push_back({optimum.pointNumber(i), givenVector(dual.x(i)), number(dual.y[i])});
            multipliers.push_back({tex(u"\\alpha_{#1}", {optimum.pointNumber(i)}), optimum.alpha(i)});
        }
        problem.statement.cards = {givenPoints(start, table)};
        if (!start.scene.calibration.standardised) {
            problem.statement.figure = pointsDrawing(start.scene);
        }
        problem.parts = {{words(tr("Find the boundary %1 with the widest margin, and the margin's width."),
                                {tex(u"\\mathbf{w}^\\top \\mathbf{x} + b = 0")}),
                          {{tex(u"\\mathbf{w}"), optimum.w()},
                           {tex(u"b"), optimum.b()},
                           {tex(u"2 / \\|\\mathbf{w}\\|"), optimum.marginWidth()}}}};
        if (optimum.alphaIsUnique()) {
            problem.parts.insert(problem.parts.begin(),
                                 {words(tr("Which points are the support vectors?")),
                                  {{tex(u"S"), tex(u"\\{#1\\}", {optimum.supportNumbers()})}}});
            problem.parts.push_back(
                {words(tr("Find the multipliers of the dual problem, and check the KKT conditions.")),
                 multipliers});
        }
        problem.solution = optimum.section(Solution::tr("Solution"));
        return problem;
    }
};

} // namespace

std::vector<Assignment> smoAssignments(Stretch steps) {
    std::vector<Assignment> problems;
    for (const auto& own :
         byMachine(steps, [](const Frame& frame) { return SvmFrame(frame).step->machine; })) {
        problems.push_back(SmoAssignment(own).make());
    }
    return problems;
}

std::optional<Assignment> marginAssignment(RunWalk& run, const ExportProgress& progress) {
    const FramePtr start = run.at({0}).frame;
    if (start->scene.model.kind != "svm" || start->problem->training.size() > mostPointsByHand ||
        start->problem->inputCount() > 2 || !SvmFrame(*start).linear()) {
        return std::nullopt;
    }
    const std::vector<SvmOptimum> optima = SvmOptimum::allOf(run.at({Position::end}), progress);
    if (optima.size() != 1 || optima.front().hasSlack() || optima.front().marginWidth().empty()) {
        return std::nullopt;
    }
    return MarginAssignment::of(*start, optima.front());
}

} // namespace halfplane
