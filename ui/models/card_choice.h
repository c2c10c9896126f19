#pragma once

#include "ui/explain/card.h"
#include "ui/scene/view.h"

// Which of a step's cards a view asks for. A view that says nothing gets them all.
namespace halfplane {

/// A CardLevel.
inline constexpr auto levelKey = "cards.level";
/// At 0, no card is folded.
inline constexpr auto foldKey = "cards.fold";
/// At 1, no card is shown, lest it give an answer away.
inline constexpr auto cardsHiddenKey = "cards.hidden";

inline CardLevel levelOf(const View& view) {
    return static_cast<CardLevel>(view.choice(levelKey, 3, static_cast<int>(CardLevel::Derivation)));
}

/// If any such keys are at 1, only the cards with those topics are shown.
inline std::string topicKey(std::string_view topic) {
    return "card." + std::string(topic);
}

/// Whether the cards of other phases than the present one start folded.
bool foldsCards(const View& view);

/// Those of the view's level, or of its topics; none without a model.
std::vector<Card> chosenCards(const Showing& showing);

/// The topics that a view could ask for here.
QStringList cardTopics(const Showing& showing);

} // namespace halfplane
