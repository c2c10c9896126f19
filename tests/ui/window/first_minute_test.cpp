#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/explain/glossary.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/models/card_choice.h"
#include "ui/scene/staging.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/files/last_scene.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/stage.h"
#include "ui/window/welcome/resume_bar.h"
#include "ui/window/welcome/welcome.h"
#include "ui/window/workspace.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTemporaryDir>

namespace halfplane {
namespace {

using testing::WindowUser;

constexpr WindowUser::FromTheDesktop desktop;

template <class Widget>
bool shows(WindowUser& user, const QString& name = {}) {
    return std::ranges::any_of(user.window().findChildren<Widget*>(), [&](const Widget* each) {
        return each->isVisible() && (name.isEmpty() || each->accessibleName() == name);
    });
}

/// Each button, box, slider, field and list that shows, greyed or not. The menu bar and the plot do not
/// count.
qsizetype controlCount(WindowUser& user) {
    return std::ranges::count_if(user.window().workspace().findChildren<QWidget*>(), [](const QWidget* each) {
        return each->isVisible() && (each->inherits("QAbstractButton") || each->inherits("QSlider") ||
                                     each->inherits("QLineEdit") || each->inherits("QComboBox"));
    });
}

double changedShare(const QImage& before, const QImage& after) {
    int changed = 0;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            changed += std::abs(qRed(before.pixel(x, y)) - qRed(after.pixel(x, y))) > 8 ? 1 : 0;
        }
    }
    return static_cast<double>(changed) / (before.width() * before.height());
}

/// The width that neither the sidebar, nor the stage, nor the details fill.
int deadWidth(WindowUser& user) {
    const Workspace& workspace = user.window().workspace();
    int width = workspace.width() - workspace.stage().width();
    for (const QFrame* panel : workspace.findChildren<QFrame*>("sidebar")) {
        width -= panel->isVisible() ? panel->width() : 0;
    }
    return width;
}

Vec2 placeOf(const WindowUser& user, int point) {
    return user.scene().data.places().at(point);
}

} // namespace

class FirstMinuteTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        LastScene::forget();
        QSettings().clear();
    }

    void theFirstScreenHasHalfTheControls() {
        constexpr int before = 69; // counted in the same way, when nothing was folded
        WindowUser user(desktop);
        QVERIFY(shows<Welcome>(user) && !shows<DetailTabs>(user) && !shows<ResumeBar>(user));
        QVERIFY2(2 * controlCount(user) <= before, qPrintable(QString::number(controlCount(user))));
    }

    void itOpensTrainedAndFollowsAtOnce() {
        WindowUser user(desktop);
        QVERIFY(user.frame().progress.atEnd && user.frame().step > 0);
        QImage before = user.plot().grab().toImage();
        const auto changed = [&] {
            const QImage after = user.plot().grab().toImage();
            return changedShare(std::exchange(before, after), after);
        };
        user.type("C", "0.1");
        QVERIFY(changed() > 0.1);
        user.click("Linear");
        QCOMPARE(std::get<std::string>(user.frame().options.at("kernel")), "linear");
        QVERIFY(changed() > 0.1);
        user.click("Defaults");
        QVERIFY(changed() > 0.1 && !shows<QAbstractButton>(user, "Defaults"));
        user.dragPlot(placeOf(user, 0), {-1.5, -1.5});
        QCOMPARE(user.scene().data.points.size(), 60);
        QVERIFY(user.frame().progress.atEnd && changed() > 0.02);
    }

    void drawingGivesABoundaryWithoutPlay() {
        WindowUser user(desktop);
        user.press(Qt::Key_Home);
        user.press(Qt::Key_E);
        user.click("Draw your own points");
        QVERIFY(user.scene().data.points.isEmpty() && !user.button("Watch it learn").isEnabled());
        QVERIFY(user.find<QLabel>("welcome").text().contains("right-click"));
        user.clickPlot({-1, 1});
        user.clickPlot({1, -1}, Qt::RightButton);
        QVERIFY(user.frame().progress.atEnd && user.frame().step > 0);
        QVERIFY(user.find<QLabel>("welcome").text().contains("drag any point"));
    }

    void watchingBeginsAtTheStart() {
        WindowUser user(desktop);
        const Step whole = user.frame().step;
        QTest::mouseClick(&user.button("Watch it learn"), Qt::LeftButton);
        QVERIFY(user.session().player().playing());
        QCOMPARE(user.session().player().position().step, 0);
        QTRY_VERIFY(user.frame().step > 0 && user.frame().step < whole);
    }

    void lessonOneTakesTheWelcomesPlace() {
        WindowUser user(desktop);
        user.click("Take lesson 1");
        Course& course = Course::of(user.session());
        QVERIFY(course.active() && !shows<Welcome>(user));
        QCOMPARE(course.lesson().id, courseContents().front().id);
        course.leave();
        user.settle();
        QVERIFY(shows<Welcome>(user) && user.frame().progress.atEnd);
        QCOMPARE(user.window().size(), QSize(1280, 720));
    }

    void playStaysInPlaceWhenTheDetailsOpen() {
        WindowUser user(desktop);
        const auto place = [&] { return user.button("primary").mapTo(&user.window(), QPoint()); };
        const QPoint before = place();
        user.press(Qt::Key_D);
        QVERIFY(!shows<Welcome>(user));
        QCOMPARE(place(), before);
    }

    void depthIsOneClickAwayAndRemembered() {
        {
            WindowUser user(desktop);
            QVERIFY(!shows<QLineEdit>(user, "Noise") && !shows<QLineEdit>(user, "Tolerance"));
            user.click("More tools and data");
            user.click("More options");
            user.click("Show how it works ›");
            QVERIFY(shows<DetailTabs>(user) && !shows<Welcome>(user));
            QCOMPARE(user.window().size(), QSize(1280, 720));
        }
        {
            WindowUser user(desktop);
            QVERIFY(shows<QLineEdit>(user, "Noise") && shows<QLineEdit>(user, "Tolerance"));
            QVERIFY(shows<DetailTabs>(user) && !shows<Welcome>(user));
            user.click("Details");
        }
        WindowUser user(desktop);
        QVERIFY(!shows<DetailTabs>(user) && !shows<Welcome>(user));
    }

    void whatDepartsIsNeverFolded() {
        WindowUser user(desktop);
        user.click("More tools and data");
        user.click("More options");
        user.type("Noise", "0.3");
        user.type("Held out for testing", "20");
        user.click("Spiral");
        user.click("Standardise");
        user.click("Hard margin");
        user.click("Erase");
        user.click("More tools and data");
        user.click("More options");
        QVERIFY(shows<QLineEdit>(user, "Noise") && shows<QLineEdit>(user, "Held out for testing"));
        for (const char* name : {"Spiral", "Standardise", "Hard margin", "Erase"}) {
            QVERIFY2(user.button(name).isChecked(), name);
        }
        QVERIFY(!shows<QLineEdit>(user, "Points") && !shows<QLineEdit>(user, "Tolerance"));
    }

    void everyKindOfSvmIsInSight() {
        WindowUser user(desktop);
        user.click("One class");
        QCOMPARE(std::get<std::string>(user.frame().options.at("form")), "one-class");
        user.click("ν-SVM");
        QVERIFY(shows<QLineEdit>(user, "Share ν"));
    }

    void aNewcomerReadsWordsAndCanLookTheRestUp() {
        WindowUser user(desktop);
        QVERIFY(levelOf(user.session().view()) == CardLevel::Words);
        const GlossaryEntry gamma = *Glossary("svm").ofSymbol("γ");
        QVERIFY(user.find<QWidget>("gamma").toolTip().contains(gamma.html()));
        const qsizetype dialogs = user.window().findChildren<QDialog*>().size();
        user.choose("Glossary");
        QCOMPARE(user.window().findChildren<QDialog*>().size(), dialogs + 1);
    }

    void theDetailsGiveWayToTheStage() {
        WindowUser user(desktop);
        const auto stage = [&](Staging::Layout layout) {
            View view = user.session().view();
            Staging{layout, "network"}.store(view);
            user.session().setView(view);
            user.settle();
        };
        stage(Staging::Layout::Swapped); // the plot is then among the tabs
        QVERIFY(shows<DetailTabs>(user) && !shows<Welcome>(user));
        stage(Staging::Layout::SideBySide);
        QVERIFY(!shows<DetailTabs>(user) && !shows<Welcome>(user));
        QCOMPARE(user.window().size(), QSize(1280, 720));
    }

    void comparingFoldsTheDetailsForAWhile() {
        WindowUser user;
        user.click("Compare");
        QVERIFY(!shows<DetailTabs>(user));
        user.click("Details");
        QVERIFY(shows<DetailTabs>(user));
        user.press(Qt::Key_D);
        user.click("SVM");
        QVERIFY(shows<DetailTabs>(user));
    }

    void lookingAroundModifiesNothing() {
        WindowUser user(desktop);
        for (const char* name : {"Compare", "Perceptron", "Compare", "XOR", "RBF network", "SVM"}) {
            user.click(name);
            QVERIFY2(!user.window().isWindowModified(), name);
        }
        user.type("C", "3");
        QVERIFY(user.window().isWindowModified());
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!user.window().isWindowModified());
        user.clickPlot({0, 0});
        QVERIFY(user.window().isWindowModified());
    }

    void theNextStartOffersTheLastScene() {
        Scene left;
        {
            WindowUser user(desktop);
            user.click("Circles");
            user.click("Perceptron");
            user.press(Qt::Key_Home);
            user.press(Qt::Key_Right);
            left = user.scene();
            QVERIFY(user.window().close());
        }
        {
            WindowUser user(desktop); // who does nothing, and so loses nothing
            user.click("Not now");
            QTRY_VERIFY(!shows<ResumeBar>(user));
            QVERIFY(user.window().close());
        }
        WindowUser user(desktop);
        user.click("Resume “Circles” (Perceptron)");
        QVERIFY(user.scene() == left && !user.window().isWindowModified());
        QCOMPARE(user.frame().step, 1);
    }

    void goingElsewhereEndsTheOffer() {
        LastScene::keep({testing::sceneOf({{{0, 0}, 0}, {{1, 1}, 1}})}, {});
        WindowUser user(desktop);
        user.clickPlot({-1.5, -1});
        QVERIFY(shows<ResumeBar>(user));
        user.click("Perceptron");
        QTRY_VERIFY(!shows<ResumeBar>(user));
    }

    void aSavedSceneResumesFromItsFile() {
        const QTemporaryDir folder;
        {
            WindowUser user(desktop);
            user.clickPlot({-1.5, -1});
            user.press(Qt::CTRL | Qt::Key_S);
            user.nameFile(folder.filePath("mine.halfplane"));
            QVERIFY(user.window().close());
        }
        {
            WindowUser user(desktop);
            user.click("Resume “Moons” (SVM)");
            QCOMPARE(user.scene().data.points.size(), 61);
            QVERIFY(user.window().windowTitle().contains("mine.halfplane"));
        }
        QVERIFY(QFile::remove(folder.filePath("mine.halfplane")));
        WindowUser user(desktop);
        QVERIFY(!shows<ResumeBar>(user));
    }

    void anUnfinishedLessonIsOffered() {
        const Lesson first = courseContents().front().read();
        {
            WindowUser user(desktop);
            user.click("Take lesson 1");
            QVERIFY(Course::of(user.session()).turnTo(1));
            user.settle();
            QVERIFY(user.window().close());
        }
        WindowUser user(desktop);
        user.click(user.find<ResumeBar>().findChild<QAbstractButton*>("remedy")->text());
        const Course& course = Course::of(user.session());
        QVERIFY(course.active() && course.lesson().id == first.id && course.pageIndex() == 1);
        QTRY_VERIFY(!shows<ResumeBar>(user));
    }

    void theSvmsOptionsNeedNoScrolling() {
        WindowUser user(desktop);
        user.click("More tools and data");
        QCOMPARE(user.find<QScrollArea>().verticalScrollBar()->maximum(), 0);
    }

    void discardedWorkIsNotOffered() {
        {
            WindowUser user(desktop);
            user.clickPlot({-1.5, -1});
            QVERIFY(!user.window().close());
            user.answer("Discard");
            QTRY_VERIFY(!user.window().isVisible());
        }
        WindowUser user(desktop);
        QVERIFY(!shows<ResumeBar>(user));
    }

    void itFitsSmallScreens_data() {
        QTest::addColumn<QSize>("available");
        QTest::newRow("1366x768 less a panel") << QSize(1366, 728);
        QTest::newRow("1920x1080 at 150% less a panel") << QSize(1280, 672);
    }

    void itFitsSmallScreens() {
        QFETCH(const QSize, available);
        const QSize size = MainWindow::firstSize(available);
        QVERIFY(size.width() <= available.width() - 8 && size.height() <= available.height() - 40);
        WindowUser user(desktop, size);
        for (const char* name :
             {"Watch it learn", "Show how it works ›", "Perceptron", "RBF network", "Compare"}) {
            QCOMPARE(user.window().size(), size);
            QTest::mouseClick(&user.button(name), Qt::LeftButton);
            user.session().player().pause();
            user.settle();
        }
        QCOMPARE(user.window().size(), size);
    }

    void aLessonLeavesNoDeadStrip() {
        {
            WindowUser user(desktop);
            user.click("Take lesson 1");
            if (!shows<DetailTabs>(user)) {
                user.press(Qt::Key_D);
            }
            QSplitterHandle* divider = user.window().workspace().splitter().handle(1);
            const int before = user.window().workspace().stage().width();
            QTest::mousePress(divider, Qt::LeftButton, {}, {0, 50});
            testing::moveMouse(*divider, {-30, 50}, Qt::LeftButton);
            QTest::mouseRelease(divider, Qt::LeftButton, {}, {0, 50});
            QVERIFY(user.window().workspace().stage().width() < before);
            QVERIFY(deadWidth(user) <= 1);
            user.press(Qt::Key_F5);
            user.press(Qt::Key_Escape);
            QVERIFY(deadWidth(user) <= 1);
            QVERIFY(user.window().close());
        }
        WindowUser user(desktop);
        QVERIFY(deadWidth(user) <= 1);
        user.press(Qt::Key_D);
        QVERIFY(deadWidth(user) <= 1);
    }
};

HALFPLANE_TEST(FirstMinuteTest);

} // namespace halfplane

#include "first_minute_test.moc"
