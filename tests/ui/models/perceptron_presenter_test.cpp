#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/frame_display.h"
#include "ui/models/perceptron/focus.h"
#include "ui/models/registry.h"
#include "ui/models/shown_plane.h"
#include "ui/report/report.h"
#include "ui/window/stage/plot_widget.h"

#include "ui/models/advice.h"
#include <QJsonArray>
#include <QJsonObject>

using namespace halfplane;
using namespace std::string_literals;

namespace {

const QList<Row> liHang{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
const QList<Row> farCorner{{{10, 10}, 0}, {{11, 10}, 0}, {{10, 11}, 0}, {{11, 11}, 1}};
const QList<Row> exclusiveOr{{{-1, -1}, 0}, {{-1, 1}, 1}, {{1, -1}, 1}, {{1, 1}, 0}};
const OptionValues liHangsRule{{"order", "cyclic"s}, {"on-line", "mistake"s}};

Scene perceptronScene(const QList<Row>& points, const OptionValues& options = {}) {
    return testing::sceneOf(points, "perceptron", options);
}

Showing showingAt(const Scene& scene, Position position = {Position::end}) {
    return {frameAt(scene, position)};
}

const Presenter& presenter() {
    return presenterOf(ModelSetup{"perceptron"});
}

Overlay overlayFor(const Showing& showing, double glide = 1) {
    return overlayOf(showing, {{0, 0, 800, 500}, planeOf(showing).home, planeOf(showing).scaling},
                     Theme::light(), glide);
}

std::vector<int> marked(const Overlay& overlay, Mark mark) {
    std::vector<int> points;
    for (const Overlay::MarkedPoint& point : overlay.marks) {
        if (point.mark == mark) {
            points.push_back(point.point);
        }
    }
    return points;
}

std::vector<Overlay::Path> pathsEnding(const Overlay& overlay, Overlay::Path::Ends ends) {
    std::vector<Overlay::Path> paths = overlay.paths;
    std::erase_if(paths, [&](const Overlay::Path& path) { return path.ends != ends; });
    return paths;
}

Scene remedied(Scene scene, const QString& label) {
    const Showing end = showingAt(scene);
    for (const Sentence::Remedy& remedy : withAdvice(sentenceOf(end), *end.frame).remedies) {
        if (remedy.label.startsWith(label)) {
            remedy.apply(scene);
        }
    }
    return scene;
}

Scene randomScene(Random& random) {
    const int classCount = random.below(3) == 0 ? 3 + random.below(6) : 2;
    const double size = std::pow(10, random.below(4) == 0 ? random.below(19) - 9 : 0);
    const bool onGrid = random.below(3) == 0;
    QList<Row> points(classCount + random.below(30));
    for (int i = 0; i < points.size(); ++i) {
        const Vec2 position{random.normal() + 2 * (i % classCount), random.normal()};
        points[i] = {size * (onGrid ? Vec2{std::round(position.x), std::round(position.y)} : position),
                     i % classCount};
    }
    std::vector<std::string> features;
    for (const std::string_view name : extraFeatureNames) {
        if (random.below(6) == 0) {
            features.emplace_back(name);
        }
    }
    const auto either = [&](const char* a, const char* b) {
        return std::string(random.below(2) == 0 ? a : b);
    };
    Scene scene =
        perceptronScene(points, {{"eta", random.below(2) == 0 ? 1 : random.uniform(0.01, 1)},
                                 {"order", either("random", "cyclic")},
                                 {"on-line", either("positive", "mistake")},
                                 {"start", either("zero", "random")},
                                 {"features", features},
                                 {"form", random.below(3) == 0 ? "dual"s : either("primal", "pocket")},
                                 {"max-steps", 200.0}});
    scene.setScaleMode(random.below(3) == 0 ? ScaleMode::Standard : ScaleMode::None);
    scene.setTestFraction(random.below(3) == 0 ? 0.3 : 0);
    return scene;
}

} // namespace

class PerceptronPresenterTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhenThereIsNoLine() {
        for (const Step step : {0, 4}) {
            const Showing showing = showingAt(perceptronScene(liHang, liHangsRule), {step});
            QVERIFY(sentenceOf(showing).text.contains("there is no line"));
            QVERIFY(pathsEnding(overlayFor(showing), Overlay::Path::Ends::Arrow).empty());
            QVERIFY(overlayFor(showing).handles.empty());
        }
    }

    void tellsEachPhaseOfAnUpdate() {
        const Scene scene = perceptronScene(liHang, liHangsRule);
        QCOMPARE(sentenceOf(showingAt(scene, {2, 3})).text,
                 "Point 3 is the only mistake, so it is the one to learn from.");
        QCOMPARE(sentenceOf(showingAt(scene, {2, 2})).text,
                 "Point 3 is negative, but its value is 7, so it is called positive.");
        QCOMPARE(sentenceOf(showingAt(scene, {2, 1})).text,
                 "Point 3 lies 1.65 from the line, and makes up 7 of the loss L = 7.");
        QVERIFY(sentenceOf(showingAt(scene, {2, 0})).text.contains("subtracted"));
        QVERIFY(sentenceOf(showingAt(scene, {7, 1})).text.startsWith("Point 3"));
        QVERIFY(sentenceOf(showingAt(scene)).text.startsWith("Converged after 7 updates"));

        const QString text =
            testing::cardText(presenter().explainer.cards(showingAt(scene, {2}))).remove(' ');
        QVERIFY2(text.contains("(3,3,1)+(−1,−1,−1)=(2,2,0)"), qPrintable(text));
        QVERIFY2(text.contains("=117"), qPrintable(text));
    }

    void drawsTheUpdate() {
        const Showing showing =
            showingAt(perceptronScene(liHang, {{"weights", std::vector{3.0, 4.0, -2.0}}}), {1});
        const Overlay overlay = overlayFor(showing);
        QCOMPARE(marked(overlay, Mark::Chosen), std::vector{2});
        QCOMPARE(marked(overlay, Mark::Mistake), std::vector{2});
        QCOMPARE(overlay.lines.at(0).w, (Vec2{3, 4}));
        COMPARE_NEAR(
            length(pathsEnding(overlay, Overlay::Path::Ends::Plain).at(0).corners[1] - Vec2{0.4, 0.2}), 0,
            1e-12);

        // The old w, Δw and the new w, to one scale, from a point of the new line 2x₁ + 3x₂ − 3 = 0.
        const auto arrows = pathsEnding(overlay, Overlay::Path::Ends::Arrow);
        const std::array<Vec2, 3> expected{{{3, 4}, {-1, -1}, {2, 3}}};
        const double scale = length(arrows.at(0).corners[1] - arrows.at(0).corners[0]) / 5;
        for (int k = 0; k < 3; ++k) {
            COMPARE_NEAR(length(arrows.at(k).corners[1] - arrows.at(k).corners[0] - scale * expected[k]), 0,
                         1e-12);
        }
        COMPARE_NEAR(dot({2, 3}, arrows[2].corners[0]), 3, 1e-12);

        const Vec2 origin;
        QCOMPARE(overlayFor(showing, 0.25).shaded.field->evaluate({&origin, 1}), std::vector{-2.25});
    }

    void aCapIsNotCalledAProof() {
        Scene scene = perceptronScene(farCorner, liHangsRule);
        scene.model.set("max-steps", 1000.0);
        QVERIFY(sentenceOf(showingAt(scene)).text.contains("are separable"));
        QVERIFY(pathsEnding(overlayFor(showingAt(scene)), Overlay::Path::Ends::Closed).empty());
        QCOMPARE(frameAt(remedied(scene, "Raise the cap"))->step, 3630);
        QCOMPARE(frameAt(remedied(scene, "Standardise"))->status, Status::Converged);
    }

    void overlapShowsAtOnceAndOffersAWayOut() {
        const Scene scene = perceptronScene(exclusiveOr);
        Showing start = showingAt(scene, {0});
        QVERIFY(sentenceOf(start).text.contains("can never converge"));
        QCOMPARE(pathsEnding(overlayFor(start), Overlay::Path::Ends::Closed).size(), 3U);
        start.view.settings[PerceptronFocus::hullsKey] = 2;
        QVERIFY(pathsEnding(overlayFor(start), Overlay::Path::Ends::Closed).empty());
        QVERIFY(sentenceOf(showingAt(scene)).text.startsWith("No line can part"));
        QCOMPARE(frameAt(remedied(scene, "Add quadratic features"))->status, Status::Converged);
    }

    void namesOnePositionWithTwoLabels() {
        Scene scene = perceptronScene({{{5, 5}, 1}, {{1, 1}, 0}, {{1, 1}, 1}});
        scene.editPoints()[0].heldOut = true;
        QVERIFY(sentenceOf(showingAt(scene)).text.startsWith("Points 2 and 3 lie in one place"));
    }

    void handlesMoveTheStartingLine() {
        Scene scene = perceptronScene(liHang, {{"weights", std::vector{3.0, 4.0, -2.0}}});
        const Showing start = showingAt(scene, {0});
        presenter().pictures.moveHandle(scene, start, overlayFor(start).handles, 0);
        const auto weights = [&] {
            return std::get<std::vector<double>>(scene.model.options().at("weights"));
        };
        COMPARE_NEAR(weights()[1], 4, 1e-12);
        COMPARE_NEAR(weights()[2], -2, 1e-12);
        presenter().pictures.moveHandle(scene, start, {{2, 0}, {2, 1}}, 1);
        presenter().pictures.moveHandle(scene, start, {{2, 1}, {2, 1}}, 0);
        QCOMPARE(weights(), (std::vector{5.0, 0.0, -10.0}));
        QVERIFY(overlayFor(showingAt(perceptronScene(liHang), {2})).handles.empty());

        scene.model.set("features", std::vector{"x1x2"s});
        QCOMPARE(frameAt(scene)->refusedOption, "weights");
        QCOMPARE(frameAt(remedied(scene, "Drop my starting weights"))->status, Status::Converged);
        presenter().words.reconcile(scene.model, "features");
        QCOMPARE(frameAt(scene)->status, Status::Converged);
    }

    void reportsNumbersForOtherPrograms() {
        const Scene scene = perceptronScene(liHang, liHangsRule);
        QJsonObject result;
        perceptronReport().addResult(result, *frameAt(scene));
        QCOMPARE(result["w"].toArray(), (QJsonArray{1, 1}));
        QCOMPARE(result["b"].toDouble(), -3.0);
        QCOMPARE(perceptronReport().traceRow(*frameAt(scene, {0}), frameAt(scene, {2})->record),
                 (QVariantList{3, 0, 7.0, 1, 1, 7.0, 2.0, 2.0, 0.0}));

        const std::vector<PointColumn> columns = presenter().explainer.pointColumns(showingAt(scene, {2}));
        QCOMPARE(columns[0].value(0).toDouble(), 12.0);
        COMPARE_NEAR(columns[1].value(2).toDouble(), std::sqrt(2), 1e-12);
        QVERIFY(columns[2].value(0).isNull());
        QCOMPARE(columns[2].value(2).toDouble(), 4.0);
    }

    void saysWhenTheLineIsOutOfView() {
        const Overlay overlay =
            overlayFor(showingAt(perceptronScene(liHang, {{"weights", std::vector{1.0, 0.0, 99.0}}}), {0}));
        QCOMPARE(overlay.legend.back().text.toText(), "line out of view");
    }

    void reproducesLiHangsTableThroughTheWindow() {
        Scene blank = perceptronScene({}, presenter().words.windowDefaults());
        blank.home = {{0, 0}, {5, 5}};
        testing::WindowUser user(blank);
        user.clickPlot({3, 3}, Qt::LeftButton, Qt::ShiftModifier);
        user.clickPlot({4, 3}, Qt::LeftButton, Qt::ShiftModifier);
        user.clickPlot({1, 1}, Qt::RightButton, Qt::ShiftModifier);
        QCOMPARE(user.scene().data.points, liHang);
        for (const char* button : {"Cyclic order", "More options", "Zero", "A mistake"}) {
            user.click(button);
        }
        const std::vector<std::pair<int, QString>> table{{1, "(3,3,1)"},  {3, "(2,2,0)"},  {3, "(1,1,−1)"},
                                                         {3, "(0,0,−2)"}, {1, "(3,3,−1)"}, {3, "(2,2,−2)"},
                                                         {3, "(1,1,−3)"}};
        for (const auto& [point, weights] : table) {
            user.click("Step");
            const Showing showing = user.session().showing();
            QCOMPARE(marked(user.plot().live().layer()->overlay, Mark::Chosen), std::vector{point - 1});
            const QString update =
                testing::cardText({presenter().explainer.cards(showing).at(3)}).remove(' ').trimmed();
            QVERIFY2(update.endsWith(weights), qPrintable(update));
        }
        QVERIFY(user.sentence().startsWith("Converged after 7 updates"));
    }

    void theStartingLineFollowsTheMouse() {
        testing::WindowUser user(perceptronScene(liHang, {{"weights", std::vector{1.0, 0.0, -3.5}}}));
        const std::vector<Vec2> handles = user.plot().live().layer()->overlay.handles;
        user.dragPlot(handles.at(1), {2, 3.5});
        const PerceptronFocus focus(user.frame());
        COMPARE_NEAR(focus.model.read(0, std::array{2.0, 3.5}, 1).distance.value(), 0, 0.02);
        COMPARE_NEAR(focus.model.read(0, std::array{handles[0].x, handles[0].y}, 1).distance.value(), 0,
                     1e-9);
        QCOMPARE(user.scene().data.points, liHang);
    }

    void everyFormulaHoldsOnRandomScenes() {
        Random random(3);
        for (int trial = 0; trial < 400; ++trial) {
            const Scene scene = randomScene(random);
            const FramePtr start = frameAt(scene, {0});
            for (const Position position :
                 {Position{0}, {1 + random.below(30), random.below(4)}, {Position::end}}) {
                Showing showing = showingAt(scene, position);
                showing.view.settings[PerceptronFocus::machineKey] = random.below(4);
                showing.view.settings[notationKey] = random.below(2);
                QCOMPARE(testing::cardFaults(presenter().explainer.cards(showing)), QStringList());
                const QString text = sentenceOf(showing).text;
                QVERIFY2(text.size() <= 170 && !text.contains('%'), qPrintable(text));
                for (const Overlay::Path& path : overlayFor(showing, random.uniform()).paths) {
                    QVERIFY(std::ranges::all_of(path.corners,
                                                [](Vec2 corner) { return std::isfinite(length(corner)); }));
                }
                if (showing.frame->step > 0) {
                    QCOMPARE(perceptronReport().traceRow(*start, showing.frame->record).size(),
                             perceptronReport().traceColumns(*start).size());
                }
            }
        }
    }

    void theStartSaysWhatCountsAsAMistake() {
        const Showing book = showingAt(perceptronScene(liHang), {0});
        QVERIFY(testing::cardText(presenter().explainer.cards(book)).contains("is 1 from zero up"));
        QCOMPARE(scoreOf(*book.frame), "2 of 3 right · L = 0");

        const Showing strict = showingAt(perceptronScene(liHang, liHangsRule), {0});
        QVERIFY(testing::cardText(presenter().explainer.cards(strict)).contains("always a mistake"));
        QCOMPARE(scoreOf(*strict.frame), "0 of 3 right · L = 0");
    }
};

HALFPLANE_TEST(PerceptronPresenterTest);
#include "perceptron_presenter_test.moc"
