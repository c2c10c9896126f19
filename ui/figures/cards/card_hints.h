#pragma once

#include "ui/explain/glossary.h"
#include "ui/figures/cards/card_stack.h"

namespace halfplane {

/// What the symbol, the term or the heading at this position means, as rich text; or nothing.
QString hintAt(const CardStack& stack, QPointF position, std::string_view modelKind);

/// Where each term is first used in the cards that are in words.
std::vector<QRectF> firstTerms(const CardStack& stack, std::string_view modelKind);

} // namespace halfplane
