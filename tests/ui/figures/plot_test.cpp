#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/figures/clipping.h"
#include "ui/figures/labels.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/legend.h"
#include "ui/figures/plot/overlay_painter.h"
#include "ui/figures/ticks.h"
#include "ui/models/frame_display.h"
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
        const QRectF place = Legend::inCorner(data, {}, markers, {}, area, theme).rect();
        QVERIFY(QRectF(0, 300, 200, 100).contains(place));
    }

    void arrowsStayOnThePlot() {
        const Page page{{600, 500}};
        for (const double b : {-3.5, -2.0, 0.0, 3.5}) { // the outer lines only cut a corner
            const Scene scene = testing::sceneOf({{{-2, -2}, 0}, {{2, 2}, 1}}, "perceptron",
                                                 {{"weights", std::vector{1.0, 1.0, 1.2 * b}}});
            const Viewport viewport = plotViewport(page, scene, {});
            const Overlay overlay = overlayOf({frameAt(scene, {0})}, viewport, page.theme);
            QCOMPARE(overlay.paths.size(), 1U);
            const std::vector<Vec2>& arrow = overlay.paths.front().corners;
            QVERIFY(viewport.area().contains(viewport.toDevice(arrow.back())));
            COMPARE_NEAR(arrow.front().x + arrow.front().y + 1.2 * b, 0, 1e-9);
            QVERIFY(arrow.back().x > arrow.front().x);
        }
    }

    void aLabelKeepsOffTheBoundary() {
        const Viewport viewport({0, 0, 400, 400}, {{-2, -2}, {2, 2}}, {});
        for (const double side : {-1, 1}) {
            ModelLayer layer{.field = std::make_shared<PaintedField>(
                                 PaintedField{.boundary = {{{0.2 * side, -2}, {0.2 * side, 2}}}})};
            layer.overlay.labels.push_back({{}, tex(u"d = 0.125"), Qt::black});
            QImage image(400, 400, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            const QImage nothing = image.copy(0, 0, 2, 400);
            QPainter painter(&image);
            paintLabels(painter, layer, {}, {}, viewport, Theme::light());
            const auto columnAt = [&](double x) {
                return image.copy(qRound(viewport.toDevice({x, 0}).x()), 0, 2, 400);
            };
            QCOMPARE(columnAt(0.2 * side), nothing);
            QVERIFY(columnAt(-0.3 * side) != nothing);
        }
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
