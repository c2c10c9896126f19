#pragma once

#include "ui/explain/card.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

/// From the primal problem to the dual, for the machine on show.
std::vector<Card> svmDerivationCards(const SvmFocus& focus);

/// Its part for regression, ν-SVM and one-class.
std::vector<Card> formDerivationCards(const SvmFocus& focus);

/// The latest update, a card for each phase.
std::vector<Card> smoStepCards(const SvmFocus& focus);

/// Why that update moves as far as it does.
Card smoMoveDerivation(const SvmFocus& focus);

/// The start, the phases or the result, for a newcomer.
std::vector<Card> svmInWords(const SvmFocus& focus);

/// What the machine on show has become, or why it has not.
std::vector<Card> svmResultCards(const SvmFocus& focus);

/// The box of the two multipliers, with this letter for them and these names for their bounds, the segment
/// that Σ α y = 0 leaves of it, and the move along that.
Diagram boxDiagram(const PairMove& move, const Formula& letter, const Formula& boundI, const Formula& boundJ);

} // namespace halfplane
