#include "ui/explain/long_sum.h"
#include "ui/export/homework/assignment.h"
#include "ui/export/homework/given_points.h"
#include "ui/export/solution/solution.h"
#include "ui/export/solution/statement.h"
#include "ui/report/rbf_frame.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int askedUnits = 4;

class RbfAssignment {
    Q_DECLARE_TR_FUNCTIONS(RbfAssignment)

public:
    explicit RbfAssignment(const Showing& showing)
        : showing_(showing), frame_(*showing.frame), points_(frame_.problem->training.inputs),
          whole_(points_.columns() <= mostGivenInputs) {}

    Assignment of(const rbf::ClusterStep& round, bool asksChanges) const {
        Assignment problem{{tr("Placing an RBF network's centres")}};
        if (!whole_) {
            return sumsOf(round, std::move(problem));
        }
        const bool all = points_.rows() <= Assignment::mostListedPoints;
        CardTable points{{tex(u"k"), tex(u"\\mathbf{x}_k")}};
        std::vector<Assignment::Result> nearest;
        for (int row = 0; row < (all ? points_.rows() : askedUnits); ++row) {
            points.rows.push_back({pointNumberOf(frame_, row), givenVector(points_.row(row))});
            nearest.push_back(
                {tex(u"\\lambda_{#1}", {pointNumberOf(frame_, row)}), integer(round.nearest[row] + 1)});
        }
        CardTable centres{{tex(u"i"), tex(u"\\mathbf{c}_i")}};
        std::vector<Assignment::Result> means;
        for (int i = 0; i < round.before.rows(); ++i) {
            centres.rows.push_back({integer(i + 1), givenVector(round.before.row(i))});
            if (!std::ranges::equal(round.before.row(i), round.after.row(i))) {
                means.push_back(
                    {centre(i), longVector(round.after.row(i), Assignment::digits, mostGivenInputs)});
            }
        }
        problem.statement.text = {Paragraph{words(tr("Make one round of k-means from these centres."))}};
        problem.statement.cards = {givenPoints(frame_, points),
                                   {tr("The centres"), {}, Card::noPhase, {centres}}};
        problem.ask(words(tr("Find the number %1 of each point's nearest centre; of equals, take the first."),
                          {tex(u"\\lambda_k")}),
                    nearest, {});
        if (all && asksChanges && !means.empty()) {
            problem.ask(words(tr("Move these centres to the means of their points.")), means, {});
        }
        return problem;
    }

    Assignment of(const rbf::DescentStep& step, bool asksChanges) const {
        const RbfTask& task = *RbfFrame(frame_).model.task;
        const std::vector<int> units = strongest(step.pass.responses);
        Assignment problem{{tr("An RBF network"), Statement::rbfRules(task)}};
        problem.statement.cards = {unitsOf(step, units)};
        const Formula target = tex(u"y = #1", {number(task.targets(step.row, 0), givenDigits)});
        const Formula bias = tex(u"b = #1", {number(step.before.biases[0], givenDigits)});
        problem.statement.text.emplace_back(Paragraph{
            whole_ ? words(tr("An output with the bias %1 should answer %2 at the point %3."),
                           {bias, target, tex(u"\\mathbf{x} = #1", {givenVector(points_.row(step.row))})})
                   : words(tr("An output with the bias %1 should answer %2 at a point."), {bias, target})});
        double rest = step.pass.outputs[0] - step.before.biases[0];
        std::vector<Assignment::Result> responses;
        std::vector<Assignment::Result> changes;
        for (const int i : units) {
            rest -= step.before.weights(0, i) * step.pass.responses[i];
            responses.push_back({tex(u"\\rho_{#1}", {integer(i + 1)}), value(step.pass.responses[i])});
            changes.push_back({tex(u"\\Delta w_{#1}", {integer(i + 1)}), value(step.weightChanges(0, i))});
        }
        if (std::ssize(units) < step.before.unitCount()) {
            problem.statement.text.emplace_back(
                Paragraph{words(tr("The units that are not listed add %1 to that output."),
                                {number(std::abs(rest) < 1e-13 ? 0 : rest, givenDigits)})});
        }
        responses.push_back({tex(u"\\varphi"), value(step.pass.outputs[0])});
        changes.push_back({tex(u"\\Delta b"), value(step.biasChanges[0])});
        const std::vector<Card> cards = Solution::updateCards(showing_);
        problem.ask(words(tr("Find the units' responses, and the output.")), responses, cards);
        if (asksChanges) {
            problem.ask(words(tr("By how much does one step of gradient descent change these?")), changes,
                        cards);
        }
        return problem;
    }

private:
    static Formula value(double result) { return number(result, Assignment::digits); }
    static Formula centre(int i) { return tex(u"\\mathbf{c}_{#1}", {integer(i + 1)}); }

    static std::vector<int> strongest(std::span<const double> responses) {
        return shownTerms(responses, std::ssize(responses) <= askedUnits ? askedUnits : askedUnits + 2);
    }

    /// With too many inputs to find the nearest centres by hand, only the means of the first input are asked.
    static Assignment sumsOf(const rbf::ClusterStep& round, Assignment problem) {
        CardTable table{{tex(u"i"), words(tr("points")), tex(u"\\sum x_1")}};
        std::vector<Assignment::Result> means;
        for (int i = 0; i < round.before.rows() && std::ssize(means) < askedUnits; ++i) {
            if (round.sizes[i] > 0) {
                table.rows.push_back(
                    {integer(i + 1), integer(round.sizes[i]), number(round.sums(i, 0), givenDigits)});
                means.push_back({tex(u"c_{#1,1}", {integer(i + 1)}), value(round.after(i, 0))});
            }
        }
        problem.statement.cards = {{tr("The points nearest to each centre"), {}, Card::noPhase, {table}}};
        problem.ask(words(tr("Where does k-means move each centre's first coordinate?")), means, {});
        return problem;
    }

    Card unitsOf(const rbf::DescentStep& step, const std::vector<int>& units) const {
        CardTable table{{tex(u"i"), tex(whole_ ? u"\\mathbf{c}_i" : u"\\|\\mathbf{x} - \\mathbf{c}_i\\|^2"),
                         tex(u"\\beta_i"), tex(u"w_i")}};
        for (const int i : units) {
            table.rows.push_back({integer(i + 1),
                                  whole_ ? givenVector(step.before.centres.row(i))
                                         : number(step.pass.squaredDistances[i], givenDigits),
                                  number(step.before.betas[i], givenDigits),
                                  number(step.before.weights(0, i), givenDigits)});
        }
        return {tr("The hidden units"), {}, Card::noPhase, {table}};
    }

    const Showing& showing_;
    const Frame& frame_;
    const Matrix& points_;
    bool whole_; ///< Every input can be listed.
};

} // namespace

Assignment rbfAssignment(const Showing& step, bool asksChanges) {
    return std::visit([&](const auto& record) { return RbfAssignment(step).of(record, asksChanges); },
                      *RbfFrame(*step.frame).step);
}

} // namespace halfplane
