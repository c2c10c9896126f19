#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/figures/clipping.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/legend.h"
#include "ui/figures/plot/overlay_painter.h"
#include "ui/figures/ticks.h"
#include "ui/models/plot_figure.h"

#include <QPainter>

namespace halfplane {

class PlotTest : public QObject {
    Q_OBJECT

private slots:
    void clipsToTheArea() {
        const QRectF area(0, 0, 10, 10);
        QCOMPARE(clipSegment({-10, 0, 20, 15}, area), QLineF(0, 5, 10, 10));
        QVERIFY(!clipSegment({-5, 4, 4, -5}, area));
        QCOMPARE(clipCurve(QPolygonF{{2, 5}, {2, 20}, {8, 20}, {8, 5}}, area),
                 (std::vector{QPolygonF{{2, 5}, {2, 10}}, QPolygonF{{8, 10}, {8, 5}}}));
        QCOMPARE(clipPolygon(QPolygonF{{5, 5}, {1e15, 5}, {5, 1e15}}, area).boundingRect(),
                 QRectF(5, 5, 5, 5));
    }

    void ticksAreRound() {
        QCOMPARE(roundStep(0.31), 0.5);
        QCOMPARE(roundStep(51), 100.0);
        QCOMPARE(multiplesBetween(-1.2, 4.1, 2), (std::vector{0.0, 2.0, 4.0}));
    }

    void theNormalLooksPerpendicularAtAnyShape() {
        const Overlay::Line line{{0.4, 0.8}, -1};
        for (const QRectF& area : {QRectF(0, 0, 1500, 200), QRectF(30, 10, 200, 900)}) {
            const Viewport viewport(area, {{-1, -1}, {2, 3}}, {});
            const QLineF drawn = visiblePart(line, viewport).value();
            const QPointF normal = viewport.toDevice(line.w) - viewport.toDevice({});
            COMPARE_NEAR(QPointF::dotProduct(drawn.p2() - drawn.p1(), normal), 0, 1e-6);
            COMPARE_NEAR(dot(line.w, viewport.toModel(drawn.p1())) + line.b, 0, 1e-12);
        }
        QVERIFY(!visiblePart({{0, 0}, 1}, Viewport({0, 0, 99, 99}, {}, {})));
    }

    void theLegendAvoidsTheData() {
        const Theme theme = Theme::light();
        const Dataset data{{{{}, 0}, {{}, 1}}};
        const QRectF area(0, 0, 600, 400);
        const std::vector<Marker> markers{{{570, 20}}, {{30, 20}}, {{570, 380}}};
        const QRectF place = Legend(data, {}, markers, area, theme).rect();
        QVERIFY(QRectF(0, 300, 200, 100).contains(place));
    }

    void drawsDataOfAnyMagnitude_data() {
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("offset");
        QTest::newRow("tiny") << 1e-9 << 0.0;
        QTest::newRow("huge") << 1e9 << 0.0;
        QTest::newRow("far away") << 1.0 << 1e9;
    }

    void drawsDataOfAnyMagnitude() {
        QFETCH(double, size);
        QFETCH(double, offset);
        const auto place = [&](double x, double y) { return Vec2{offset + size * x, offset + size * y}; };
        Scene scene = testing::sceneOf({{place(0, 0), 0}, {place(1, 1), 1}});
        scene.setScaleMode(ScaleMode::Auto);
        const Page page{{600, 500}};
        QImage image(600, 500, QImage::Format_RGB32);
        QPainter painter(&image);
        plotFigure({frameAt(scene)}, page)->paint(painter);

        const Viewport viewport = plotViewport(page, scene, {});
        const auto colourAt = [&](Vec2 p) { return image.pixelColor(viewport.dataToDevice(p).toPoint()); };
        QCOMPARE(colourAt(place(1, 1)), page.theme.classes[1]);
        QCOMPARE(colourAt(place(0, 0)), page.theme.classes[0]);
        QVERIFY(colourAt(place(0.83, 0.77)).blue() > colourAt(place(0.83, 0.77)).red());
        QVERIFY(colourAt(place(0.17, 0.23)).red() > colourAt(place(0.17, 0.23)).blue());
    }
};

HALFPLANE_TEST(PlotTest);

} // namespace halfplane

#include "plot_test.moc"
