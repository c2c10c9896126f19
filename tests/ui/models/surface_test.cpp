#include "core/data/datasets.h"
#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/comparisons.h"
#include "ui/models/losses/losses_figure.h"
#include "ui/models/surface/section_figure.h"
#include "ui/report/network_frame.h"
#include "ui/widgets/figure_widget.h"
#include "ui/window/details/detail_tabs.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QMenu>

using namespace halfplane;

namespace {

using List = std::vector<double>;

/// Li Hang's example 2.1.
const QList<Row> textbookPoints{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};

Scene textbookPerceptron() {
    return testing::sceneOf(textbookPoints, "perceptron",
                            {{"order", std::string("cyclic")}, {"on-line", std::string("mistake")}});
}

Scene networkOn(DatasetId dataset) {
    Scene scene{.model = comparedModel("bp", {{"hidden", List{2}}, {"epochs", 50.0}})};
    scene.load(Recipe{dataset, 20});
    return scene;
}

/// The window at the end of its run, with a tab open.
struct Viewer : testing::WindowUser {
    Viewer(const Scene& scene, const QString& tab) : WindowUser(scene) {
        session().player().seek({Position::end});
        settle();
        if (scene.comparing()) {
            click("Details");
        }
        click(tab);
    }

    FigureWidget& widget() { return find<FigureWidget>(); }
    QString caption() { return widget().accessibleDescription(); }
    const SectionFigure& surface() { return dynamic_cast<const SectionFigure&>(*widget().figure()); }
    const Section& section() { return surface().section(); }

    QPoint pixelNear(Vec2 place) {
        QPoint best;
        const auto distance = [&](QPoint pixel) {
            return length(surface().placeAt(pixel).value_or(Vec2{1e9, 0}) - place);
        };
        for (int index = 0; index < widget().width() * widget().height(); index += 3) {
            const QPoint pixel(index % widget().width(), index / widget().width());
            best = distance(pixel) < distance(best) ? pixel : best;
        }
        return best;
    }

    void clickAt(QPoint pixel) {
        QTest::mouseClick(&widget(), Qt::LeftButton, {}, pixel);
        settle();
    }

    void pressIn(const QString& list, Qt::Key key) {
        QTest::keyClick(&find<QComboBox>(list), key);
        settle();
    }
};

} // namespace

class SurfaceTest : public QObject {
    Q_OBJECT

private slots:
    void twoWeightsCutThroughThePresentOnes_data() {
        QTest::addColumn<DatasetId>("dataset");
        QTest::newRow("classes") << DatasetId::Moons;
        QTest::newRow("a fit") << DatasetId::Sine;
    }

    void twoWeightsCutThroughThePresentOnes() {
        QFETCH(DatasetId, dataset);
        Viewer user(networkOn(dataset), "Error surface");
        QVERIFY(user.caption().contains("a flat cut") && user.caption().contains("shadow"));
        QVERIFY(user.section().finished && !user.section().axes);
        COMPARE_NEAR(user.section().plane.distanceOf(shownNetwork(user.frame()).network.weights), 0, 1e-6);

        user.pressIn("surface.plane", Qt::Key_Down);
        for (int press = 0; press < 8; ++press) { // to the first and the last of at most nine
            user.pressIn("surface.across", Qt::Key_Up);
            user.pressIn("surface.up", Qt::Key_Down);
        }
        QCOMPARE(user.find<QComboBox>("surface.up").currentText(), "θ");
        const NetworkModel& model = shownNetwork(user.frame());
        const Vec2 now{model.network.weights.front(), model.network.weights.back()};
        QCOMPARE(user.section().own().past.back(), now);
        COMPARE_NEAR(user.section().relief.heightAt(now), model.errors[0], 1e-3);
    }

    void aClickStartsEveryPaneOfOneShapeThere() {
        Scene scene = networkOn(DatasetId::Moons);
        std::vector panes(3, scene.model);
        panes[0].set("hidden", List{3});
        panes[2].set("mode", std::string("accumulated"));
        scene.setPanes(panes, 1);
        Viewer user(scene, "Error surface");
        QCOMPARE(user.section().tracks.size(), 2U);
        QVERIFY(user.caption().contains("left out"));

        const Section clicked = user.section();
        const Vec2 place = clicked.relief.square.at({0.2, 0.7});
        user.clickAt(user.pixelNear(place));
        QCOMPARE(user.frame().step, 0);
        QVERIFY(user.find<QLabel>("notice").text().contains("The path is new, and the cut has turned"));
        const List start = shownNetwork(user.frame()).network.weights;
        COMPARE_NEAR(length(clicked.plane.placeOf(start) - place), 0, clicked.relief.square.side / 40);
        COMPARE_NEAR(clicked.plane.distanceOf(start), 0, 1e-6);
        QCOMPARE(shownNetwork(*user.frame().rivals[1]).network.weights, start);
        QVERIFY(user.scene().panes()[0] == panes[0]);

        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene() == scene);
    }

    void draggingTurnsTheSolidSurfaceAndStartsNothing() {
        Viewer user(networkOn(DatasetId::Moons), "Error surface");
        const Scene scene = user.scene();
        user.click("3D");
        const QImage before = user.widget().grab().toImage();
        const QPoint middle = user.widget().rect().center();
        QTest::mousePress(&user.widget(), Qt::LeftButton, {}, middle);
        testing::moveMouse(user.widget(), middle + QPoint(50, 0), Qt::LeftButton);
        QTest::mouseRelease(&user.widget(), Qt::LeftButton, {}, middle + QPoint(50, 0));
        user.settle();
        QVERIFY(user.widget().grab().toImage() != before);
        QVERIFY(user.scene() == scene);
    }

    void aPerceptronEndsAmongTheSolutions() {
        Viewer user(textbookPerceptron(), "Weight space");
        QVERIFY(user.caption().contains("The green region"));
        QCOMPARE(user.section().own().past.back(), (Vec2{1, 1}));
        QCOMPARE(user.section().own().before, (Vec2{2, 2}));

        // With b = −3, the third point's line is w₁ + w₂ = 3.
        testing::moveMouse(user.widget(), user.pixelNear({0.5, 2.5}));
        QCOMPARE(user.session().hovered(), Subject::point(2));

        user.clickAt(user.pixelNear({2, 0}));
        QCOMPARE(user.frame().status, Status::Converged);
        QCOMPARE(std::get<List>(user.scene().model.options().at("weights")).back(), -3);

        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.caption().contains("No solution lies"));
    }

    void theDualFormKeepsItsStart() {
        Scene scene = textbookPerceptron();
        scene.model.set("form", std::string("dual"));
        Viewer user(scene, "Weight space");
        user.clickAt(user.pixelNear({2, 0}));
        QVERIFY(user.scene() == scene);
    }

    void pointsStandOnTheirModelsLoss() {
        // After two updates ŵ = (2, 2, 0), so y f(x) is 12, 14 and −4.
        Viewer user(textbookPerceptron(), "Losses");
        user.session().player().seek({2});
        user.settle();
        QVERIFY(user.caption().contains("add up to 4."));
        const QPoint third = dynamic_cast<const LossesFigure&>(*user.widget().figure()).pixelOf(-4).toPoint();
        user.clickAt(third);
        QCOMPARE(user.session().view().selected, Subject::point(2));
        QVERIFY(user.caption().contains("Point 3 has y f(x) = −4, and so the loss 4."));
        user.hoverPlot({4, 3});
        QVERIFY(user.caption().contains("Point 2 has y f(x) = 14, and so the loss 0."));

        // Example 7.1 has f = (x₁ + x₂) / 2 − 2.
        Viewer machine(testing::sceneOf(textbookPoints, "svm",
                                        {{"kernel", std::string("linear")}, {"hard-margin", true}}),
                       "Losses");
        machine.hoverPlot({4, 3});
        QVERIFY(machine.caption().contains("y f(x) = 1.5, and so the loss 0."));
    }

    void aNetworksMarginIsItsNetInput() {
        // x₁ − 2 is 1, 2 and −1, so the margins are 1, 2 and 1.
        for (const auto& [loss, total] :
             {std::pair("cross-entropy", "1.09"), std::pair("squared", "0.0794")}) {
            Viewer user(testing::sceneOf(
                            textbookPoints, "bp",
                            {{"hidden", List{0}}, {"weights", List{1, 0, 2}}, {"loss", std::string(loss)}}),
                        "Losses");
            user.click("Reset");
            QVERIFY2(user.caption().contains(QString("add up to %1.").arg(total)),
                     qPrintable(user.caption()));
        }
    }

    void tabsFoldAndComeAndGo() {
        testing::WindowUser user(testing::sceneOf(textbookPoints));
        const auto& tabs = user.find<DetailTabs>();
        user.click("More views ▾");
        auto& menu = user.find<QMenu>("moreViews");
        QCOMPARE(tabs.currentView(), "step");
        QAction* losses = menu.actions().at(2); // after Network and Kernel
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(losses).center());
        user.settle();
        QCOMPARE(tabs.currentView(), "losses");
        QVERIFY(user.button("Losses ▾").isChecked());

        user.session().document().edit({}, [](Scene& scene) { scene.load(Recipe{DatasetId::Iris}); });
        user.settle();
        QCOMPARE(tabs.currentView(), "step");
        QCOMPARE(std::ranges::count(menu.actions(), QString("Losses"), &QAction::text), 0);
        user.session().document().undoStack().undo();
        user.settle();
        QCOMPARE(tabs.currentView(), "losses");
    }
};

HALFPLANE_TEST(SurfaceTest);
#include "surface_test.moc"
