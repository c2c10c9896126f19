#pragma once

#include "ui/explain/card.h"
#include "ui/models/network/focus.h"

namespace halfplane {

/// Before any update: the network, and its rules in symbols.
std::vector<Card> networkStartCards(const NetworkFocus& focus);

/// The forward, error and backward phases of the point in focus.
std::vector<Card> networkPassCards(const NetworkFocus& focus);

/// The changes to the weights around the units in focus, and what they did to the error.
std::vector<Card> networkUpdateCards(const NetworkFocus& focus);

/// The chain rule of the weight in focus, its finite difference, and in a batch each point's share.
std::vector<Card> networkDerivativeCards(const NetworkFocus& focus);

/// Where g and e, and the updates that use them, come from.
Card networkRulesCard(const NetworkFocus& focus);

/// The start, the phases or the result, for a newcomer.
std::vector<Card> networkInWords(const NetworkFocus& focus);

} // namespace halfplane
