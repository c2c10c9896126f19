#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/figures/chart/chart_choice.h"
#include "ui/figures/chart/series_line.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/scene/scene_run.h"
#include "ui/window/stage/plot_widget.h"

#include "ui/window/sidebar/points_panel.h"
#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QSettings>

namespace halfplane {
namespace {

using testing::WindowUser;

bool offersButton(const WindowUser& user, const QString& name) {
    try {
        return user.button(name).isEnabled();
    } catch (const std::runtime_error&) {
        return false;
    }
}

Scene sine(const std::string& kind, const OptionValues& options = {}) {
    Scene scene;
    scene.load(Recipe{DatasetId::Sine, 40});
    scene.model = {kind, {{kind, options}}};
    return scene;
}

const ModelLayer& layerOf(const WindowUser& user) {
    return *user.plot().live().layer();
}

/// The height of a traced curve, in the data's own units, at the corner nearest to x.
double heightAt(double x, const Polyline& curve, const PlaneScaling& scaling) {
    const auto miss = [&](Vec2 corner) { return std::abs(scaling.toData(corner).x - x); };
    return scaling.toData(std::ranges::min(curve, {}, miss)).y;
}

bool lists(const Overlay& overlay, const QString& text) {
    return std::ranges::any_of(overlay.legend, [&](const Overlay::LegendEntry& entry) {
        return entry.text.toText().contains(text);
    });
}

} // namespace

class FitWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theSwitchChangesTheSetsAndTheControls() {
        WindowUser user;
        user.click("Perceptron");
        const Scene first = user.scene();
        user.click("Fit");
        QCOMPARE(user.scene().name, "Sine");
        QVERIFY(user.frame().fits() && user.frame().model);
        for (const char* gone : {"Moons", "Label", "Add a class", "Perceptron"}) {
            QVERIFY2(!offersButton(user, gone), gone);
        }
        user.press(Qt::CTRL | Qt::Key_1);
        QVERIFY(user.sentence().contains("cannot fit"));
        user.click("Use a model that can");
        QVERIFY(user.frame().model);
        user.click("Melon sugar");
        QCOMPARE(user.scene().data.targetName(), "sugar");
        user.click("Classify");
        QCOMPARE(user.scene().name, "Watermelon 3.0α");
        QVERIFY(offersButton(user, "Label") && !offersButton(user, "Sine"));
        user.click("With all eight attributes");
        QCOMPARE(user.scene().data.inputCount(), 19);
        user.session().document().undoStack().setIndex(1);
        QVERIFY(user.scene() == first);
    }

    void noModelPushesTheSidebarWider() {
        WindowUser user;
        for (const char* task : {"Classify", "Fit"}) {
            user.click(task);
            for (int model = 0; model < std::ssize(presenters()); ++model) {
                user.press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + model));
                user.click("More options");
                const QWidget& contents = *user.find<PointsPanel>().parentWidget();
                QVERIFY2(contents.width() <= contents.parentWidget()->width(),
                         user.scene().model.kind.c_str());
                user.click("More options");
            }
        }
    }

    void drawnPointsKeepTheirPlacesAndClasses() {
        const QList<Row> points{{{0, 1}, 0}, {{1, 3}, 1}, {{2, 2}, 0}};
        WindowUser user(testing::sceneOf(points, "svm", {{"form", std::string("nu")}}));
        user.click("Fit");
        QVERIFY(user.frame().model);
        QCOMPARE(user.frame().problem->training.values, (std::vector{1.0, 3.0, 2.0}));
        user.click("Classify");
        QVERIFY(user.scene().data == testing::sceneOf(points).data);
    }

    void aCurveBendsToPlacedAndDraggedPoints() {
        WindowUser user(sine("svm", {{"C", 100.0}}));
        user.click("Clear");
        QVERIFY(user.sentence().contains("a curve will bend"));
        for (const Vec2 place : {Vec2{-1.5, -1}, {0, 1}, {1.5, -1}}) {
            user.clickPlot(place, Qt::LeftButton, Qt::ShiftModifier);
        }
        user.type("epsilon", "0.05");
        user.click("Finish");
        const auto middle = [&] {
            return heightAt(0, layerOf(user).curves.back(), user.scene().axisScaling());
        };
        COMPARE_NEAR(middle(), 1, 0.2);
        user.dragPlot({0, 1}, {0, -2});
        COMPARE_NEAR(user.scene().data.targets()[1], -2, 0.02);
        COMPARE_NEAR(middle(), -2, 0.2);
    }

    void residualsJoinThePointsToTheCurve() {
        WindowUser user(sine("bp"));
        user.click("Standardise");
        const ModelLayer& layer = layerOf(user);
        const PlaneScaling scaling = user.scene().axisScaling();
        double squares = 0;
        for (const Vec2 place : user.scene().data.places()) {
            const auto starts = [&](const Overlay::Path& path) {
                return length(scaling.toData(path.corners.front()) - place) < 1e-9;
            };
            const auto residual = std::ranges::find_if(layer.overlay.paths, starts);
            QVERIFY(residual != layer.overlay.paths.end());
            const double fitted = heightAt(place.x, layer.curves.back(), scaling);
            COMPARE_NEAR(scaling.toData(residual->corners.back()).y, fitted, 1e-9);
            squares += std::pow(place.y - fitted, 2);
        }
        COMPARE_NEAR(user.frame().trainingFit.rmse, std::sqrt(squares / 40), 1e-9);
        QCOMPARE(fitText(scoreFit(std::array{1.0, 2.0, 3.0}, std::array{1.0, 2.0, 3.02})),
                 "RMSE 0.0115, R² 0.9998");
    }

    void aGhostStaysPutWhenTheScalingChanges() {
        WindowUser user(sine("rbf"));
        user.click("Melon sugar");
        user.click("Finish");
        const double pinned = heightAt(0.697, layerOf(user).curves.back(), user.scene().axisScaling());
        user.choose("Keep as a ghost, to compare with");
        user.click("Standardise");
        COMPARE_NEAR(heightAt(0.697, layerOf(user).curves.front(), user.scene().axisScaling()), pinned, 1e-9);
    }

    void aTablesTargetIsChosenAndShownAsTheKeysColour() {
        Scene scene;
        scene.load("flowers", Dataset::builtIn({DatasetId::Iris}));
        scene.setColumns({0, 2});
        WindowUser user(scene);
        user.click("Fit");
        user.click("Cancel");
        QVERIFY(user.button("Classify").isChecked());
        user.click("Fit");
        QTest::keyClick(user.find<QDialog>().findChild<QComboBox*>(), Qt::Key_Down);
        user.click("All");
        user.click("OK");
        QCOMPARE(user.scene().data.targetName(), "petal width (cm)");
        QCOMPARE(user.scene().data.columns, (std::vector{0, 1, 2}));
        QVERIFY(!offersButton(user, "Add") && offersButton(user, "Erase"));

        user.click("Finish");
        const ModelLayer& layer = layerOf(user);
        const QImage& image = layer.field->regions;
        const Grid grid = layer.viewport.grid(image.width() / layer.viewport.area().width());
        for (int row = 0; row < image.height(); row += 20) {
            const Vec2 place{grid.xAt(200), grid.yAt(row)};
            const double width = user.frame().problem->target.toData(
                layer.overlay.shaded.field->evaluate({&place, 1}).front());
            const QColor expected = Theme::light().valueColour((width - 0.1) / (2.5 - 0.1));
            COMPARE_NEAR(image.pixelColor(200, row).red(), expected.red(), 3);
            COMPARE_NEAR(image.pixelColor(200, row).green(), expected.green(), 3);
        }
    }

    void regressorsAreComparedByTheirRmse() {
        WindowUser user(sine("bp"));
        user.click("Compare");
        user.choose("Local and global units: RBF network, BP network and Gaussian SVM");
        user.click("Finish");
        QVERIFY(QTest::qWaitFor([&] { return user.session().player().outline().complete; }));
        const Showing showing = user.session().showing();
        const ChartChoice chart(presenterOf(user.frame()).pictures.chart(user.frame()), showing);
        QCOMPARE(chart.spec.title, "Training RMSE");
        QCOMPARE(chart.spec.series.size(), 3);
        for (const ChartSpec::Series& series : chart.spec.series) {
            COMPARE_NEAR(measureOf(series.history->samples.back(), series.measure),
                         showing.pane(series.pane).frame->trainingFit.rmse, 1e-9);
        }
    }

    void adviceMustRemoveAQuarterOfTheSquaredError() {
        const FramePtr frame = frameAt(sine("svm", {{"kernel", std::string("linear")}}));
        const Sentence advised =
            withAdvice({.candidates = {{settingOption("Stricter", "C", 50.0)},
                                       {settingOption("Bend", "kernel", std::string("gauss"))}}},
                       *frame);
        QCOMPARE(advised.remedies.size(), 1);
        QVERIFY2(advised.remedies.front().label.startsWith("Bend: R² 0.9"),
                 qPrintable(advised.remedies.front().label));
    }

    void oneClassHasAnInsideAndNoAccuracy() {
        Scene scene = MainWindow::startingScene();
        scene.model.set("form", std::string("one-class"));
        for (Row& row : scene.editPoints()) {
            row.label = 0;
        }
        WindowUser user(scene);
        user.click("Finish");
        QVERIFY(scoreOf(user.frame()).contains("of 60 inside"));
        QVERIFY(lists(layerOf(user).overlay, "inside"));
        QCOMPARE(layerOf(user).field->regions.pixelColor(0, 0).rgb(), Theme::light().paper.rgb());
    }

    void aSliceSaysWhenNoBoundaryCrossesIt() {
        // The third input alone tells the classes apart.
        Dataset cube{.schema = Schema(3), .columns = {0, 1, 2}};
        for (int corner = 0; corner < 8; ++corner) {
            const std::array<double, 3> x{corner % 2 * 1.0, corner / 2 % 2 * 1.0, corner < 4 ? 0.0 : 1.0};
            cube.points.append({Values(x), corner / 4});
        }
        cube.points.append({cube.points.last()});
        Scene scene;
        scene.load("cube", cube);
        WindowUser user(scene);
        user.click("Finish");
        QVERIFY(lists(layerOf(user).overlay, "No boundary crosses") &&
                !lists(layerOf(user).overlay, "wrong"));
        user.session().document().edit({}, [](Scene& edited) { edited.setAxes({0, 2}); });
        user.settle();
        QVERIFY(!lists(layerOf(user).overlay, "No boundary crosses"));
    }

    void theScoreFollowsAThreshold() {
        const FramePtr frame = frameAt(testing::sceneOf({{{0, 0}, 0}, {{1, 1}, 1}, {{1, 2}, 1}}));
        QCOMPARE(shownScore({.frame = frame, .view = {.threshold = 50}}), "threshold 50 · 1 of 3 right");
    }

    void theNotationIsRemembered() {
        {
            WindowUser user;
            user.click("Perceptron");
            QTest::keyClick(&user.find<QComboBox>("perceptron.notation"), Qt::Key_Down);
        }
        WindowUser user;
        user.window().restoreLayout();
        user.session().setView({}); // as opening a scene does
        user.settle();
        QSettings().clear();
        QCOMPARE(user.session().view().choice("perceptron.notation", 2), 1);
    }
};

HALFPLANE_TEST(FitWindowTest);

} // namespace halfplane

#include "fit_window_test.moc"
