#include "tests/support/test.h"
#include "core/svm/svm.h"
#include "tests/support/libsvm.h"
#include "tests/ui/window/window_user.h"
#include "ui/explain/number_text.h"
#include "ui/export/picture.h"
#include "ui/models/registry.h"
#include "ui/models/testing/confusion_figure.h"
#include "ui/models/testing/map_panel.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/stage/plot_widget.h"

#include <QAbstractButton>

namespace halfplane {
namespace {

using testing::sceneOf;
using testing::WindowUser;

Scene moons(const OptionValues& options = {}) {
    return sceneOf(Dataset::builtIn({DatasetId::Moons, 40, 0.35}).points, "svm", options);
}

std::vector<ConfusionFigure::Matrix> matricesOf(const WindowUser& user) {
    return dynamic_cast<const ConfusionFigure&>(*user.find<FigureWidget>("confusion").figure()).matrices();
}

MapPanel& openMap(WindowUser& user) {
    user.click("Test");
    user.click("Accuracy map");
    return user.find<MapPanel>();
}

QPoint centreOf(const MapPanel& panel, int cell) {
    return panel.figure().cellRect(cell).center().toPoint();
}

void clickCell(WindowUser& user, MapPanel& panel, int cell) {
    QTest::mouseClick(&panel, Qt::LeftButton, {}, centreOf(panel, cell));
    user.settle();
}

/// Clicks without waiting for the work that it starts.
void clickAndGoOn(const WindowUser& user, const QString& button) {
    QTest::mouseClick(&user.button(button), Qt::LeftButton);
}

double numberOf(WindowUser& user, const std::string& key) {
    return std::get<double>(user.frame().options.at(key));
}

} // namespace

class TestTabTest : public QObject {
    Q_OBJECT

private slots:
    void everyModelCountsHeldOutPointsAfterOneClick() {
        for (const Presenter* presenter : presenters()) {
            Scene scene = moons();
            scene.model.kind = presenter->kind.id;
            WindowUser user(scene);
            user.click("Test");
            QCOMPARE(matricesOf(user).size(), 1U);

            user.click("Hold out 30%");
            const auto matrices = matricesOf(user);
            QCOMPARE(matrices.at(0).counts.total(), 28);
            QCOMPARE(matrices.at(0).counts.right(), user.frame().trainingRight);
            QCOMPARE(matrices.at(1).counts.countOf(0), 6);
            QCOMPARE(matrices.at(1).counts.right(), user.frame().heldOutRight);
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("Hold out 30%"));

            QTRY_VERIFY(user.find<ChartPanel>().findChild<Segmented*>()->isVisible());
            user.click("Train vs test");
            QVERIFY(std::isfinite(user.session().player().history()->samples.back().testError));
            user.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(matricesOf(user).size(), 1U);
        }
    }

    void aHeldOutPointIsHollowAndMovesNoModel() {
        Scene scene = sceneOf({{{-1, 0}, 0}, {{1, 0}, 1}, {{0.5, 0.5}, 1}, {{-1, 1}, 0}});
        scene.data.points[2].heldOut = true;
        scene.setScaleMode(ScaleMode::Standard);
        WindowUser user(scene);
        user.click("Finish »");
        const std::vector<double> before = user.frame().outputs;
        const auto colourAt = [&](Vec2 place) {
            return user.plot().grab().toImage().pixelColor(user.pixelOf(place));
        };
        QCOMPARE(colourAt({1, 0}), Theme::light().positive());
        QVERIFY(colourAt({0.5, 0.5}).lightness() > 200);

        user.dragPlot({0.5, 0.5}, {-0.8, 0.5});
        QVERIFY(user.scene().data.points[2].values[0] < 0);
        QVERIFY(user.scene().calibration == scene.calibration);
        QCOMPARE(user.frame().outputs[0], before[0]);
        user.click("Test");
        QCOMPARE(matricesOf(user).at(1).counts.count(1, 0), 1);
    }

    void theMapWaitsToBeAskedAndThenAgreesWithLibsvm() {
        WindowUser user(moons());
        MapPanel& panel = openMap(user);
        QCOMPARE(panel.map()->scored(), 0);
        user.click("Fill the map");
        QCOMPARE(panel.map()->scored(), 100);

        const CrossValidation validation(*user.frame().problem, 1);
        const OptionGrid& grid = panel.map()->grid();
        const int right =
            testing::rightOnFolds(validation.folds(), {{KernelType::Gaussian, grid.up->values[4]}}, 3);
        testing::moveMouse(panel, centreOf(panel, 44));
        QCOMPARE(panel.figure().caption(),
                 QString("C = 3, γ = 1: %1% (%2 of 40)").arg(2.5 * right).arg(right));

        const int best = *panel.map()->bestCell();
        for (int cell = 0; cell < 100; ++cell) {
            QVERIFY(panel.map()->scores()[cell].right + (cell < best ? 1 : 0) <=
                    panel.map()->scores()[best].right);
        }
    }

    void aClickSetsTheOptionsAndKeepsTheMap() {
        WindowUser user(moons({{"hard-margin", true}}));
        MapPanel& panel = openMap(user);
        user.click("Fill the map");
        QVERIFY(!panel.figure().present());
        const ValidationScore* scores = panel.map()->scores().data();

        clickCell(user, panel, 23);
        QCOMPARE(numberOf(user, "C"), 0.3);
        QCOMPARE(numberOf(user, "gamma"), 0.3);
        QVERIFY(!std::get<bool>(user.frame().options.at("hard-margin")));
        QCOMPARE(panel.figure().cellAt(*panel.figure().present()), std::optional(23));
        QCOMPARE(panel.map()->scores().data(), scores);

        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene() == moons({{"hard-margin", true}}));
    }

    void theKeyboardChoosesACell() {
        WindowUser user(moons());
        openMap(user).setFocus(Qt::TabFocusReason);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return}) {
            user.press(key);
        }
        QCOMPARE(numberOf(user, "C"), 0.1);
        QCOMPARE(numberOf(user, "gamma"), 0.1);
    }

    void cancellingKeepsWhatIsDone() {
        WindowUser user(moons());
        MapPanel& panel = openMap(user);
        clickAndGoOn(user, "Fill the map");
        while (panel.map()->scored() == 0) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        const int done = panel.map()->scored();
        user.click("Cancel");
        QCOMPARE(panel.map()->scored(), done);
        user.click("Continue");
        QCOMPARE(panel.map()->scored(), 100);
    }

    void anEditRestartsTheMapOnceItIsInSight() {
        WindowUser user(moons());
        MapPanel& panel = openMap(user);
        user.click("Fill the map");
        user.clickPlot({2, 1.2});
        QCOMPARE(panel.map()->scores().at(99).total, 41);

        user.click("Confusion");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(panel.map()->scored(), 0);
        user.click("Accuracy map");
        QCOMPARE(panel.map()->scores().at(99).total, 40);
    }

    void theLinearKernelHasCAlone() {
        WindowUser user(moons({{"kernel", "linear"}}));
        MapPanel& panel = openMap(user);
        user.click("Fill the map");
        QCOMPARE(panel.map()->scored(), 10);
        clickCell(user, panel, 9);
        QVERIFY(user.scene().model.options() ==
                (OptionValues{{"kernel", "linear"}, {"C", 1000.0}, {"hard-margin", false}}));
    }

    void cappedCellsAreNeverBest() {
        WindowUser user(moons({{"max-steps", 1.0}}));
        MapPanel& panel = openMap(user);
        user.click("Fill the map");
        QVERIFY(!panel.map()->bestCell());
        testing::moveMouse(panel, centreOf(panel, 55));
        QVERIFY(panel.figure().caption().endsWith("5 of 5 folds did not converge"));
    }

    void aLonePointIsNamed() {
        WindowUser user(sceneOf({{{0, 0}, 0}, {{0, 1}, 0}, {{1, 0}, 1}}));
        QVERIFY(openMap(user).figure().caption().startsWith("Class 1 has only one training point."));
        QVERIFY(!user.button("Fill the map").isEnabled());
    }

    void axesStayWithinTheOptionsRange() {
        const OptionSpec& gamma = *svmKind().option("gamma");
        QCOMPARE(OptionGrid::Axis::ofHalfDecades(gamma, "γ", 0.025, 4).values,
                 (std::vector{0.03, 0.1, 0.3, 1.0}));
        for (const double first : {1e-30, 1e30}) {
            for (const double value : OptionGrid::Axis::ofHalfDecades(gamma, "γ", first, 10).values) {
                QVERIFY(gamma.accepts(value));
            }
        }
    }

    void aPercentageNeverRoundsToAllOrNone() {
        QCOMPARE(percentText(0.99999), "99.9%");
        QCOMPARE(percentText(0.00001), "0.1%");
        QCOMPARE(percentText(1), "100%");
    }

    void eachPageRendersWithoutAWindow() {
        Showing showing{frameAt(moons())};
        const auto picture = [&] {
            return renderPicture(showing, "test", pageFor({800, 500}, Theme::light()));
        };
        const QImage both = picture();
        showing.view.settings["test.page"] = 0;
        const QImage confusion = picture();
        showing.view.settings["test.page"] = 1;
        const QImage map = picture();
        QVERIFY(both != confusion && both != map && map != confusion);
    }
};

HALFPLANE_TEST(TestTabTest);

} // namespace halfplane

#include "test_tab_test.moc"
