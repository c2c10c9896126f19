#pragma once

#include "ui/practice/exercise.h"

namespace halfplane {

/// A student's way through an exercise, one question at a time.
class Attempt {
public:
    enum class Outcome { RightAtOnce, RightLater, Shown };

    explicit Attempt(Exercise exercise) : exercise_(std::move(exercise)) {}

    const Exercise& exercise() const { return exercise_; }
    /// The same exercise in another language.
    void reword(Exercise exercise);

    /// Of the questions that are settled, which are the first ones.
    const std::vector<Outcome>& outcomes() const { return outcomes_; }
    int settledCount() const { return static_cast<int>(outcomes_.size()); }
    int rightAtOnce() const;
    bool solved() const { return outcomes_.size() == exercise_.questions.size(); }

    // These are about the open question, so the exercise must not be solved.
    const ExerciseQuestion& question() const { return exercise_.questions.at(outcomes_.size()); }
    Marking answer(const QString& text);
    void giveUp() { settle(Outcome::Shown); }

private:
    void settle(Outcome outcome);

    Exercise exercise_;
    std::vector<Outcome> outcomes_;
    bool missed_ = false;
};

} // namespace halfplane
