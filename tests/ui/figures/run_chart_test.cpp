#include "tests/support/test.h"
#include "ui/figures/chart/run_chart.h"

#include <QImage>
#include <QPainter>

using namespace halfplane;

namespace {

const ChartSpec::Series loss{0, "loss"};

RunChart chartOf(const std::vector<double>& values, bool logarithmic = false) {
    auto history =
        std::make_shared<History>(History{.furthest = std::ssize(values) - 1, .ending = Status::Converged});
    for (const double value : values) {
        history->samples.push_back({std::ssize(history->samples), {value, 0}});
    }
    return {{"Loss", "step", 1, {loss}, logarithmic}, history, {0, 0, 400, 200}, Theme::light()};
}

QString labelsOf(const ChartScale& scale) {
    QStringList labels;
    for (const ChartScale::Tick& tick : scale.ticks()) {
        labels << tick.label;
    }
    return labels.join(' ');
}

QImage pictureOf(const RunChart& chart) {
    QImage image(400, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    chart.paint(painter);
    return image;
}

} // namespace

class RunChartTest : public QObject {
    Q_OBJECT

private slots:
    void ticksAreRound() {
        QCOMPARE(labelsOf(ChartScale::enclosing(3, 68, 4)), "0 20 40 60 80");
        QCOMPARE(labelsOf(ChartScale::enclosing(-0.1, 0.3, 5)), "−0.1 0 0.1 0.2 0.3");
        QCOMPARE(labelsOf(ChartScale::enclosing(0, 2, 6, 1)), "0 1 2");
        QCOMPARE(labelsOf(ChartScale::enclosing(0, 0, 2)), "0 0.5 1");
        QCOMPARE(labelsOf(ChartScale::between(0, 98, 5)), "0 20 40 60 80");
    }

    void aZeroKeepsItsPlaceOnALogAxis() {
        const RunChart chart = chartOf({1, 0.1, 0.01, 0}, true);
        QCOMPARE(labelsOf(chart.leftScale()), "0 10⁻² 10⁻¹ 10⁰");
        const QPolygonF curve = chart.curve(loss).at(0);
        QCOMPARE(curve.size(), 4);
        COMPARE_NEAR(curve[1].y() - curve[0].y(), curve[2].y() - curve[1].y(), 1e-6);
        COMPARE_NEAR(curve[3].y(), chart.plotArea().bottom(), 1e-6);
    }

    void missingValuesLeaveGaps() {
        const RunChart chart = chartOf({1, 2, std::nan(""), 3, HUGE_VAL, 2, 1});
        QCOMPARE(chart.curve(loss).size(), 3);
        QCOMPARE(chart.reading(*chart.sampleAt(chart.plotArea().center().x())),
                 (QStringList{"step: 3", "loss: 3"}));
        QCOMPARE(chart.reading({2, {std::nan(""), 0}}), QStringList{"step: 2"});
    }

    void thinningKeepsASpike() {
        std::vector<double> values(20'000, 1);
        values[12'345] = 10;
        const RunChart chart = chartOf(values);
        const QPolygonF curve = chart.curve(loss).at(0);
        QVERIFY(curve.size() < 400);
        COMPARE_NEAR(curve.boundingRect().top(), chart.plotArea().top(), 1e-6);
        COMPARE_NEAR(curve.boundingRect().width(), chart.plotArea().width(), 1e-6);
    }

    void aChartSaysWhenItSkipsSteps() {
        QCOMPARE(chartOf({3, 2, 1}).axisTitle(), "step");
        const auto history =
            std::make_shared<History>(History{{{0, {3, 0}}, {5, {1, 0}}}, 5, Status::Converged});
        const RunChart chart({"Loss", "step", 1, {loss}}, history, {0, 0, 400, 200}, Theme::light());
        QCOMPARE(chart.axisTitle(), "step (sampled)");
    }

    void aPaneThatHasEndedIsReadAtItsOwnStep() {
        const auto brief =
            std::make_shared<History>(History{{{0, {3, 0}}, {1, {2, 0}}}, 1, Status::Converged});
        const auto full =
            std::make_shared<History>(History{{{0, {3, 0}}, {9, {1, 0}}}, 9, Status::Converged});
        const RunChart chart(
            {"Loss", "step", 1, {{.name = "A", .history = brief}, {.name = "B", .history = full}}}, full,
            {0, 0, 400, 200}, Theme::light());
        QCOMPARE(chart.reading(full->samples.back()), (QStringList{"step: 9", "A: 2 (at 1)", "B: 1"}));
    }

    void curveAndGridArePaintedWhereTheyAreRead() {
        const RunChart chart = chartOf({0, 3, 1, 4, 0});
        const QImage image = pictureOf(chart);
        const QPolygonF curve = chart.curve(loss).at(0);
        QVERIFY(qGray(image.pixel(((curve[1] + curve[2]) / 2 - QPointF(0.5, 0.5)).toPoint())) < 110);
        QCOMPARE(chart.stepAt(curve[3].x()), 3);
        QCOMPARE(chart.stepAt(1e6), 4);
        const QPoint onAxis = (chart.plotArea().bottomLeft() + QPointF(0, -15)).toPoint();
        QVERIFY(std::min(qGray(image.pixel(onAxis)), qGray(image.pixel(onAxis - QPoint(1, 0)))) < 245);
    }

    void extremeHistoriesStayInsideThePlot() {
        for (const bool logarithmic : {false, true}) {
            for (const std::vector<double>& values :
                 std::vector<std::vector<double>>{{0}, {0, 0}, {-1, -2}, {1e-320, 1}, {1.7e308, -1.7e308}}) {
                const RunChart chart = chartOf(values, logarithmic);
                QVERIFY(!chart.curve(loss).empty());
                for (const QPolygonF& piece : chart.curve(loss)) {
                    QVERIFY(std::ranges::all_of(piece, [&](QPointF point) {
                        return chart.plotArea().adjusted(-1, -1, 1, 1).contains(point);
                    }));
                }
                QVERIFY(!labelsOf(chart.leftScale()).contains(u'∞'));
                QVERIFY(!pictureOf(chart).allGray());
            }
        }
    }
};

HALFPLANE_TEST(RunChartTest);
#include "run_chart_test.moc"
