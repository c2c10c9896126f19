#include "ui/practice/exercise.h"

#include "ui/models/perceptron/notation.h"
#include "ui/practice/kinds.h"

#include <algorithm>
#include <stdexcept>

namespace halfplane {
namespace {

class ExerciseText {
    Q_DECLARE_TR_FUNCTIONS(ExerciseText)

public:
    static QStringList titles() {
        return {tr("Perceptron"),  tr("Dual perceptron"), tr("Backpropagation"),
                tr("Hard margin"), tr("Dual problem"),    tr("SMO"),
                tr("Kernels")};
    }
    static QString otherModel() {
        return tr("Steps can be worked for the perceptron, the BP network and the SVM.");
    }
    static QString noStep() { return tr("This model has no step left to take on these points."); }
};

QStringList keys() {
    return {"perceptron", "dual-perceptron", "bp", "margin", "dual", "smo", "kernel"};
}

/// `variant`, from 0 to 5, holds for all tries at one problem, so that the rarer cases come up as often as
/// meant.
std::optional<Draft> draw(ExerciseKind kind, Dice& dice, int variant) {
    switch (kind) {
    case ExerciseKind::Perceptron:
        return drawPerceptron(dice);
    case ExerciseKind::DualPerceptron:
        return drawDualPerceptron(dice);
    case ExerciseKind::Backpropagation:
        return drawBackpropagation(dice);
    case ExerciseKind::HardMargin:
        return drawHardMargin(dice);
    case ExerciseKind::MarginDual:
        return drawMarginDual(dice, variant < 3);
    case ExerciseKind::Smo:
        return drawSmo(dice, variant < 4);
    case ExerciseKind::Kernel:
        break;
    }
    return drawKernel(dice, variant < 3);
}

Exercise titled(Draft draft, ExerciseKind kind, Seed seed) {
    Exercise exercise = std::move(draft).finished();
    exercise.kind = kind;
    exercise.seed = seed;
    exercise.title = exerciseTitle(kind);
    return exercise;
}

} // namespace

QString exerciseKey(ExerciseKind kind) {
    return keys().at(static_cast<int>(kind));
}

std::optional<ExerciseKind> exerciseKindOf(const QString& key) {
    const qsizetype index = keys().indexOf(key);
    return index < 0 ? std::nullopt : std::optional(exerciseKinds.at(index));
}

QString exerciseTitle(ExerciseKind kind) {
    return ExerciseText::titles().at(static_cast<int>(kind));
}

Formula ExerciseQuestion::result() const {
    // A worked line may show a digit more, where the answer lies on a tie.
    const auto* line = std::get_if<Equation>(&working.back());
    return tex(u"#1 = #2", {symbol, line ? line->result() : number(answer.value, answer.digits)});
}

Exercise makeExercise(ExerciseKind kind, Seed seed) {
    constexpr int mostTries = 100'000;
    Dice dice(seed, kind);
    const int variant = dice.between(0, 5);
    for (int tries = 0; tries < mostTries; ++tries) {
        if (std::optional<Draft> draft = draw(kind, dice, variant); draft && draft->marksSharply()) {
            return titled(std::move(*draft), kind, seed);
        }
    }
    throw std::logic_error("halfplane: no problem has distinct slips");
}

StepExercise stepExercise(Scene scene, Step step, const View& view) {
    const std::string model = scene.model.kind;
    if (model != "perceptron" && model != "bp" && model != "svm") {
        return {.obstacle = ExerciseText::otherModel()};
    }
    scene.setPanes({scene.model}, 0);
    scene.ghost.reset();
    const FramePtr frame = frameAt(scene, {step});
    if (!frame->model || frame->step != step || !frame->record.has_value()) {
        return {.obstacle = ExerciseText::noStep()};
    }
    const auto unless = [](const QString& obstacle, ExerciseKind kind, const auto& write) {
        return obstacle.isEmpty() ? StepExercise{titled(write(), kind, 0)}
                                  : StepExercise{.obstacle = obstacle};
    };
    if (model == "perceptron") {
        return unless(perceptronObstacle(*frame), ExerciseKind::Perceptron,
                      [&] { return perceptronStep(*frame, notationOf(view) == PerceptronNotation::Li); });
    }
    if (model == "bp") {
        return unless(backpropagationObstacle(*frame), ExerciseKind::Backpropagation,
                      [&] { return backpropagationStep(*frame); });
    }
    return unless(smoObstacle(*frame), ExerciseKind::Smo, [&] { return smoStep(*frame); });
}

} // namespace halfplane
