#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/practice/student.h"
#include "tests/ui/window/window_user.h"
#include "ui/figures/plot/plot.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/language.h"
#include "ui/window/practice/practice.h"
#include "ui/window/practice/practice_page.h"
#include "ui/window/practice/question_box.h"
#include "ui/window/practice/typeset_widgets.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

#include <algorithm>

using namespace halfplane;
using namespace halfplane::testing;

namespace {

const Attempt& attemptOf(WindowUser& user) {
    const Attempt* attempt = user.window().findChild<Practice*>()->attempt();
    if (!attempt) {
        throw std::runtime_error("no problem is on show");
    }
    return *attempt;
}

/// All the words in the window.
QString screenText(WindowUser& user) {
    QStringList texts;
    for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); widget->isVisible()) {
            texts << (label ? label->text() : widget->accessibleName() + widget->accessibleDescription());
        }
    }
    return texts.join('\n');
}

const Plot& plotOf(WindowUser& user) {
    return dynamic_cast<const Plot&>(*user.find<FigureWidget>().figure());
}

bool showsOnlyWhatIsGiven(const Plot& plot) {
    const Overlay& overlay = plot.layer()->overlay;
    return !overlay.shaded.field && overlay.legend.empty() && overlay.contours.empty() &&
           std::ranges::all_of(overlay.marks, [](const auto& each) { return each.mark == Mark::Chosen; });
}

Worked byHand(WindowUser& user) {
    const ExerciseQuestion& question = attemptOf(user).question();
    for (const Worked& worked : solveByHand(attemptOf(user).exercise(), true)) {
        if (worked.id == question.id || worked.id == question.symbol.toText()) {
            return worked;
        }
    }
    throw std::runtime_error("the student cannot answer " + question.id.toStdString());
}

/// Into whatever has the focus.
void enter(WindowUser& user, const QString& text) {
    for (const QChar character : text) {
        QTest::keyClick(user.window().windowHandle(), character.toLatin1());
    }
    user.press(Qt::Key_Return);
}

void enter(WindowUser& user, double value) {
    enter(user, QString::number(value, 'g', 3));
}

Scene liHangsScene() {
    return sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "perceptron",
                   {{"order", "cyclic"}, {"on-line", "mistake"}});
}

} // namespace

class PracticeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QSettings().clear();
        setLanguage("en");
    }

    void typingAfterTheLastQuestionDoesNothing() {
        WindowUser user(liHangsScene());
        user.choose("Practice");
        auto* field = user.window().findChild<QuestionBox*>()->findChild<QLineEdit*>();
        while (!attemptOf(user).solved()) {
            user.click("Show me");
        }
        const QString finished = screenText(user);
        QTest::keyClicks(field, "12\r");
        QCOMPARE(screenText(user), finished);
    }

    void everyKindIsSolvedFromTheKeyboard() {
        WindowUser user(liHangsScene());
        user.choose("Practice");
        for (const ExerciseKind kind : exerciseKinds) {
            user.click(exerciseTitle(kind));
            QCOMPARE(attemptOf(user).exercise().kind, kind);
            const auto count = std::ssize(attemptOf(user).exercise().questions);
            const auto picture = [&user] { return user.find<FigureWidget>().grab().toImage(); };
            const QImage first = picture();
            for (int index = 0; index < count; ++index) {
                QVERIFY(kind == ExerciseKind::Backpropagation ? picture() == first
                                                              : showsOnlyWhatIsGiven(plotOf(user)));
                QVERIFY(!screenText(user).contains(
                    formulaOf(attemptOf(user).question().working.back()).toText()));
                enter(user, byHand(user).right);
                QCOMPARE(attemptOf(user).settledCount(), index + 1);
            }
            QVERIFY(screenText(user).contains(QString("%1 of %1 right at the first try").arg(count)));
            QVERIFY(picture() != first);
            QVERIFY(kind == ExerciseKind::Backpropagation || plotOf(user).layer()->overlay.shaded.field);
            user.press(Qt::Key_Return);
            QCOMPARE(attemptOf(user).exercise().seed, Seed{2});
        }
    }

    void aSlipIsNamedAndOnlyAWrongNumberCostsTheTry() {
        WindowUser user(liHangsScene());
        user.choose("Practice");
        user.click("Backpropagation");
        user.type("Number of the problem", "4711");
        QCOMPARE(cardText(user.find<CardColumn>("statement").cards()),
                 cardText(makeExercise(ExerciseKind::Backpropagation, 4711).statement));
        enter(user, byHand(user).slips.value("threshold-added"));
        QVERIFY(screenText(user).contains("✗ The threshold was added"));
        enter(user, byHand(user).right);
        QVERIFY(screenText(user).contains("Right at the first try: 0 of 1"));

        enter(user, "1/(2");
        QVERIFY(screenText(user).contains("A bracket is not closed"));
        user.type("Your answer", QString("1-%1").arg(1 - byHand(user).right));
        QVERIFY(screenText(user).contains("Right at the first try: 1 of 2"));

        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Tab);
        QVERIFY(user.button("Show me").hasFocus());
        user.press(Qt::Key_Return);
        QVERIFY(screenText(user).contains("ŷ = f(β − θ) = "));
        QVERIFY(screenText(user).contains("Right at the first try: 1 of 3"));
        QVERIFY(screenText(user).contains("Question 4 of 10"));

        user.choose("简体中文");
        QCOMPARE(attemptOf(user).settledCount(), 3);
        QCOMPARE(attemptOf(user).exercise().title, exerciseTitle(ExerciseKind::Backpropagation));
    }

    void theNextStepOfOnesOwnSceneLeavesItUntouched() {
        WindowUser user(liHangsScene());
        user.session().player().seek({4});
        user.settle();
        const Scene scene = user.scene();
        const View view = user.session().view();
        user.choose("Work the Next Step by Hand");
        QVERIFY(plotOf(user).layer()->overlay.marks.empty());
        const auto clickPoint = [&user](int point) {
            QTest::mouseClick(&user.find<FigureWidget>(), Qt::LeftButton, {},
                              plotOf(user).centreOf(point).toPoint());
            user.settle();
        };
        clickPoint(2);
        QVERIFY(screenText(user).contains("classified correctly"));
        clickPoint(1);
        QVERIFY(screenText(user).contains("another comes before it"));
        clickPoint(0);
        for (const double answer : {-2, 3, 3, -1, 1}) { // Li Hang's table 2.1
            enter(user, answer);
        }
        QVERIFY(screenText(user).contains("5 of 6 right"));
        user.click("Next step");
        QCOMPARE(attemptOf(user).exercise().end.step, Step{6});
        user.type("Number of the problem", "8");
        QVERIFY(screenText(user).contains("no step left"));

        user.press(Qt::CTRL | Qt::Key_N);
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(!user.window().findChild<PracticePage*>());
        QVERIFY(user.scene() == scene && user.session().view() == view);
        QCOMPARE(user.frame().step, Step{4});
        QCOMPARE(user.session().document().undoStack().count(), 0);
    }

    void resumesAtTheProblemThatWasLeft() {
        {
            WindowUser user(liHangsScene());
            user.choose("Practice");
            user.click("SMO");
            user.type("Number of the problem", "12");
            user.click("Show me");
            user.click("Leave");
            user.choose("Practice");
            QVERIFY(screenText(user).contains("Question 2 of"));
        }
        WindowUser user(liHangsScene());
        user.choose("Practice");
        QCOMPARE(attemptOf(user).exercise().kind, ExerciseKind::Smo);
        QCOMPARE(attemptOf(user).exercise().seed, Seed{12});
    }
};

HALFPLANE_TEST(PracticeWindowTest);
#include "practice_window_test.moc"
