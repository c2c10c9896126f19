#include "tests/support/test.h"
#include "tests/ui/window/legibility/walk.h"
#include "ui/models/card_choice.h"
#include "ui/models/comparisons.h"
#include "ui/models/registry.h"
#include "ui/window/practice/practice.h"

#include <QMenu>

namespace halfplane {

class LegibleRunsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelOfMathematics_data() { testing::addModelRows(); }

    void everyLevelOfMathematics() {
        QFETCH(const QString, kind);
        QFETCH(const Task, task);
        QFETCH(const QString, language);
        testing::Walk walk(language, [&] { return testing::usualScene(kind, task); });
        for (const Step step : {Step{0}, Step{2}, Position::end}) {
            walk.session().player().seek({step});
            for (const CardLevel level : {CardLevel::Words, CardLevel::Formulas, CardLevel::Derivation}) {
                walk.session().setSetting(levelKey, static_cast<int>(level));
                walk.look(QString("level %1 at step %2")
                              .arg(static_cast<int>(level))
                              .arg(step == Position::end ? "end" : QString::number(step)));
            }
        }
        QCOMPARE(walk.faultCount(), 0);
    }

    void theFirstScreen_data() { testing::addLanguageRows(); }

    void theFirstScreen() {
        QFETCH(const QString, language);
        testing::Walk walk(language, testing::WindowUser::FromTheDesktop());
        walk.look("as it opens");
        for (int model = 0; model < std::ssize(presenters()); ++model) {
            walk.user().press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + model));
            walk.look(QString::fromStdString(walk.user().scene().model.kind));
        }
        walk.user().press(Qt::CTRL | Qt::Key_N);
        walk.look("without points");
        QCOMPARE(walk.faultCount(), 0);
    }

    void manyInputsAndThreeClasses_data() { testing::addLanguageRows(); }

    void manyInputsAndThreeClasses() {
        QFETCH(const QString, language);
        testing::Walk walk(language, [] {
            Scene scene = MainWindow::startingScene();
            scene.load(Recipe{DatasetId::Iris});
            scene.setColumns({0, 1, 2, 3});
            return scene;
        });
        walk.user().press(Qt::Key_End);
        for (int model = 0; model < std::ssize(presenters()); ++model) {
            walk.user().press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + model));
            walk.look(QString::fromStdString(walk.user().scene().model.kind));
        }
        QCOMPARE(walk.faultCount(), 0);
    }

    void everyKindOfPractice_data() { testing::addLanguageRows(); }

    void everyKindOfPractice() {
        QFETCH(const QString, language);
        testing::Walk walk(language);
        auto& practice = *walk.user().window().findChild<Practice*>();
        QMenu ways;
        practice.addActionsTo(ways);
        ways.actions().constFirst()->trigger();
        for (const ExerciseKind kind : exerciseKinds) {
            practice.choose(kind);
            walk.look(exerciseKey(kind));
            while (!practice.attempt()->solved()) {
                practice.giveUp();
            }
            walk.look(exerciseKey(kind) + ", solved");
        }
        QCOMPARE(walk.faultCount(), 0);
    }

    void everyComparison_data() { testing::addLanguageRows(); }

    void everyComparison() {
        QFETCH(const QString, language);
        testing::Walk walk(language);
        for (const ReadyComparison& ready : readyComparisons()) {
            walk.session().document().edit(ready.title, [&](Scene& scene) { ready.applyTo(scene); });
            walk.session().player().finish();
            walk.look(QString::fromUtf8(ready.id));
        }
        QCOMPARE(walk.faultCount(), 0);
    }
};

HALFPLANE_TEST(LegibleRunsTest);

} // namespace halfplane

#include "legible_runs_test.moc"
