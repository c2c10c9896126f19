#pragma once

#include "ui/explain/card.h"
#include "ui/practice/marking.h"
#include "ui/scene/view.h"

#include <array>
#include <optional>

namespace halfplane {

enum class ExerciseKind { Perceptron, DualPerceptron, Backpropagation, HardMargin, MarginDual, Smo, Kernel };

inline constexpr std::array exerciseKinds{ExerciseKind::Perceptron,      ExerciseKind::DualPerceptron,
                                          ExerciseKind::Backpropagation, ExerciseKind::HardMargin,
                                          ExerciseKind::MarginDual,      ExerciseKind::Smo,
                                          ExerciseKind::Kernel};

/// For files and commands: perceptron, dual-perceptron, bp, margin, dual, smo, kernel.
QString exerciseKey(ExerciseKind kind);
std::optional<ExerciseKind> exerciseKindOf(const QString& key);
QString exerciseTitle(ExerciseKind kind);

/// One number to be found. Neither its prompt nor its symbol gives away the answer to any question, so a
/// sheet may print them all.
struct ExerciseQuestion {
    QString id;     ///< The same in every language, such as "g".
    Formula prompt; ///< A sentence, for a Paragraph.
    Formula symbol; ///< What stands before "= ____".
    Expected answer;
    int pointCount = 0;         ///< If not 0, the answer is the number of one of so many points, from 1.
    std::vector<Block> working; ///< How the answer is found. It gives away no later one.
    /// The points that the plot may single out once this question is settled.
    std::vector<int> reveals;

    Marking mark(const QString& text) const {
        return pointCount > 0 ? markPoint(text, answer, pointCount) : markNumber(text, answer);
    }
    /// symbol = answer
    Formula result() const;
};

/// A problem to be worked by hand, in the language of the moment.
struct Exercise {
    ExerciseKind kind = ExerciseKind::Perceptron;
    Seed seed = 0; ///< 0 for a step of the user's own scene.
    QString title;
    std::vector<Card> statement; ///< Every given value and convention, and no answer.
    std::vector<ExerciseQuestion> questions;

    /// The run that the answers come from. Its usual plot marks mistakes and support vectors, which are
    /// answers.
    Scene scene;
    Position start;          ///< What the statement describes.
    Position end;            ///< Where the answers lead.
    std::vector<int> points; ///< Those that the statement names, as indices into the scene's.
};

/// Problem number `seed`, from 1 to maxSeed, which is the same on every platform. Its numbers are small, and
/// chosen so that each slip gives an answer of its own.
Exercise makeExercise(ExerciseKind kind, Seed seed);

/// One update of the user's own scene as an exercise, or else why it cannot be one.
struct StepExercise {
    std::optional<Exercise> exercise;
    QString obstacle;
};

/// Of the update that leads to `step`, in the view's notation. It trains that far on the calling thread.
StepExercise stepExercise(Scene scene, Step step, const View& view = {});

} // namespace halfplane
