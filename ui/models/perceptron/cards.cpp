#include "ui/models/perceptron/cards.h"

#include "ui/explain/long_sum.h"
#include "ui/models/perceptron/card_parts.h"

namespace halfplane {
namespace {

class PocketCards : PerceptronCardParts {
    Q_DECLARE_TR_FUNCTIONS(PerceptronCards)

public:
    explicit PocketCards(const PerceptronFocus& shown) : PerceptronCardParts(shown) {}

    Card card() const {
        if (!focus.step) {
            return {tr("The pocket"),
                    {},
                    Card::noPhase,
                    {Paragraph{words(
                        tr("The pocket holds the weights with the fewest mistakes so far, and the model "
                           "predicts with them. It begins with the starting weights."))}}};
        }
        const PocketStep& offer = *focus.step->pocket;
        Card card = phaseCard(PerceptronPhase::Update, tr("The pocket"));
        card.blocks = {Paragraph{words(tr("Only weights with fewer mistakes replace those in the pocket."))}};
        const Pocket& pocket = *focus.modelAfter().machines()[focus.step->machine].pocket;
        card.blocks.emplace_back(tex(offer.entered
                                         ? u"|M_{\\mathrm{new}}| = #1 < #2 = |M_{\\mathrm{pocket}}|"
                                         : u"|M_{\\mathrm{new}}| = #1 \\ge #2 = |M_{\\mathrm{pocket}}|",
                                     {integer(offer.mistakes), integer(offer.pocketMistakes)}));
        card.gist = formulaOf(card.blocks.back());
        card.blocks.emplace_back(
            tex(offer.entered ? u"#1 \\gets #2" : u"#1 = #2",
                {tex(u"(\\mathbf{w}, b)_{\\mathrm{pocket}}"), longVector(pocket.weights, 3, mostEntries)}));
        return card;
    }
};

} // namespace

std::vector<Card> perceptronCards(const PerceptronFocus& focus) {
    std::vector<Card> cards = focus.signedLabels() ? liHangCards(focus) : zhouCards(focus);
    if (focus.machine().pocket) {
        cards.push_back(withTopic("pocket", PocketCards(focus).card()));
    }
    if (focus.ended() && hasBoundary(focus.machine().answer())) {
        cards.push_back(withTopic("result", PerceptronCardParts(focus).result()));
    }
    cards.push_back(withTopic("outlook", perceptronOutlook(focus), CardLevel::Derivation));
    return cards;
}

Formula augmentedInputSymbols(int inputCount, ExtraFeatures extra) {
    const int count = inputCount + static_cast<int>(extra.count());
    std::vector<Formula> parts = elided(
        count, [extra](int k) { return PerceptronCardParts::symbolOf(k, extra); },
        extra.any() ? count : mostInputsInFull);
    parts.push_back(integer(1));
    return tuple(parts);
}

} // namespace halfplane
