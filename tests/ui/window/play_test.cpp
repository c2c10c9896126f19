#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/frame_display.h"
#include "ui/scene/step_scale.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/stage/timeline.h"

#include <QPushButton>
#include <QSlider>

namespace halfplane {
namespace {

using testing::WindowUser;

/// How long Play takes from the start to `step`, in a run of `last` steps.
double secondsTo(Step step, Step last) {
    double seconds = 0;
    for (Step done = 0; done < step; ++done) {
        seconds += 1 / gatheringSpeed(done, last);
    }
    return seconds;
}

/// 2,000 epochs of four updates.
Scene xorScene() {
    return testing::sceneOf({{{0, 0}, 0}, {{0, 1}, 1}, {{1, 0}, 1}, {{1, 1}, 0}}, "bp",
                            {{"epochs", 2000.0}, {"target-error", 0.0}});
}

const RunChart& finishedChart(WindowUser& user) {
    user.press(Qt::Key_End);
    auto& panel = user.find<ChartPanel>();
    std::ignore = QTest::qWaitFor([&] { return panel.settled(); }, 60'000);
    return panel.chart().value();
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void everyRunStartsSlowlyAndEndsSoon() {
        for (const Step last : {7, 67, 8000, 100'000, 3'000'000}) {
            QVERIFY(secondsTo(3, last) > 1.3);
            QVERIFY(secondsTo(last, last) < 22);
        }
        QVERIFY(secondsTo(7, 7) > 3);
        QVERIFY(secondsTo(Step{21} * 4, 8000) > 6); // by when BP has solved XOR
    }

    void playGathersSpeedUnlessOneIsChosen() {
        WindowUser user(xorScene());
        const Player& player = user.session().player();
        QCOMPARE(player.pace(), 1.5);
        auto& slider = *user.find<Timeline>().findChild<QSlider*>();
        QTRY_VERIFY(player.outline().complete);
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() * 19 / 20, 5});
        user.settle();
        QVERIFY(player.pace() > 1000);
        user.click("primary");
        QTRY_VERIFY_WITH_TIMEOUT(!player.playing(), 60'000);
        QCOMPARE(user.frame().step, 8000);

        user.press(Qt::Key_BracketLeft); // the notch under the 3,040 a second that it has come to
        QCOMPARE(player.speed(), 3000);
        user.choose("10 steps/s");
        user.press(Qt::Key_Home);
        QCOMPARE(player.pace(), 10);
        QCOMPARE(user.button("Speed").text(), "10 steps/s");
        user.choose("Slowly at first, then faster");
        user.press(Qt::Key_BracketRight);
        QCOMPARE(player.speed(), 2);
    }

    void theTimelineAndTheChartGiveEarlyStepsRoom() {
        WindowUser user(xorScene());
        const RunChart& chart = finishedChart(user);
        const Timeline& timeline = user.find<Timeline>();
        auto& slider = *timeline.findChild<QSlider*>();
        // Epoch 21 is at ln(1 + 84/10) / ln(1 + 8000/10) of the way, where an even scale has it at 1%.
        const double share = 0.3351;
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {qRound(7 + share * (slider.width() - 14)), 5});
        user.settle();
        COMPARE_NEAR(static_cast<double>(user.frame().step), 84, 1);
        const QRectF plot = chart.plotArea();
        QCOMPARE(chart.stepAt(plot.left() + share * plot.width()), 84);
        QVERIFY(chart.axisTitle().contains("stretched"));

        // Each number stands over the epoch that it names.
        for (const std::vector<ChartScale::Tick>& ticks : {timeline.ticks(), chart.stepTicks()}) {
            QVERIFY(ticks.size() >= 4);
            for (const auto& [place, label] : ticks) {
                COMPARE_NEAR(place, std::log(1 + 4 * label.toDouble() / 10) / std::log(801.0), 1e-9);
            }
        }

        user.press(Qt::Key_Home);
        QTest::keyClick(&slider, Qt::Key_Up);
        user.settle();
        QCOMPARE(user.frame().step, 1);
    }

    void thePrimalStaysOnTheChart_data() {
        QTest::addColumn<double>("penalty");
        QTest::addColumn<bool>("logarithmic");
        QTest::newRow("C = 1") << 1.0 << false;
        QTest::newRow("C = 10000") << 1e4 << true;
    }

    void thePrimalStaysOnTheChart() {
        QFETCH(const double, penalty);
        QFETCH(const bool, logarithmic);
        Scene scene = MainWindow::startingScene();
        scene.model.set("C", penalty);
        WindowUser user(scene);
        const RunChart& chart = finishedChart(user);
        QCOMPARE(user.button("log scale").isChecked(), logarithmic);
        QVERIFY(chart.leftScale().shareOf(60 * penalty) <= 1); // at α = 0 each of the 60 points has slack 1
        const std::vector<QPolygonF> primal = chart.curve({.measure = 0});
        QCOMPARE(primal.size(), 1U);
        COMPARE_NEAR(primal[0].boundingRect().width(), chart.plotArea().width(), 0.1);
    }

    void aNarrowScoreKeepsWhatIsHeldOut() {
        const QString kept = "RMSE 0.14 · held out: RMSE 0.738";
        const QFontMetrics metrics((QFont()));
        QCOMPARE(fittedScore("RMSE 0.14, R² 0.961 · held out: RMSE 0.738, R² −0.2 · E = 0.01", metrics,
                             metrics.horizontalAdvance(kept)),
                 kept);
    }

    void theCursorIsNoAxis() {
        WindowUser user;
        const QRectF plot = finishedChart(user).plotArea();
        user.press(Qt::Key_Home);
        const QImage picture = user.find<ChartPanel>().grab().toImage();
        const auto accentAt = [&](QPointF place) {
            const QColor pixel = picture.pixelColor(place.toPoint());
            return pixel.blue() - pixel.green() > 40;
        };
        QVERIFY(accentAt(plot.topLeft() + QPointF(2, -6)) && accentAt(plot.topLeft() + QPointF(-3, -6)));
        int dashes = 0;
        for (QPointF place = plot.topLeft(); place.y() < plot.bottom(); place.ry() += 1) {
            dashes += accentAt(place) && !accentAt(place + QPointF(0, 1));
        }
        QVERIFY(dashes > 4);
    }
};

HALFPLANE_TEST(PlayTest);

} // namespace halfplane

#include "play_test.moc"
