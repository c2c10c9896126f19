#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/practice/student.h"
#include "ui/practice/draft.h"

#include <QSet>

#include <algorithm>

using namespace halfplane;
using namespace halfplane::testing;

namespace {

QString typed(double value) {
    return QString::number(value, 'g', 3);
}

std::vector<Card> cardsOf(const Exercise& exercise) {
    std::vector<Card> cards = exercise.statement;
    for (const ExerciseQuestion& question : exercise.questions) {
        cards.push_back({.title = question.prompt.toText(), .blocks = question.working});
    }
    return cards;
}

QStringList faultsOf(const ExerciseQuestion& question, const Worked& worked) {
    QStringList faults;
    const auto fault = [&](const QString& what, double value) {
        faults << QString("%1: %2 %3 (right is %4)")
                      .arg(question.id, what)
                      .arg(value)
                      .arg(question.answer.value);
    };
    if (!question.mark(typed(worked.right)).right()) {
        fault("refused", worked.right);
    }
    for (const auto& [id, value] : worked.slips.asKeyValueRange()) {
        const Marking marking = question.mark(typed(value));
        if (marking.slip < 0 || question.answer.slips[marking.slip].id != id || marking.message.isEmpty()) {
            fault("did not name " + id, value);
        }
    }
    for (const auto& [id, value] : worked.chanceSlips.asKeyValueRange()) {
        const Marking marking = question.mark(typed(value));
        const bool matters =
            std::abs(value - worked.right) > 0.01 + 0.02 * std::abs(value) + 4 * question.answer.leeway;
        if (matters && (marking.right() || (marking.slip < 0 && question.answer.leeway == 0))) {
            fault("did not see " + id, value);
        }
    }
    return faults;
}

QStringList faultsOf(const Exercise& exercise) {
    QStringList faults = cardFaults(cardsOf(exercise));
    for (const bool rounding : {false, true}) {
        const std::vector<Worked> solution = solveByHand(exercise, rounding);
        for (const ExerciseQuestion& question : exercise.questions) {
            const auto worked = std::ranges::find_if(solution, [&](const Worked& each) {
                return each.id == question.id || each.id == question.symbol.toText();
            });
            faults << (worked == solution.end() ? QStringList{"unknown " + question.symbol.toText()}
                                                : faultsOf(question, *worked));
        }
    }
    for (const ExerciseQuestion& question : exercise.questions) {
        const double value = question.answer.value;
        if (question.mark(QString::number(value + 0.02 * std::abs(value) + 0.001 + question.answer.leeway))
                .right() ||
            question.answer.leeway > 0.02 * std::abs(value) + 1e-9) {
            faults << QString("%1 is lax: %2 ± %3").arg(question.id).arg(value).arg(question.answer.leeway);
        }
    }
    return faults;
}

QList<double> answersOf(const StepExercise& step) {
    QList<double> answers;
    for (const ExerciseQuestion& question : step.exercise.value_or(Exercise()).questions) {
        answers << typed(question.answer.value).toDouble();
    }
    return answers;
}

Scene liHangsPoints(const std::string& model) {
    return sceneFor(model, {{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}});
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsRightAnswersAndNamesSlips_data() {
        QTest::addColumn<int>("kind");
        for (const ExerciseKind kind : exerciseKinds) {
            QTest::newRow(qPrintable(exerciseKey(kind))) << static_cast<int>(kind);
        }
    }

    void acceptsRightAnswersAndNamesSlips() {
        QFETCH(const int, kind);
        const Seed count = std::max(200, qEnvironmentVariableIntValue("HALFPLANE_PROBLEMS"));
        QSet<QString> statements;
        QStringList faults;
        for (Seed seed = 1; seed <= count && faults.size() < 6; ++seed) {
            const Exercise exercise =
                makeExercise(exerciseKinds.at(kind), seed % 2 == 0 ? seed : maxSeed - seed);
            statements << cardText(exercise.statement);
            if (const QStringList own = faultsOf(exercise); !own.isEmpty()) {
                faults << QString("%1: %2").arg(exercise.seed).arg(own.join("; "));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY2(statements.size() > 150, qPrintable(QString::number(statements.size())));
    }

    /// Sheets and keys that were handed out name their problems by number, so these must never change.
    void aNumberAlwaysGivesTheSameProblem() {
        const QStringList firstOfEachKind{
            "1 (2, −1) 0 2 (0, 3) 1 3 (4, −2) 0 4 (−1, 1) 1 w = (2, 3), b = 3, η = 0.5",
            "1 (2, 4) +1 1 2 (4, 2) +1 0 3 (2, −1) −1 0.5 4 (0, 4) −1 1 b = −0.5",
            "x_1 = −1, x_2 = 0.5 y = 1, η = 0.8 v_11 = −0.4, v_12 = −0.3",
            "1 (5, 2) −1 2 (4, 0) +1 3 (5, 4) −1 4 (0, 0) +1",
            "1 (0, 1) +1 2 (3, 3) −1 3 (3, 2) −1",
            "1 (2, 3) +1 0.4 2 (2, 0) +1 0 3 (3, 1) −1 0.4 4 (0, 1) −1 0 b = −0.6",
            "1 (−1, 2) +1 2 (0, 2) −1 K(x, z) = (x^Tz + 1)^2"};
        for (const ExerciseKind kind : exerciseKinds) {
            QCOMPARE(exerciseKindOf(exerciseKey(kind)), kind);
            const QString statement = cardText(makeExercise(kind, 1).statement).simplified();
            QVERIFY2(statement.contains(firstOfEachKind.at(static_cast<int>(kind))), qPrintable(statement));
        }
    }

    /// Li Hang's examples 2.1 and 2.2, whose fifth update is on x₁.
    void followsTheBooksPerceptron() {
        Scene scene = liHangsPoints("perceptron");
        scene.model.set("order", "cyclic");
        scene.model.set("on-line", "mistake");
        QCOMPARE(answersOf(stepExercise(scene, 5)), QList<double>({1, -2, 3, 3, -1, 1}));
        scene.model.set("form", "dual");
        QCOMPARE(answersOf(stepExercise(scene, 5)), QList<double>({6, 1, -2, 2, -1, 3, 3, 1}));
        QVERIFY(stepExercise(scene, 8).obstacle.contains("no step left"));
    }

    /// His example 7.2, which SMO solves in one step.
    void followsTheBooksSvm() {
        Scene scene = liHangsPoints("svm");
        scene.model.set("kernel", "linear");
        scene.model.set("hard-margin", true);
        QCOMPARE(answersOf(stepExercise(scene, 1)), QList<double>({-1, 1, 8, 0.25, 0, 0.25, 0.25}));
    }

    /// Worked with a calculator.
    void followsABackpropagationStep() {
        Scene scene = sceneFor("bp", {{{0.697, 0.460}, 1}, {{0.666, 0.091}, 0}});
        scene.model.set("hidden", std::vector{2.0});
        scene.model.set("order", "cyclic");
        scene.model.set("eta", 0.5);
        scene.model.set("weights", std::vector{0.1, -0.2, 0.3, 0.4, 0.1, -0.1, 0.5, -0.6, 0.2});
        QCOMPARE(answersOf(stepExercise(scene, 1)).mid(2),
                 QList<double>({0.436, 0.159, 0.139, 0.0173, 0.537, 0.131, 0.00603, -0.00865}));
    }

    void everyStepOfUsualScenesWorksOut() {
        const std::vector<std::pair<std::string, OptionValues>> setups{
            {"perceptron", {}},
            {"perceptron", {{"form", "dual"}}},
            {"perceptron", {{"form", "pocket"}}},
            {"bp", {}},
            {"bp", {{"hidden", std::vector{1.0}}}},
            {"svm", {}},
            {"svm", {{"kernel", "linear"}}},
            {"svm", {{"kernel", "poly"}, {"class-weight", "balanced"}}},
            {"svm", {{"kernel", "laplace"}}}};
        for (const DatasetId data : {DatasetId::Moons, DatasetId::Iris}) {
            for (const auto& [model, options] : setups) {
                Scene scene;
                scene.load(Recipe{data, 45, 0.2});
                scene.setTestFraction(0.2);
                scene.model = {model, {{model, options}}};
                for (const Step step : {1, 2, 5, 14}) {
                    const StepExercise next = stepExercise(scene, step);
                    QVERIFY2(next.exercise, qPrintable(QString::fromStdString(model) + next.obstacle));
                    const Exercise exercise = next.exercise.value_or(Exercise());
                    QCOMPARE(cardFaults(cardsOf(exercise)), QStringList());
                    for (const ExerciseQuestion& question : exercise.questions) {
                        QVERIFY(question.mark(typed(question.answer.value)).right());
                    }
                }
            }
        }
    }

    void saysWhyAStepCannotBeWorked() {
        const auto obstacleOf = [](const std::string& model, const OptionValues& options) {
            Scene scene = liHangsPoints(model);
            scene.model.optionsByKind[model] = options;
            return stepExercise(scene, 1).obstacle;
        };
        QVERIFY(obstacleOf("rbf", {}).contains("perceptron"));
        QVERIFY(obstacleOf("bp", {{"activation", "relu"}}).contains("sigmoid"));
        QVERIFY(obstacleOf("bp", {{"optimiser", "adam"}}).contains("Adam"));
        QVERIFY(stepExercise(sceneFor("svm", {}), 1).obstacle.contains("no step"));
    }
};

HALFPLANE_TEST(ExerciseTest);
#include "exercise_test.moc"
