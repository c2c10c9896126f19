#include "ui/models/network/cards.h"
#include "ui/models/network/terms.h"

namespace halfplane {
namespace {

/// A weight changes in its later digits, so they are shown.
constexpr int weightDigits = 6;

class UpdateCards : PassTerms {
    Q_DECLARE_TR_FUNCTIONS(NetworkCards)

public:
    explicit UpdateCards(const NetworkFocus& focus)
        : PassTerms(focus), focus_(focus), record_(*focus.step), rule_(focus.task.options.rule()),
          last_(focus.network.outputLayer()) {}

    std::vector<Card> all() const {
        if (record_.overflowed) {
            return {{tr("No update"),
                     {},
                     UpdatePhase,
                     {Paragraph{words(tr("This update would take a weight beyond %1, so it is not applied."),
                                      {number(maxWeight)})}}}};
        }
        std::vector<Card> cards;
        if (rule_.penalty != Penalty::None) {
            cards.push_back(objective());
        }
        for (int layer = last_; layer > 0; --layer) {
            cards.push_back(update(layer));
        }
        cards.push_back(result());
        return cards;
    }

private:
    Card objective() const {
        return {tr("Error with a penalty"),
                rule_.penalty == Penalty::L2 ? "5.17" : "",
                UpdatePhase,
                {tex(u"\\lambda \\frac{1}{m} \\sum_k E_k + (1 - \\lambda) \\sum_i #1",
                     {tex(rule_.penalty == Penalty::L2 ? u"w_i^2" : u"|w_i|")}),
                 Paragraph{words(
                     tr("The update descends this. The second sum runs over all weights and thresholds."))}}};
    }

    /// η g_j b_h and its kin, or for a batch −η ∂E/∂w.
    Term descent(Parameter parameter) const {
        Term rate = Term::named(tex(u"\\eta"), rule_.eta);
        if (rule_.penalty != Penalty::None) {
            rate = Term::of(u"#1 #2", rate, lambda());
        }
        if (focus_.isBatch()) {
            return Term::of(u"-#1 #2", rate,
                            Term::named(partial(tex(u"E"), focus_.notation.weight(parameter)),
                                        record_.gradient[focus_.network.indexOf(parameter)]));
        }
        const Term gradient = delta(parameter.layer, parameter.to);
        return parameter.isThreshold()
                   ? Term::of(u"-#1 #2", rate, gradient)
                   : Term::of(u"#1 #2 #3", rate, gradient, value(parameter.layer - 1, parameter.from));
    }

    /// With all its digits, since 1 − λ is tiny.
    Term lambda() const { return {tex(u"\\lambda"), number(rule_.lambda, 10)}; }

    Term change(Parameter parameter) const {
        Term term = descent(parameter);
        if (rule_.penalty != Penalty::None) {
            term = Term::of(rule_.penalty == Penalty::L2 ? u"#1 - 2 #2 (1 - #3) #4"
                                                         : u"#1 - #2 (1 - #3) \\operatorname{sign}(#4)",
                            term, Term::named(tex(u"\\eta"), rule_.eta), lambda(), weight(parameter));
        }
        if (rule_.momentum > 0) {
            term = Term::of(
                u"#1 + #2 #3", term, Term::named(tex(u"\\mu"), rule_.momentum),
                Term::named(tex(u"(\\Delta #1)_{\\mathrm{last}}", {focus_.notation.weight(parameter)}),
                            record_.lastChanges[focus_.network.indexOf(parameter)]));
        }
        return term;
    }

    void addUpdate(Card& card, Parameter parameter) const {
        const Formula symbol = focus_.notation.weight(parameter);
        const Term step = Term::named(tex(u"\\Delta #1", {symbol}), record_.change(parameter).total);
        card.blocks.push_back(worked(step.symbols, change(parameter), record_.change(parameter).total));
        const Term sum = Term::of(u"#1 + #2", weight(parameter, weightDigits), step);
        card.blocks.push_back(worked({}, {tex(u"#1 \\gets #2", {symbol, sum.symbols}), sum.numbers},
                                     record_.after[parameter], weightDigits));
    }

    Card update(int layer) const {
        Card card{tr("Output weights"), "5.11, 5.12", UpdatePhase};
        if (layer < last_) {
            card = {last_ > 2 ? tr("Weights of hidden layer %1").arg(layer) : tr("Hidden weights"),
                    "5.13, 5.14", UpdatePhase};
        }
        if (focus_.isBatch() || !rule_.plain()) {
            card.equationNumber.clear();
        }
        for (const int to : focus_.shownUnits(layer)) {
            for (const int from : focus_.shownUnits(layer - 1)) {
                addUpdate(card, {layer, from, to});
            }
            addUpdate(card, {layer, Parameter::threshold, to});
        }
        if (layer == 1 && focus_.network.inputCount() > 2) {
            card.blocks.emplace_back(Paragraph{words(
                tr("The weight shown comes from %1. Those from the other inputs change by the same rule."),
                {focus_.described(0, focus_.units[0])})});
        }
        return card;
    }

    Card result() const {
        return {focus_.isBatch() ? tr("Mean error of this update's points") : tr("This point's error"),
                focus_.isBatch() ? "5.16" : "",
                UpdatePhase,
                {Paragraph{
                    words(tr("%1 was %2 before the update, and is %3 after it."),
                          {tex(focus_.isBatch() ? u"E" : u"E_k"), number(record_.errorBefore, weightDigits),
                           number(record_.errorAfter, weightDigits)})}}};
    }

    const NetworkFocus& focus_;
    const NetworkRecord& record_;
    UpdateRule rule_;
    int last_;
};

} // namespace

std::vector<Card> networkUpdateCards(const NetworkFocus& focus) {
    return UpdateCards(focus).all();
}

} // namespace halfplane
