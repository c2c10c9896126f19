#include "ui/models/card_choice.h"

#include "ui/models/registry.h"

#include <algorithm>

namespace halfplane {
namespace {

bool namesTopics(const View& view) {
    return std::ranges::any_of(view.settings, [](const auto& setting) {
        return setting.first.starts_with(topicKey({})) && setting.second == 1;
    });
}

/// The formulas, and each card of the derivation after the last of its phase.
std::vector<Card> mathematics(const Showing& showing) {
    const Explainer& explainer = presenterOf(*showing.frame).explainer;
    std::vector<Card> cards = explainer.cards(showing);
    for (Card& card : explainer.derivation(showing)) {
        card.level = CardLevel::Derivation;
        const auto last = std::ranges::find_if(
            cards.rbegin(), cards.rend(), [&card](const Card& other) { return other.phase == card.phase; });
        const bool atEnd = card.phase == Card::noPhase || last == cards.rend();
        cards.insert(atEnd ? cards.end() : last.base(), std::move(card));
    }
    return cards;
}

std::vector<Card> inWords(const Showing& showing) {
    return presenterOf(*showing.frame).explainer.inWords(showing);
}

/// In words, a topic that has none still gets its formulas.
std::vector<Card> ofTopics(const Showing& showing) {
    std::vector<Card> cards =
        levelOf(showing.view) == CardLevel::Words ? inWords(showing) : std::vector<Card>();
    std::vector<Card> formulas = mathematics(showing);
    std::erase_if(formulas, [&cards](const Card& card) {
        return std::ranges::find(cards, card.topic, &Card::topic) != cards.end();
    });
    std::ranges::move(formulas, std::back_inserter(cards));
    std::erase_if(cards,
                  [&](const Card& card) { return showing.view.setting(topicKey(card.topic), 0) != 1; });
    return cards;
}

} // namespace

bool foldsCards(const View& view) {
    return view.choice(foldKey, 2, 1) == 1 && !namesTopics(view);
}

std::vector<Card> chosenCards(const Showing& showing) {
    if (!showing.frame->model || showing.view.choice(cardsHiddenKey, 2) == 1) {
        return {};
    }
    if (namesTopics(showing.view)) {
        return ofTopics(showing);
    }
    const CardLevel level = levelOf(showing.view);
    std::vector<Card> cards = level == CardLevel::Words ? inWords(showing) : mathematics(showing);
    std::erase_if(cards, [level](const Card& card) { return card.level > level; });
    return cards;
}

QStringList cardTopics(const Showing& showing) {
    if (!showing.frame->model) {
        return {};
    }
    std::vector<Card> cards = mathematics(showing);
    if (levelOf(showing.view) == CardLevel::Words) {
        std::ranges::move(inWords(showing), std::back_inserter(cards));
    }
    QStringList topics;
    for (const Card& card : cards) {
        topics << QString::fromStdString(card.topic);
    }
    topics.removeDuplicates();
    return topics;
}

} // namespace halfplane
