#include "ui/practice/attempt.h"

#include <algorithm>

namespace halfplane {

void Attempt::reword(Exercise exercise) {
    if (exercise.questions.size() == exercise_.questions.size()) {
        exercise_ = std::move(exercise);
    }
}

int Attempt::rightAtOnce() const {
    return static_cast<int>(std::ranges::count(outcomes_, Outcome::RightAtOnce));
}

Marking Attempt::answer(const QString& text) {
    Marking marking = question().mark(text);
    if (marking.right()) {
        settle(missed_ ? Outcome::RightLater : Outcome::RightAtOnce);
    } else if (marking.counts()) {
        missed_ = true;
    }
    return marking;
}

void Attempt::settle(Outcome outcome) {
    outcomes_.push_back(outcome);
    missed_ = false;
}

} // namespace halfplane
