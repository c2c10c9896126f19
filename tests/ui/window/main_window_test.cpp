#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/widgets/style.h"
#include "ui/window/details/points_model.h"
#include "ui/window/stage/plot_widget.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>
#include <QToolTip>

namespace halfplane {
namespace {

using testing::WindowUser;

/// Of the pixels that are clearly tinted, the share that is blue rather than orange.
double blueShare(const QImage& picture, const QRectF& part) {
    int blue = 0;
    int tinted = 0;
    for (int y = qRound(part.top() * picture.height()); y < part.bottom() * picture.height(); y += 5) {
        for (int x = qRound(part.left() * picture.width()); x < part.right() * picture.width(); x += 5) {
            const int lean = qBlue(picture.pixel(x, y)) - qRed(picture.pixel(x, y));
            blue += lean > 8;
            tinted += std::abs(lean) > 8;
        }
    }
    return tinted > 100 ? static_cast<double>(blue) / tinted : std::nan("");
}

QSlider& sliderOf(WindowUser& user, const QString& name) {
    for (QSlider* slider : user.window().findChildren<QSlider*>()) {
        if (slider->accessibleName() == name) {
            return *slider;
        }
    }
    throw std::runtime_error("no slider " + name.toStdString());
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void learnsFromClickedPoints_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<Status>("ending");
        QTest::newRow("perceptron") << "Perceptron" << Status::Converged;
        QTest::newRow("bp") << "BP network" << Status::StepLimit;
        QTest::newRow("svm") << "SVM" << Status::Converged;
    }

    void learnsFromClickedPoints() {
        QFETCH(QString, model);
        QFETCH(Status, ending);
        WindowUser user;
        user.click(model);
        user.click("Clear");
        QVERIFY(user.sentence().contains("add a point"));
        for (const double y : {-1.8, -0.9, 0.0, 0.9, 1.8}) {
            user.clickPlot({1, y});
        }
        QVERIFY(user.sentence().contains("another class"));
        QVERIFY(!user.frame().model);
        for (const double y : {-1.8, -0.9, 0.0, 0.9, 1.8}) {
            user.clickPlot({-1, y}, Qt::RightButton);
        }

        for (int faster = 0; faster < 10 && user.session().player().speed() < 1e5; ++faster) {
            user.press(Qt::Key_BracketRight);
        }
        user.click("primary");
        QTRY_VERIFY_WITH_TIMEOUT(!user.session().player().playing(), 120'000);
        user.settle();
        QCOMPARE(user.frame().status, ending);
        QCOMPARE(user.frame().trainingRight, 10);

        QGuiApplication::clipboard()->clear();
        user.press(Qt::CTRL | Qt::Key_C);
        QTRY_VERIFY_WITH_TIMEOUT(!QGuiApplication::clipboard()->image().isNull(), 60'000);
        const QImage picture = QGuiApplication::clipboard()->image();
        QVERIFY(blueShare(picture, {0.72, 0.3, 0.1, 0.4}) > 0.98);
        QVERIFY(blueShare(picture, {0.25, 0.3, 0.1, 0.4}) < 0.02);
    }

    void toolsEditAndUndo() {
        WindowUser user(testing::sceneOf({{{0, 0}, 0}, {{4, 4}, 1}, {{4, 0}, 1}}));
        const Scene first = user.scene();
        const auto points = [&] { return user.scene().data.points; };

        user.clickPlot({1.03, 2.96}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(points().last(), (Row{{1, 3}, 1}));
        user.clickPlot({0, 0}); // a click on a point selects it, and moves nothing
        QCOMPARE(user.session().view().selected, Subject::point(0));
        QCOMPARE(user.scene().data.places().front(), (Vec2{0, 0}));
        user.dragPlot({0, 0}, {1, 1});
        COMPARE_NEAR(length(user.scene().data.places().front() - Vec2{1, 1}), 0, 0.03);

        user.click("Label");
        user.clickPlot({4, 0}, Qt::RightButton);
        QCOMPARE(points().at(2).label, 0);
        user.press(Qt::Key_E);
        user.dragPlot({4, -1}, {4, 5});
        QCOMPARE(points().size(), 2);

        user.click("Add a class");
        user.click("Spray");
        QTest::mousePress(&user.plot(), Qt::LeftButton, {}, user.pixelOf({3, 2}));
        QTRY_VERIFY_WITH_TIMEOUT(points().size() > 6, 60'000);
        QTest::mouseRelease(&user.plot(), Qt::LeftButton, {}, user.pixelOf({3, 2}));
        QCOMPARE(points().last().label, 2);
        QVERIFY(length(user.scene().data.places().back() - Vec2{3, 2}) < 0.7);

        const Scene last = user.scene();
        for (int gesture = 0; gesture < 6; ++gesture) {
            user.press(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(user.scene() == first);
        for (int gesture = 0; gesture < 6; ++gesture) {
            user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        }
        QVERIFY(user.scene() == last);
    }

    void theSidebarShowsTheCapThatTheRunHas() {
        WindowUser user(testing::sceneOf({{{0, 0}, 0}, {{4, 0}, 0}, {{2, 2}, 1}}, "perceptron"));
        user.click("More options");
        const QLineEdit& cap = *user.find<QWidget>("max-steps").findChild<QLineEdit*>();
        QCOMPARE(cap.text().toDouble(), 1e7);
        user.session().document().edit({}, [](Scene& scene) {
            Values& values = scene.editPoints()[2].values;
            values = values.with(1, 0);
        });
        user.settle();
        QCOMPARE(cap.text().toDouble(), 1000); // no line separates them now
    }

    void theResultFollowsADragBeforeItEnds() {
        WindowUser user(
            testing::sceneOf({{{0, 0}, 0}, {{2, 0}, 1}}, "svm", {{"kernel", std::string("linear")}}));
        const auto boundaryX = [&] { return user.plot().live().layer()->field->boundary.at(0).at(0).x; };
        user.click("Finish");
        COMPARE_NEAR(boundaryX(), 1, 0.01);
        QTest::mousePress(&user.plot(), Qt::LeftButton, {}, user.pixelOf({2, 0}));
        testing::moveMouse(user.plot(), user.pixelOf({1, 0}), Qt::LeftButton);
        user.settle();
        COMPARE_NEAR(boundaryX(), 0.5, 0.01);
        QTest::mouseRelease(&user.plot(), Qt::LeftButton);

        // With both multipliers at a small C, w = C · 1 and b = −C/2.
        QSlider& penalty = sliderOf(user, "Penalty C");
        QTest::mousePress(&penalty, Qt::LeftButton, {}, {1, 8});
        user.settle();
        COMPARE_NEAR(user.frame().outputs[1], 0.005, 2e-4);
        QTest::mouseRelease(&penalty, Qt::LeftButton);
    }

    void keysAndTimelineMoveThroughTheRun() {
        WindowUser user;
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Left);
        QCOMPARE(user.frame().step, 1);
        user.press(Qt::Key_End);
        const Step length = user.frame().step;
        QVERIFY(user.sentence().startsWith("Converged"));
        QVERIFY(!user.button("Step").isEnabled());

        QSlider& timeline = sliderOf(user, "Timeline");
        QTest::mouseClick(&timeline, Qt::LeftButton);
        user.settle();
        COMPARE_NEAR(static_cast<double>(user.frame().step), static_cast<double>(length) / 2, 1);
        user.press(Qt::Key_Home);
        QCOMPARE(user.frame().step, 0);
        user.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(user.frame().step > 1, 60'000);
        user.press(Qt::Key_Space);
        QVERIFY(!user.session().player().playing());
    }

    void pansZoomsAndFits() {
        WindowUser user(testing::sceneOf({{{0, 0}, 0}, {{4, 4}, 1}}));
        const QPoint anchor = user.pixelOf({1, 3});
        const double before = user.plot().live().viewport().pixelsPerUnit();
        QWheelEvent wheel(anchor, anchor, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.plot(), &wheel);
        COMPARE_NEAR(user.plot().live().viewport().pixelsPerUnit() / before, 1.44, 1e-9);
        QVERIFY((user.pixelOf({1, 3}) - anchor).manhattanLength() <= 2);

        const QPoint target = user.pixelOf({2, 2});
        user.dragPlot({1, 3}, {2, 2}, Qt::MiddleButton);
        QVERIFY((user.pixelOf({1, 3}) - target).manhattanLength() <= 2);
        user.click("Show all");
        QCOMPARE(user.pixelOf({1, 3}), anchor);
        QCOMPARE(user.session().document().undoStack().count(), 0);
    }

    void builtInSetsHaveSizeAndNoise() {
        WindowUser user;
        user.click("Spiral");
        user.type("Points", "150");
        user.type("Noise", "0");
        QVERIFY(user.scene().data == Dataset::builtIn({DatasetId::Spiral, 150, 0}));
        QVERIFY(user.window().windowTitle().startsWith("Spiral"));
        user.clickPlot({1.9, 1.9});
        QVERIFY(sliderOf(user, "Noise").isVisible() && !sliderOf(user, "Noise").isEnabled());
        user.click("Iris");
        QVERIFY(!sliderOf(user, "Noise").isVisible() && !sliderOf(user, "Points").isVisible());
        user.click("Finish");
        user.hoverPlot({1.2, 0.8});
        QVERIFY(user.plot().readout().endsWith("setosa"));
    }

    void spaceStillPlaysAfterATypedValueAndADialog() {
        WindowUser user;
        user.type("C", "3");
        user.press(Qt::Key_F2);
        auto& dialog = user.find<QDialog>();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::keyClick(&dialog, Qt::Key_Escape);
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        QTest::keyClick(user.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(user.scene().model.kind, "svm");
        QVERIFY(user.session().player().playing());
    }

    void aNoticeMovesNothing() {
        WindowUser user;
        const QRect before = user.plot().geometry();
        user.press(Qt::Key_O);
        const QLabel& notice = user.find<QLabel>("notice");
        QVERIFY(notice.text().contains("O turns it off"));
        QVERIFY(user.window().rect().contains(notice.geometry()));
        QCOMPARE(user.plot().geometry(), before);
    }

    void theWidestPointsTableFitsASmallScreen() {
        WindowUser user;
        user.click("Points");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_End}) {
            user.press(key);
            const auto& table = user.find<QTableView>();
            QTRY_COMPARE(table.model()->columnCount(), 10);
            QTRY_VERIFY(static_cast<const PointsModel*>(table.model())->settled());
            QTRY_COMPARE(table.horizontalScrollBar()->maximum(), 0);
        }
    }

    void aBadValueIsNamedAndChangesNothing() {
        WindowUser user;
        const Scene before = user.scene();
        user.type("C", "-3");
        QVERIFY(QToolTip::text().contains("“-3” is not a number from"));
        QVERIFY(user.scene() == before);

        user.click("Sigmoid");
        user.click("More options");
        user.click("Hard margin");
        QVERIFY(user.sentence().contains("sigmoid", Qt::CaseInsensitive));
        QCOMPARE(user.scene().data, before.data);
        user.click("remedy");
        QVERIFY(user.frame().model);
    }

    void theKeyboardPlacesAndMovesPoints() {
        WindowUser user(testing::sceneOf({}));
        for (const Qt::Key key : {Qt::Key_K, Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right,
                                  Qt::Key_Return, Qt::Key_Up, Qt::Key_Up}) {
            user.press(key);
        }
        user.press(Qt::SHIFT | Qt::Key_Return);
        const QList<Row>& points = user.scene().data.points;
        QCOMPARE(points.size(), 2);
        QCOMPARE(points[1].label, 0);
        QVERIFY((user.pixelOf(user.scene().data.places()[0]) - user.pixelOf({}) - QPoint(20, 0))
                    .manhattanLength() <= 2);
        QVERIFY((user.pixelOf(user.scene().data.places()[1]) - user.pixelOf({}) - QPoint(20, -20))
                    .manhattanLength() <= 2);
    }

    void namesStayTextAndDistinct() {
        WindowUser user;
        user.press(Qt::Key_F2);
        user.type("Class 0", "1");
        QVERIFY(user.find<QLabel>("warning").text().contains("of its own"));
        user.type("Class 0", "<b>&");
        QCOMPARE(user.scene().data.classNames, (QStringList{"<b>&", "1"}));
        QCOMPARE(user.button("<b>&").text(), "<b>&&");
    }

    void presentsWithAClicker() {
        WindowUser user;
        user.press(Qt::Key_F5);
        QVERIFY(user.window().isFullScreen());
        QVERIFY(currentTheme().scale > 1.2);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QFrame>("sidebar"));
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.frame().step, 1);
        user.press(Qt::Key_O);
        QCOMPARE(user.find<QWidget>("spotlight").size(), user.window().size());
        user.press(Qt::Key_Escape);
        QVERIFY(!user.window().isFullScreen());
        QCOMPARE(currentTheme().scale, 1.0);
        QCOMPARE(user.frame().step, 1);
    }

    void theThemeChangesAndIsRemembered() {
        WindowUser user;
        user.click("Finish");
        user.choose("Dark");
        QCOMPARE(user.window().grab().toImage().pixelColor(user.plot().mapTo(&user.window(), QPoint(1, 1))),
                 Theme::dark().paper);
        QCOMPARE(user.frame().status, Status::Converged);
        QCOMPARE(Preferences::load().theme, "dark");
        user.choose("Light");
    }

    void noTwoActionsShareAKey() {
        WindowUser user;
        QList<QKeySequence> keys;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
        user.press(Qt::Key_F1);
        QVERIFY(user.find<QDialog>("shortcuts").findChildren<QLabel*>().size() > 60);
    }
};

HALFPLANE_TEST(MainWindowTest);

} // namespace halfplane

#include "main_window_test.moc"
