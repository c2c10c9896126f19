#include "tests/support/test.h"
#include "tests/ui/window/student.h"
#include "ui/files/read_file.h"
#include "ui/files/scene_file.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/models/snapshot.h"
#include "ui/widgets/language.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/lessons/lesson_actions.h"
#include "ui/window/lessons/lesson_card.h"
#include "ui/window/lessons/lesson_editor.h"
#include "ui/window/lessons/prose.h"
#include "ui/window/stage/plot_widget.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace halfplane;

using testing::Student;

class LessonWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguage("en"); }

    void aStudentPredictsAndDoesTasks() {
        Student user;
        QVERIFY(!user.sees<LessonCard>());
        user.pick("xor");
        QVERIFY(user.cardText().contains("can no longer stop"));
        user.dragPlot({1, 1}, {0.8, 0.8});
        QVERIFY(!user.course().taskDone());
        user.dragPlot({0.8, 0.8}, {0.3, 0.3});
        QVERIFY(user.cardText().contains("The hulls meet"));
        const Scene dragged = user.scene();

        user.click("Continue");
        user.answerWrongly();
        for (int step = 0; step < 4; ++step) {
            QVERIFY(!user.course().taskDone());
            user.click("Step");
        }
        QVERIFY(user.course().taskDone());

        user.click("Previous page");
        QVERIFY(user.scene() == dragged && user.course().taskDone());
        user.click("Start the page again");
        QVERIFY(user.scene() != dragged && !user.course().taskDone());
        user.click("Show me");
        QVERIFY(user.course().taskDone());
    }

    void aTaskIsJudgedWhereADragEnds() {
        Student user;
        user.pick("xor");
        const auto moveTo = [&](Vec2 place) {
            testing::moveMouse(user.plot(), user.pixelOf(place), Qt::LeftButton);
            user.settle();
        };
        QTest::mousePress(&user.plot(), Qt::LeftButton, {}, user.pixelOf({1, 1}));
        moveTo({0.3, 0.3}); // the goal, in passing
        QVERIFY(!user.course().taskDone());
        moveTo({0.9, 0.9});
        QTest::mouseRelease(&user.plot(), Qt::LeftButton, {}, user.pixelOf({0.9, 0.9}));
        user.settle();
        QVERIFY(!user.course().taskDone());

        // Likewise while the mouse holds anything else, such as a slider.
        QTest::mousePress(&user.find<LessonCard>(), Qt::LeftButton, {}, {1, 1});
        user.course().showSolution();
        user.settle();
        QVERIFY(!user.course().taskDone());
        QTest::mouseRelease(&user.find<LessonCard>(), Qt::LeftButton, {}, {1, 1});
        QTRY_VERIFY(user.course().taskDone());
    }

    void tasksCanBeDoneAsTheirTextsSay() {
        Student user;
        const auto open = [&](const QString& id, int page) {
            user.take(lessonEntry(id)->read(), page);
            user.answerWrongly();
        };
        open("line", 2);
        user.type("weights", "6, 8, -20");
        QVERIFY(user.course().doneAsClaimed());
        open("perceptron", 2);
        for (int phase = 0; phase < 3; ++phase) {
            user.click("Step");
        }
        QVERIFY(user.course().doneAsClaimed());
        open("margin", 3);
        user.choose("Keep only the support vectors");
        QVERIFY(user.course().doneAsClaimed());
        for (const int supportVector : {0, 5}) {
            open("margin", 4);
            user.clickPlot(user.scene().data.places()[supportVector]);
            user.press(Qt::Key_Delete);
            QVERIFY(user.course().doneAsClaimed());
        }
        open("lift", 1);
        QTest::keyClick(&user.find<QWidget>("lift.rise"), Qt::Key_End);
        user.settle();
        QVERIFY(user.course().doneAsClaimed());
    }

    void closingWordsAreSaidOnlyIfTrue() {
        Student user;
        user.pick("perceptron");
        user.answerWrongly();
        user.dragPlot({3, 3}, {2, 4});
        user.click("Step");
        QVERIFY(user.course().taskDone() && !user.cardText().contains("there is a line"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.cardText().contains("there is a line"));
    }

    void aWindowOpensOnAPageWhoseOwnPaneIsLast() {
        testing::WindowUser user(lessonEntry("margin")->read().pages.first().start.scene);
        QCOMPARE(user.frame().scene.comparison.ownPane, 3);
    }

    void aPageShowsOnlyItsControls() {
        Student user;
        user.pick("training");
        user.press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(user.sees<QWidget>("eta") && !user.sees<QWidget>("hidden") &&
                !user.sees<QWidget>("thumbnail"));
        user.type("eta", "5");
        QVERIFY(user.course().taskDone());
        user.click("Leave");
        QVERIFY(user.sees<QWidget>("order") && user.sees<QWidget>("thumbnail") && !user.sees<LessonCard>());
    }

    void aLessonCostsNoWorkHistoryOrFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.halfplane");
        Student user;
        user.clickPlot({1, 2});
        user.press(Qt::CTRL | Qt::Key_S);
        user.nameFile(path);
        user.returnToWindow();
        const Scene saved = user.scene();
        user.clickPlot({2, 1});
        user.clickPlot({1.5, 1.5});
        const Scene undone = user.scene();
        user.press(Qt::CTRL | Qt::Key_Z);
        user.click("Step");
        const SavedScene own = snapshotOf(user.session());

        user.pick("margin");
        user.click("Next page");
        const Scene page = user.scene();
        user.clickPlot({4, 2});
        for (int undo = 0; undo < 4; ++undo) {
            user.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(user.scene() == page);
        }
        user.press(Qt::CTRL | Qt::Key_S); // asks for a name, and leaves the user's file alone
        user.nameFile(folder.filePath("page.halfplane"));
        user.returnToWindow();
        QVERIFY(sceneFromBytes(readFile(path)).scene == saved);

        user.click("Leave");
        QVERIFY(snapshotOf(user.session()) == own);
        QVERIFY(user.window().isWindowModified() && user.window().windowTitle().contains("mine.halfplane"));
        user.press(Qt::CTRL | Qt::Key_Y);
        QVERIFY(user.scene() == undone && !user.session().document().undoStack().canRedo());
        user.press(Qt::CTRL | Qt::Key_Z);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene() == saved && !user.window().isWindowModified());
    }

    void closingInALessonAsksAboutOwnWork() {
        Student user;
        user.clickPlot({1, 2});
        const Scene own = user.scene();
        user.pick("overfitting");
        QVERIFY(!user.window().close());
        QVERIFY(user.sees<QMessageBox>() && user.scene() == own);
    }

    void aPagesSceneCanBeKept() {
        Student user;
        const Scene own = user.scene();
        user.pick("overfitting");
        const Scene page = user.scene();
        user.choose("Leave and Keep This Scene");
        QVERIFY(user.scene() == page && !user.sees<LessonCard>());
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene() == own);
    }

    void aTeacherWritesSavesAndReopensALesson() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week 3.halfplane-lesson");
        Student user;
        const Scene first = user.scene();
        user.choose("Add This Scene as a Page…");
        user.type("The lesson's title", "Week 3");
        user.type("The page's title", "Two points");
        QTest::keyClicks(&user.find<QPlainTextEdit>(), "Look at $\\alfa$");
        QVERIFY(user.find<Prose>("preview").accessibleName().contains("“\\alfa” has an unknown command"));
        user.find<QPlainTextEdit>().selectAll();
        QTest::keyClicks(&user.find<QPlainTextEdit>(), "Look at $\\eta$");
        QCOMPARE(user.find<Prose>("preview").accessibleName(), "Look at η");
        user.click("Prediction");
        user.type("Choice 2", "One");
        user.type("Choice 4", "Two");
        user.click("Choice 4 is right");
        user.click("Shown");
        user.click("The data sets");
        user.click("Learning rate η");

        user.clickPlot({1, 2});
        const Scene second = user.scene();
        user.click("Add the window's scene");
        user.click("Add the window's scene");
        user.click("Remove");
        user.answer("Remove");
        user.click("Up");
        user.find<LessonEditor>().close();

        QVERIFY(!user.window().close());
        user.answer("Cancel");
        user.choose("Write a Lesson…");
        user.click("Save");
        user.nameFile(path);
        const Lesson lesson = lessonFromBytes(readFile(path));
        QCOMPARE(lesson.title.en, "Week 3");
        QCOMPARE(lesson.pageCount(), 2);
        QVERIFY(lesson.pages[0].start.scene == second && lesson.pages[1].start.scene == first);
        QCOMPARE(lesson.pages[1].prediction->choices[lesson.pages[1].prediction->answer].en, "Two");

        Student student;
        student.window().files().open(path);
        student.settle();
        student.click("Next page");
        QVERIFY(student.cardText().startsWith("Look at η") && !student.sees<QWidget>("thumbnail"));
        QVERIFY(student.sees<QWidget>("eta") && !student.sees<QWidget>("order"));
        student.choose("Edit This Lesson…");
        student.type("The page's title", "Three points");
        student.click("Save");
        QCOMPARE(lessonFromBytes(readFile(path)).pages[0].title.en, "Three points");
    }

    void aLessonAndADraftOutliveALanguageSwitch() {
        const auto forget = qScopeGuard([] { QSettings().clear(); });
        Student user;
        user.pick("xor");
        user.click("Show me");
        user.choose("Add This Scene as a Page…");
        user.type("The page's title", "Kept");
        user.choose("简体中文");
        QVERIFY(user.cardText().contains("凸包相交了"));
        QTRY_VERIFY(user.sees<LessonEditor>() && user.find<LessonEditor>().windowTitle().contains("课程"));
        QCOMPARE(user.find<QListWidget>().item(0)->text(), "1. Kept");
    }

    void unsavedPagesOutliveACrash() {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        const auto copies = [&] { return folder.entryInfoList({"*.halfplane-lesson"}); };
        {
            Student crashed;
            crashed.window().lessons().offerRecovery();
            crashed.choose("Add This Scene as a Page…");
            crashed.type("The page's title", "Unsaved");
            QTRY_VERIFY_WITH_TIMEOUT(
                copies().size() == 1 && readFile(copies().first().filePath()).contains("Unsaved"), 60'000);
        }
        Student user;
        user.window().lessons().offerRecovery();
        user.answer("Restore");
        user.click("Show in the window");
        QCOMPARE(user.course().page().title.en, "Unsaved");
        QVERIFY(!user.window().close());
        user.answer("Discard");
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().isVisible() && copies().isEmpty(), 60'000);
    }
};

HALFPLANE_TEST(LessonWindowTest);
#include "lesson_window_test.moc"
