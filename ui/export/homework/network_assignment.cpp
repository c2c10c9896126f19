#include "ui/export/handout/drawings.h"
#include "ui/export/homework/assignment.h"
#include "ui/export/solution/solution.h"
#include "ui/export/solution/statement.h"
#include "ui/models/network/notation.h"
#include "ui/report/network_frame.h"

#include <algorithm>

namespace halfplane {
namespace {

/// Of a hidden layer, the gradient terms and weights of so many units are asked for.
constexpr int askedUnits = 2;

class NetworkAssignment {
    Q_DECLARE_TR_FUNCTIONS(NetworkAssignment)

public:
    explicit NetworkAssignment(const Showing& showing)
        : record_(*NetworkFrame(*showing.frame).step), network_(record_.before), notation_(network_),
          pass_(record_.pass(record_.batch.front())), last_(network_.outputLayer()),
          small_(network_.weights.size() <= Statement::mostListedWeights) {
        Showing focused = showing;
        focused.view.selected =
            Subject::point(showing.frame->problem->training.points[record_.batch.front()]);
        if (record_.batch.size() == 1 &&
            last_ > 1) { // the cards have no other point, so they can follow a unit
            focused.view.selected = Subject::unit(last_ - 1, 0);
        }
        cards_ = Solution::updateCards(focused);
    }

    Assignment make(bool asksChanges) const {
        Assignment problem{{tr("Backpropagation"), Statement::networkRules(network_)}};
        if (small_) {
            giveAll(problem.statement);
            problem.ask(words(tr("Pass the point forward: find each unit's output, and the error.")),
                        forward(1), cardsOf(0, 1));
        } else {
            giveTop(problem.statement);
            problem.ask(words(tr("Find the outputs, and the error.")), forward(last_), cardsOf(0, 1));
        }
        if (pass_.classWeight != 1) {
            problem.statement.text.emplace_back(
                Paragraph{words(tr("This point's error is multiplied by its class weight, %1."),
                                {number(pass_.classWeight, givenDigits)})});
        }
        problem.ask(
            words(tr("Pass the error back. A unit's gradient term is minus the derivative of %1 by its "
                     "weighted sum."),
                  {tex(u"E_k")}),
            backward(), cardsOf(2, 2));
        if (asksChanges) {
            askChanges(problem);
        }
        return problem;
    }

private:
    static Formula value(double result) { return number(result, Assignment::digits); }
    int asked(int layer) const { return std::min(askedUnits, network_.units(layer)); }

    std::vector<Card> cardsOf(int firstPhase, int lastPhase) const {
        std::vector<Card> cards = cards_;
        std::erase_if(cards,
                      [=](const Card& card) { return card.phase < firstPhase || card.phase > lastPhase; });
        return cards;
    }

    Formula values(int layer, int count) const {
        std::vector<Formula> all;
        all.reserve(count);
        for (int unit = 0; unit < count; ++unit) {
            all.push_back(tex(u"#1 = #2", {notation_.value(layer, unit),
                                           number(pass_.layers[layer][unit].value, givenDigits)}));
        }
        return joined(all, tex(u", \\;"));
    }

    Formula targets() const {
        std::vector<Formula> all;
        all.reserve(network_.outputCount());
        for (int j = 0; j < network_.outputCount(); ++j) {
            all.push_back(tex(u"#1 = #2", {notation_.target(j), number(pass_.targets[j], givenDigits)}));
        }
        return joined(all, tex(u", \\;"));
    }

    void giveAll(Handout::Section& statement) const {
        statement.text.emplace_back(
            Paragraph{words(tr("The network is shown a point with %1, and should answer %2."),
                            {values(0, network_.units(0)), targets()})});
        statement.figure = networkDrawing(network_);
        statement.cards = {Statement::weightsOf(network_, network_.parameters())};
    }

    /// A large network is entered at its last layer.
    void giveTop(Handout::Section& statement) const {
        std::vector<Formula> sums;
        std::vector<Parameter> given;
        for (int j = 0; j < network_.outputCount(); ++j) {
            sums.push_back(
                tex(u"#1 = #2", {notation_.sum(last_, j), number(pass_.layers[last_][j].sum, givenDigits)}));
            for (int h = 0; h < asked(last_ - 1); ++h) {
                given.push_back({last_, h, j});
            }
            given.push_back({last_, Parameter::threshold, j});
        }
        statement.text.emplace_back(
            Paragraph{words(tr("For one point, the outputs' weighted sums are %1, and the network should "
                               "answer %2. One layer "
                               "down it has, among others, %3."),
                            {joined(sums, tex(u", \\;")), targets(), values(last_ - 1, asked(last_ - 1))})});
        statement.cards = {Statement::weightsOf(network_, given)};
    }

    std::vector<Assignment::Result> forward(int firstLayer) const {
        std::vector<Assignment::Result> results;
        for (int layer = firstLayer; layer <= last_; ++layer) {
            for (int unit = 0; unit < network_.units(layer); ++unit) {
                results.push_back({notation_.value(layer, unit), value(pass_.layers[layer][unit].value)});
            }
        }
        results.push_back({tex(u"E_k"), value(pass_.error)});
        return results;
    }

    std::vector<Assignment::Result> backward() const {
        std::vector<Assignment::Result> results;
        for (int layer = last_; layer >= std::max(1, last_ - 1); --layer) {
            for (int unit = 0; unit < (layer == last_ ? network_.outputCount() : asked(layer)); ++unit) {
                results.push_back({notation_.delta(layer, unit), value(pass_.layers[layer][unit].delta)});
            }
        }
        return results;
    }

    /// An update of a batch, or with a memory, needs more than this point; the derivatives do not.
    void askChanges(Assignment& problem) const {
        const bool plain = record_.rule.plain() && record_.batch.size() == 1;
        std::vector<Assignment::Result> results;
        for (int layer = last_; layer >= (small_ ? std::max(1, last_ - 1) : last_); --layer) {
            for (int from = 0; from <= asked(layer - 1); ++from) {
                const Parameter parameter{layer, from < asked(layer - 1) ? from : Parameter::threshold, 0};
                const Formula name = notation_.weight(parameter);
                results.push_back({tex(plain ? u"\\Delta #1" : u"\\partial E_k / \\partial #1", {name}),
                                   value(plain ? record_.change(parameter).total
                                               : chainRule(network_, pass_, parameter).derivative)});
            }
        }
        problem.ask(plain ? words(tr("With the learning rate %1, by how much do these change?"),
                                  {tex(u"\\eta = #1", {number(record_.rule.eta, givenDigits)})})
                          : words(tr("Find these derivatives of the point's error.")),
                    results, cardsOf(3, 3));
    }

    const NetworkRecord& record_;
    const LayeredNetwork& network_;
    NetworkNotation notation_;
    Pass pass_;
    int last_;
    bool small_;
    std::vector<Card> cards_;
};

} // namespace

Assignment networkAssignment(const Showing& step, bool asksChanges) {
    return NetworkAssignment(step).make(asksChanges);
}

} // namespace halfplane
