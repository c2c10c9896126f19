#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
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
        : PassTerms(focus), focus_(focus), record_(*focus.step), rule_(record_.rule),
          last_(focus.network.outputLayer()) {}

    std::vector<Card> all() const {
        if (record_.overflowed) {
            return {{tr("No update"),
                     {},
                     UpdatePhase,
                     {Paragraph{words(tr("This update would take a weight beyond %1, so it is not applied."),
                                      {number(maxWeight)})}},
                     "update"}};
        }
        std::vector<Card> cards;
        if (rule_.penalty != Penalty::None) {
            cards.push_back(withTopic("penalty", objective()));
        }
        if (rule_.adam) {
            cards.push_back(withTopic("adam", runningMeans()));
        }
        for (int layer = last_; layer > 0; --layer) {
            cards.push_back(withTopic("update", update(layer)));
        }
        cards.push_back(withTopic("effect", result()));
        if (record_.rateChange) {
            cards.push_back(withTopic("rate", newRate(*record_.rateChange)));
        }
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

    /// Adam's G: the derivative of the error, and of any penalty.
    Term gradient(Parameter parameter) const {
        Term byError =
            Term::named(partial(tex(focus_.isBatch() ? u"E" : u"E_k"), focus_.notation.weight(parameter)),
                        record_.gradient[focus_.network.indexOf(parameter)]);
        if (rule_.penalty == Penalty::None) {
            return byError;
        }
        return Term::of(rule_.penalty == Penalty::L2 ? u"#2 #1 + 2 (1 - #2) #3"
                                                     : u"#2 #1 + (1 - #2) \\operatorname{sign}(#3)",
                        byError, lambda(), weight(parameter));
    }

    Card runningMeans() const {
        const Parameter parameter = focus_.parameter();
        const int index = focus_.network.indexOf(parameter);
        const AdamChange adam = record_.adamChange(parameter);
        const Term g = Term::named(tex(u"G"), adam.gradient);
        const Term m = Term::named(tex(u"m_t"), adam.mean);
        const Term s = Term::named(tex(u"s_t"), adam.square);
        const Term t{tex(u"t"), integer(record_.update)};
        // Adam's β₁ and β₂ go as numbers, since those symbols are the outputs' sums.
        const Term beta1{number(Adam::beta1), number(Adam::beta1)};
        const Term beta2{number(Adam::beta2), number(Adam::beta2)};
        const Term lastMean = Term::named(tex(u"m_{t-1}"), record_.adam.means[index]);
        const Term lastSquare = Term::named(tex(u"s_{t-1}"), record_.adam.squares[index]);
        const QStringView corrected = u"\\frac{#1}{1 - #2^{#3}}";
        return {tr("Adam's running means for %1").arg(focus_.notation.plainName(parameter)),
                {},
                UpdatePhase,
                {worked(g.symbols, gradient(parameter), adam.gradient),
                 worked(m.symbols, Term::of(u"#1 #2 + (1 - #1) #3", beta1, lastMean, g), adam.mean),
                 worked(s.symbols, Term::of(u"#1 #2 + (1 - #1) #3^2", beta2, lastSquare, g), adam.square),
                 worked(tex(u"\\hat{m}"), Term::of(corrected, m, beta1, t), adam.correctedMean),
                 worked(tex(u"\\hat{s}"), Term::of(corrected, s, beta2, t), adam.correctedSquare),
                 Paragraph{words(tr("Each weight keeps its own means of its gradient and of the square. They "
                                    "start at 0, which the division makes up for."))}}};
    }

    Term adamStep(Parameter parameter) const {
        const AdamChange adam = record_.adamChange(parameter);
        return Term::of(u"-#1 \\frac{#2}{\\sqrt{#3} + #4}", Term::named(tex(u"\\eta"), rule_.eta),
                        Term::named(tex(u"\\hat{m}"), adam.correctedMean),
                        Term::named(tex(u"\\hat{s}"), adam.correctedSquare),
                        Term::named(tex(u"\\varepsilon"), Adam::epsilon));
    }

    Term change(Parameter parameter) const {
        if (rule_.adam) {
            return adamStep(parameter);
        }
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
        Card card{focus_.isBatch() ? tr("Mean error of this update's points") : tr("This point's error"),
                  focus_.isBatch() ? "5.16" : "",
                  UpdatePhase,
                  {Paragraph{
                      words(tr("%1 was %2 before the update, and is %3 after it."),
                            {tex(focus_.isBatch() ? u"E" : u"E_k"), number(record_.errorBefore, weightDigits),
                             number(record_.errorAfter, weightDigits)})}}};
        card.gist = fromTo(record_.errorBefore, record_.errorAfter);
        return card;
    }

    static QString verdictOn(const RateChange& change) {
        if (change.errorRose()) {
            return tr(
                "The steps were too long, so the weights go back to where the epoch began, and η is cut.");
        }
        if (change.errorFell()) {
            return change.etaAfter > change.etaBefore ? tr("It fell, so η rises.")
                                                      : tr("It fell, but η is at its ceiling.");
        }
        return change.errorAfter == change.errorBefore
                   ? tr("So η stays.")
                   : tr("A rise of up to %1 may come from the order of the points, so η stays.")
                         .arg(percentText(change.tolerance));
    }

    Card newRate(const RateChange& change) const {
        const int digits = digitsToTellApart(change.errorBefore, change.errorAfter);
        const QString errors = rule_.penalty == Penalty::None
                                   ? tr("This epoch took the mean error from %1 to %2.")
                                   : tr("This epoch took the error with its penalty from %1 to %2.");
        Card card{tr("Learning rate after epoch %L1").arg(record_.epoch),
                  {},
                  UpdatePhase,
                  {Paragraph{words(sentences({errors.arg(numberText(change.errorBefore, digits),
                                                         numberText(change.errorAfter, digits)),
                                              verdictOn(change)}))}}};
        const Formula factor = number(change.errorRose() ? RateChange::cut : RateChange::rise);
        Term rate = Term::of(u"#1 #2", {factor, factor}, Term::named(tex(u"\\eta"), change.etaBefore));
        if (change.etaAfter == (change.errorRose() ? minEta : RateChange::ceiling)) {
            const Formula bound = number(change.etaAfter);
            rate = Term::of(change.errorRose() ? u"\\max(#1, #2)" : u"\\min(#1, #2)", rate, {bound, bound});
        }
        if (change.etaAfter != change.etaBefore) {
            card.blocks.push_back(
                worked({}, {tex(u"\\eta \\gets #1", {rate.symbols}), rate.numbers}, change.etaAfter));
        }
        return card;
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
