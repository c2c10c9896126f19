#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/export/chart_data.h"
#include "ui/export/picture.h"
#include "ui/figures/chart/series_line.h"
#include "ui/figures/labels.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/space3d.h"
#include "ui/models/frame_display.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"
#include "ui/report/result.h"
#include "ui/scene/scene_run.h"
#include "ui/window/stage/plot_widget.h"

#include <QBuffer>
#include <QFile>
#include <QJsonObject>
#include <QPainter>

#include <algorithm>
#include <set>

using namespace halfplane;
using namespace std::string_literals;

namespace {

const OptionValues linear{{"kernel", "linear"s}};
const QList<Row> liHang{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};

Scene sceneFrom(const QString& fixture, const OptionValues& options = {}) {
    QFile file(HALFPLANE_SOURCE_DIR "/tests/ui/figures/fixtures/" + fixture);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("no fixture " + fixture.toStdString());
    }
    file.readLine();
    QList<Row> points;
    QByteArrayList names;
    while (!file.atEnd()) {
        const QByteArrayList cells = file.readLine().trimmed().split(',');
        if (!names.contains(cells[2])) {
            names << cells[2];
        }
        points << Row{{cells[0].toDouble(), cells[1].toDouble()}, static_cast<int>(names.indexOf(cells[2]))};
    }
    Scene scene = testing::sceneOf(points, "svm", options);
    scene.setScaleMode(ScaleMode::Standard);
    return scene;
}

Scene generatedScene(const Recipe& recipe, const std::string& kind = "svm",
                     const OptionValues& options = {}) {
    return testing::sceneOf(Dataset::builtIn(recipe).points, kind, options);
}

std::vector<Card> cardsAt(const Scene& scene, Position position = {Position::end}) {
    return presenterOf(scene.model).explainer.cards({frameAt(scene, position)});
}

QString numberOf(const QString& title, const std::vector<Card>& cards) {
    const auto card = std::ranges::find(cards, title, &Card::title);
    return card == cards.end() ? "no such card" : card->equationNumber;
}

QImage pictureOf(const Figure& figure, const Page& page) {
    QImage image(page.size.toSize(), QImage::Format_RGB32);
    image.fill(page.theme.paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    figure.paint(painter);
    return image;
}

Showing finished(const Scene& scene) {
    SceneRun run(scene);
    run.seek({Position::end});
    return run.showing();
}

} // namespace

/// Words, numbers and marks that would teach something wrong if they were only nearly right.
class ExactMarksTest : public QObject {
    Q_OBJECT

private slots:
    void aPerceptronsChartAndItsCsvMissNoSpike() {
        const Showing showing = finished(generatedScene({DatasetId::Overlap, 400}, "perceptron"));
        const std::unique_ptr<Learner> learner = makeLearner(*showing.frame);
        std::vector<double> losses{learner->measure()[0]};
        while (learner->status() == Status::Running) {
            learner->advance(1);
            losses.push_back(learner->measure()[0]);
        }
        const SeriesLine line = SeriesLine::of(showing.history->samples, 0);
        QVERIFY(!line.sampled && showing.history->samples.size() < losses.size() / 2);
        for (std::size_t step = 0; step < losses.size(); ++step) {
            const QPointF truth(static_cast<double>(step), losses[step]);
            const auto shaded = [&](double up) {
                return line.band.containsPoint(truth + QPointF(-0.5, up), Qt::OddEvenFill);
            };
            QVERIFY(line.corners.contains(truth) || shaded(1e-6) || shaded(-1e-6));
        }

        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        writeChartData(csv, showing);
        const QByteArrayList rows = csv.data().trimmed().split('\n');
        QCOMPARE(rows.first().trimmed(),
                 "step,loss L,mistakes,loss L min,loss L max,mistakes min,mistakes max");
        const int before = rows[rows.size() - 3].split(',')[0].toInt();
        const QByteArrayList cells = rows[rows.size() - 2].split(',');
        const auto stretch = std::span(losses).subspan(before + 1, cells[0].toInt() - before);
        QCOMPARE(cells[3].toDouble(), std::ranges::min(stretch));
        QCOMPARE(cells[4].toDouble(), std::ranges::max(stretch));
    }

    void whatIsTooDearToFollowIsDottedEvenly() {
        const Showing showing =
            finished(generatedScene({DatasetId::Overlap, 400}, "perceptron", {{"max-steps", 100'000.0}}));
        const SeriesLine line = SeriesLine::of(showing.history->samples, 0);
        QVERIFY(line.sampled && line.dotted);
        // The middle of the stretched axis is at 50 (√2001 − 1) steps.
        const auto early = std::ranges::count_if(line.corners, [](QPointF dot) { return dot.x() < 2187; });
        COMPARE_NEAR(static_cast<double>(early) / static_cast<double>(line.corners.size()), 0.5, 0.1);

        const Showing smooth = finished(generatedScene({DatasetId::Blobs}, "bp", {{"mode", "accumulated"s}}));
        const SeriesLine error = SeriesLine::of(smooth.history->samples, 0);
        QVERIFY(error.sampled && !error.dotted);
    }

    void equationsHaveTheBooksNumbersAndLetters() {
        const Scene soft = testing::sceneOf(liHang, "svm", linear);
        const std::vector<Card> end = cardsAt(soft);
        QCOMPARE(numberOf("The decision function", end), "6.7");
        QCOMPARE(numberOf("The bias", end), "6.17, 6.18");
        QCOMPARE(numberOf("Update the bias and the gap", end), "6.18");
        QCOMPARE(numberOf("Its stationary point", cardsAt(soft, {0})), "6.37–6.39");
        QVERIFY(!testing::cardText(end).contains(u'κ'));
        QVERIFY(testing::cardText(end).remove(' ').contains("η=K_ii+K_jj−2K_ij"));

        // With every α at C there is no free support vector to average over.
        const Scene bounded = testing::sceneOf(liHang, "svm", {{"kernel", "linear"s}, {"C", 0.01}});
        QCOMPARE(numberOf("The bias", cardsAt(bounded)), "");
    }

    void aCoefficientOfOneIsNotWritten() {
        const auto written = [](double first, double second) {
            return sumOf({multiple(first, tex(u"x")), multiple(second, tex(u"y")), multiple(-1, {})})
                .toText()
                .remove(' ');
        };
        QCOMPARE(written(-1, 1), "−x+y−1");
        QCOMPARE(written(0.99999, -1.00001), "x−y−1");
        QCOMPARE(written(1.01, -10), "1.01x−10y−1");

        const Scene haykin =
            testing::sceneOf({{{-1, -1}, 0}, {{-1, 1}, 1}, {{1, -1}, 1}, {{1, 1}, 0}}, "svm",
                             {{"kernel", "poly"s}, {"degree", 2.0}, {"gamma", 1.0}, {"tol", 1e-12}});
        QVERIFY(testing::cardText(cardsAt(haykin)).remove(' ').contains("f(x)=−x_1x_2"));
        const Scene book =
            testing::sceneOf(liHang, "perceptron", {{"order", "cyclic"s}, {"on-line", "mistake"s}});
        QVERIFY(testing::cardText(cardsAt(book)).remove(' ').contains("\nx_1+x_2−3=0"));
    }

    void theScoreCountsMistakesAsTheRuleDoes() {
        const Scene book = testing::sceneOf(liHang, "perceptron", {{"on-line", "mistake"s}});
        QCOMPARE(scoreOf(*frameAt(book, {0})),
                 "0 of 3 right · L = 0"); // with ŵ = 0, all three lie on the line
        QCOMPARE(scoreOf(*frameAt(book)), "3 of 3 right · L = 0");
    }

    void aFreeSupportVectorHasNoSlack() {
        const Showing showing{frameAt(generatedScene({DatasetId::Overlap}))};
        const std::vector<PointColumn> columns = presenterOf(*showing.frame).explainer.pointColumns(showing);
        const auto cell = [&](const QString& title, int point) {
            return std::ranges::find(columns, title, &PointColumn::title)->value(point).toDouble();
        };
        int shortOfTheMargin = 0;
        for (int point = 0; point < showing.frame->scene.data.points.size(); ++point) {
            if (cell("α", point) < std::get<double>(showing.frame->options.at("C"))) {
                QCOMPARE(cell("ξ", point), 0.0);
                shortOfTheMargin += cell("y·f", point) < 1;
            }
        }
        QVERIFY(shortOfTheMargin > 0);
        QCOMPARE(testing::cardFaults(presenterOf(*showing.frame).explainer.cards(showing)), QStringList());
    }

    void noMarginIsShownWhereWVanishes() {
        const auto overlayFor = [](const Scene& scene) {
            return overlayOf({frameAt(scene)}, plotViewport({{600, 500}}, scene, {}), Theme::light());
        };
        const Scene scene = sceneFrom("imbalanced.csv", linear);
        const Overlay overlay = overlayFor(scene);
        QVERIFY(overlay.contours.empty() && overlay.paths.empty() && overlay.labels.empty());
        QVERIFY(testing::cardText(cardsAt(scene)).contains("no boundary and no margin"));
        QVERIFY(resultOf(*frameAt(scene))["margin"].isNull());

        // A tiny C makes w tiny too, but that w is the optimum, and its line parts the classes.
        const Scene timid = generatedScene({DatasetId::Blobs}, "svm", {{"kernel", "linear"s}, {"C", 1e-5}});
        QCOMPARE(overlayFor(timid).contours.size(), 2U);
    }

    void aSlackLabelBelongsPlainlyToItsPoint() {
        const FramePtr frame = frameAt(sceneFrom("slack-labels.csv", linear));
        for (const QSizeF size : {QSizeF(640, 480), QSizeF(1000, 700), QSizeF(1500, 800)}) {
            const Page page{size};
            const Viewport viewport = plotViewport(page, frame->scene, {});
            const auto layer =
                ModelLayerMaker().make(frame, overlayOf({frame}, viewport, page.theme), viewport, page);
            std::vector<Marker> markers;
            for (const Vec2 place : frame->scene.data.places()) {
                markers.push_back({viewport.dataToDevice(place)});
            }
            const std::vector<PlacedLabel> labels = placeLabels(*layer, markers, {}, viewport, page.theme);
            QCOMPARE(labels.size(), 6U); // four slacks, the width and w
            for (const PlacedLabel& label : std::span(labels).first(4)) {
                const auto distance = [&](const Marker& marker) {
                    const QPointF p = marker.centre;
                    const QRectF& rect = label.rect;
                    return label.leader ? QLineF(p, label.leader->p1()).length()
                                        : QLineF(p, {std::clamp(p.x(), rect.left(), rect.right()),
                                                     std::clamp(p.y(), rect.top(), rect.bottom())})
                                              .length();
                };
                QCOMPARE(std::ranges::min(markers, {}, distance).centre, label.anchor);
            }
        }
    }

    void theLegendHidesNoPointInAnyPreset_data() {
        QTest::addColumn<QSize>("pixels");
        QTest::addColumn<int>("dpi");
        QTest::newRow("slide") << QSize(1920, 1080) << 144;
        QTest::newRow("paper") << QSize(2100, 1800) << 600;
        QTest::newRow("square") << QSize(1200, 1200) << 150;
        QTest::newRow("web") << QSize(800, 600) << 96;
    }

    void theLegendHidesNoPointInAnyPreset() {
        QFETCH(QSize, pixels);
        QFETCH(int, dpi);
        const Showing showing{frameAt(sceneFrom("eight-classes.csv"))};
        const Scene& scene = showing.frame->scene;
        const Page page = pageFor(pixels, Theme::light(), dpi);
        const Page above{page.size - QSizeF(0, legendRoom(showing, page)), 1, page.theme};
        const QImage with = pictureOf(*plotFigure(showing, page), page);
        const QImage without = pictureOf(*plotFigure(showing, above, LegendUse::None), page);
        QVERIFY(with != without);
        for (const Row& point : scene.data.points) {
            const Vec2 place = scene.data.axes().placeOf(point);
            const QPoint pixel = plotViewport(above, scene, {}).dataToDevice(place).toPoint();
            QCOMPARE(with.pixel(pixel), without.pixel(pixel));
        }
    }

    void theLegendLeavesThePlotOnlyOnceADragHasEnded() {
        testing::WindowUser user(testing::sceneOf({{{-1, -1}, 0}, {{1, 1}, 1}, {{0, 0}, 1}}));
        const QRectF whole = user.plot().live().viewport().area();
        const QRect inner = whole.adjusted(25, 18, -25, -18).toRect();
        for (const QPoint corner : {inner.topLeft(), inner.topRight(), inner.bottomLeft()}) {
            QTest::mouseClick(&user.plot(), Qt::LeftButton, {}, corner);
            user.settle();
        }
        QTest::mousePress(&user.plot(), Qt::LeftButton, {}, user.pixelOf({0, 0}));
        testing::moveMouse(user.plot(), inner.bottomRight(), Qt::LeftButton);
        user.settle();
        QCOMPARE(user.plot().live().viewport().area(), whole);

        QTest::mouseRelease(&user.plot(), Qt::LeftButton, {}, inner.bottomRight());
        user.settle();
        QVERIFY(user.plot().live().viewport().area().bottom() < whole.bottom() - 15);
        QVERIFY(user.plot().live().layer()->viewport == user.plot().live().viewport());
    }

    void ticksStandWhereTheirValuesLie() {
        const Page page{{600, 400}};
        for (const double yaw : {0.6, 2.2, 3.7, 5.3}) { // from the side, as Edge on looks
            Space space{.axes = {{{tex(u"x"), 0, 4}, {tex(u"y"), 0, 4}, {}}}};
            const QImage image = pictureOf(*spaceFigure(space, {yaw, 0}, {}, page), page);
            for (const Vec3& corner : {Vec3{0, 0, 0.5}, Vec3{4, 0, 0.5}, Vec3{0, 4, 0.5}, Vec3{4, 4, 0.5}}) {
                space.dots.push_back({corner, 0, false, Subject::point(static_cast<int>(space.dots.size()))});
            }
            const std::shared_ptr<const Figure> dotted = spaceFigure(space, {yaw, 0}, {}, page);

            int floor = 399; // the box's lowest row is the lowest in which most pixels have ink
            const auto inked = [&](int x, int y) { return qGray(image.pixel(x, y)) < 248; };
            const auto inkIn = [&](int y) {
                std::vector<int> columns;
                for (int x = 0; x < 600; ++x) {
                    if (inked(x, y)) {
                        columns.push_back(x);
                    }
                }
                return columns;
            };
            while (inkIn(floor).size() < 300) {
                --floor;
            }
            // Just under it there are only the ticks, at the three corners that can be seen.
            std::set<int> corners;
            for (const int x : inkIn(floor + 2)) {
                const Subject above = dotted->subjectAt({x + 0.5, floor / 2.0 + 5});
                QVERIFY(above);
                corners.insert(above.index);
            }
            QCOMPARE(corners.size(), 3U);
        }
    }
};

HALFPLANE_TEST(ExactMarksTest);
#include "exact_marks_test.moc"
