#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/window/stage/plot_widget.h"

#include <QAbstractButton>
#include <QLabel>
#include <QWheelEvent>

namespace halfplane {

using namespace std::string_literals;
using testing::WindowUser;

class DefaultsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void pointsPlacedFarOutRenewTheCalibration() {
        WindowUser user;
        user.click("Clear");
        const QPoint centre = user.plot().rect().center();
        QWheelEvent wheel(centre, centre, {}, {0, -20 * 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.plot(), &wheel);
        user.settle();
        const double far = user.session().view().extent.value().high.y / 2;
        QVERIFY(far > 15);

        const QPoint probe = user.pixelOf({far, far});
        user.clickPlot({-far, 0});
        user.clickPlot({-far, far / 4});
        QCOMPARE(user.scene().calibration, Calibration{});
        user.clickPlot({far, 0}, Qt::RightButton);
        QVERIFY(user.find<QLabel>("notice").text().contains("worked out afresh"));
        QVERIFY(user.scene().calibration.standardised);
        QVERIFY((user.pixelOf({far, far}) - probe).manhattanLength() <= 1);

        // A kernel as wide as the data reaches places between the points.
        user.click("Finish");
        const Vec2 between = user.scene().axisScaling().toModel({far / 2, 0});
        QVERIFY(user.frame().model->evaluate(std::vector{between}).front() < -0.3);

        user.choose("Undo");
        QCOMPARE(user.scene().data.points.size(), 2);
        QCOMPARE(user.scene().calibration, Calibration{});
    }

    void whatDepartsFromTheDefaultsIsNeverFoldedAway() {
        const QList<Row> points{{{0, 0}, 0}, {{1, 1}, 1}};
        WindowUser user(testing::sceneOf(points, "bp",
                                         {{"hidden", std::vector{1.0}},
                                          {"momentum", 0.5},
                                          {"loss", "squared"s},
                                          {"weights", std::vector{1.0, 1.0, 1.0, 1.0, 1.0}}}));
        const auto shown = [&](const QString& key) {
            return user.window().findChild<QWidget*>(key)->isVisible();
        };
        QVERIFY(shown("momentum") && shown("weights"));
        QVERIFY(!shown("loss") && !shown("batch"));
        user.click("More options");
        QVERIFY(shown("momentum") && shown("batch"));
        user.click("More options");

        user.click("Reset: Starting weights");
        QVERIFY(!user.scene().model.options().contains("weights"));
        QVERIFY(!shown("weights"));
        user.click("Defaults");
        QVERIFY(!shown("momentum"));
    }

    void startingWeightsStayWithTheirData() {
        WindowUser user(testing::sceneOf({{{0, 0}, 0}, {{1, 1}, 1}}, "perceptron",
                                         {{"eta", 0.5}, {"weights", std::vector{1.0, 1.0, 1.0}}}));
        user.click("Circles");
        QVERIFY(user.scene().model.options() == OptionValues({{"eta", 0.5}}));
    }
};

HALFPLANE_TEST(DefaultsWindowTest);

} // namespace halfplane

#include "defaults_window_test.moc"
