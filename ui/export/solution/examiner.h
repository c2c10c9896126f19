#pragma once

#include "ui/explain/card.h"

#include <set>

namespace halfplane {

/// A rule to write an answer on.
Formula blank(int length);

/// Turns the cards of one step into questions, and collects their answers.
class Examiner {
public:
    /// A number that equals an earlier answer is left out too. That may hit a given by chance, so the step's
    /// first card must state those.
    Card questionsOf(const Card& card);

    const std::vector<Formula>& answers() const { return answers_; }

private:
    Formula withoutAnswers(const Formula& formula) const;
    CardTable withoutAnswers(CardTable table) const;

    std::vector<Formula> answers_;
    std::set<double> secrets_; ///< Without their signs.
};

} // namespace halfplane
