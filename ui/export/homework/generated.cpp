#include "ui/export/homework/generated.h"

#include "ui/explain/formula_node.h"
#include "ui/export/handout/drawings.h"
#include "ui/report/network_frame.h"

namespace halfplane {
namespace {

std::optional<Handout::Drawing> figureOf(const Exercise& exercise) {
    switch (exercise.kind) {
    case ExerciseKind::Backpropagation:
        return networkDrawing(shownNetwork(*frameAt(exercise.scene, exercise.start)).network);
    case ExerciseKind::Perceptron:
    case ExerciseKind::HardMargin:
    case ExerciseKind::MarginDual:
        return pointsDrawing(exercise.scene);
    default: // there is nothing to see in arithmetic on a Gram matrix
        return std::nullopt;
    }
}

} // namespace

Assignment generatedAssignment(ExerciseKind kind, Seed seed) {
    const Exercise exercise = makeExercise(kind, seed);
    Assignment problem{{exerciseTitle(kind), {}, figureOf(exercise), exercise.statement}};
    // What is asked stands above the givens, and not in their softer ink.
    if (std::vector<Block>& blocks = problem.statement.cards.front().blocks;
        std::holds_alternative<Paragraph>(blocks.front())) {
        problem.statement.text = {blocks.front()};
        blocks.erase(blocks.begin());
    }
    for (const ExerciseQuestion& question : exercise.questions) {
        const Formula result = question.result(); // whose value is written as at the end of the working
        problem.parts.push_back(
            {question.prompt, {{question.symbol, itemsOf(result).back()}}, question.working});
    }
    return problem;
}

} // namespace halfplane
