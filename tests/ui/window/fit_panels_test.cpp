#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/import/import.h"
#include "ui/models/testing/fit_figure.h"
#include "ui/models/testing/map_panel.h"
#include "ui/widgets/figure_widget.h"
#include "ui/window/details/points_model.h"

#include <QAbstractButton>
#include <QTableView>

using namespace halfplane;
using testing::WindowUser;

namespace {

/// The flattest line within ½ of these points is y = x + ½, whose residuals are −½, −½ and ½.
Scene byHand() {
    Scene scene{.scaleMode = ScaleMode::None};
    scene.load("by hand", importBytes("x,t\n0,0\n1,1\n2,3\n", {.target = "t"}).data);
    scene.model.optionsByKind["svm"] = {
        {"kernel", std::string("linear")}, {"epsilon", 0.5}, {"C", 100.0}, {"tol", 1e-9}};
    return scene;
}

} // namespace

class FitPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void theTableHasTargetPredictionAndResidual() {
        WindowUser user(byHand());
        user.click("Finish »");
        user.click("Points");
        auto& table = dynamic_cast<PointsModel&>(*user.find<QTableView>().model());
        QTRY_VERIFY(table.settled());
        const auto cell = [&](PointsModel::Content::Kind kind) {
            return table.index(1, table.columnOf({kind}));
        };
        QCOMPARE(table.columnOf({PointsModel::Class}), -1);
        QCOMPARE(cell(PointsModel::Target).data(), "1");
        QCOMPARE(cell(PointsModel::Fitted).data(), "1.5");
        QCOMPARE(cell(PointsModel::Residual).data(), "−0.5");
        QVERIFY(table.setData(cell(PointsModel::Target), "2"));
        QCOMPARE(user.scene().data.targets(), (std::vector{0.0, 2.0, 3.0}));
    }

    void theTestTabScoresAFit() {
        WindowUser user(byHand());
        user.click("Finish »");
        user.click("Test");
        const auto figure = [&] {
            return std::dynamic_pointer_cast<const FitFigure>(user.find<FigureWidget>("fit").figure());
        };
        // R² = 1 − (3/4) / (14/3)
        QCOMPARE(figure()->scores().size(), 1);
        QCOMPARE(figure()->scores()[0][1], "0.5");
        COMPARE_NEAR(figure()->scores()[0][2].toDouble(), 0.8393, 0.001);
        QCOMPARE(figure()->subjectAt(figure()->pixelOf(3, 2.5)), Subject::point(2));
        user.click("Hold out 30%");
        QCOMPARE(figure()->scores().value(1).value(2), "—"); // of a single point
    }

    void theMapIsOfRSquared() {
        Scene scene;
        scene.load(Recipe{DatasetId::Sine, 30});
        WindowUser user(scene);
        user.click("Test");
        user.click("R² map");
        user.click("Fill the map");
        const AccuracyMap& map = *user.find<MapPanel>().map();
        QTRY_VERIFY_WITH_TIMEOUT(!map.hasWorkLeft(), 60'000);
        QCOMPARE(map.title(), "5-fold R² on the 30 training points");
        QVERIFY(map.bestCell() && map.valueOf(*map.bestCell()) > 0.9);
        QVERIFY(map.valueOf(0) < 0.5); // the smallest C and γ give an almost flat line
    }

    void oneClassHasSidesAndNoTestTab() {
        WindowUser user(testing::sceneOf(
            {{{0, 0}, 0}, {{1, 0.1}, 1}, {{0.2, 1}, 0}, {{0.5, 0.4}, 1}, {{1.1, 1.2}, 0}, {{3, 3}, 1}}, "svm",
            {{"form", std::string("one-class")}, {"nu", 0.5}, {"gamma", 0.5}}));
        user.click("Finish »");
        user.click("Points");
        auto& table = dynamic_cast<PointsModel&>(*user.find<QTableView>().model());
        QTRY_VERIFY(table.settled());
        QCOMPARE(table.columnOf({PointsModel::Class}), -1);
        QCOMPARE(table.index(3, table.columnOf({PointsModel::Side})).data(), "inside");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("Test"));
    }
};

HALFPLANE_TEST(FitPanelsTest);
#include "fit_panels_test.moc"
