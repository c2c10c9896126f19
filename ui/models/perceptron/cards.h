#pragma once

#include "ui/explain/card.h"
#include "ui/models/perceptron/focus.h"

namespace halfplane {

/// The rule at step 0 and the four phases of an update after it, then the result and the outlook.
std::vector<Card> perceptronCards(const PerceptronFocus& focus);

/// The same for a newcomer. `trainingRight` is by the perceptron's own rule.
std::vector<Card> perceptronInWords(const PerceptronFocus& focus, int trainingRight);

/// Where the rule comes from, and why the latest update helps its point.
std::vector<Card> perceptronDerivation(const PerceptronFocus& focus);

/// Those of the rule and the phases alone. Li Hang's serve the dual form too.
std::vector<Card> zhouCards(const PerceptronFocus& focus);
std::vector<Card> liHangCards(const PerceptronFocus& focus);

/// Whether the machine on show will stop: Novikoff's bound, or a point that lies in both hulls.
Card perceptronOutlook(const PerceptronFocus& focus);

/// (x₁, x₂, …, 1), in symbols.
Formula augmentedInputSymbols(int inputCount, ExtraFeatures extra);

} // namespace halfplane
