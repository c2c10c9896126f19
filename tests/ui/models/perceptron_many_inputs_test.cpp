#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "ui/models/frame_display.h"
#include "ui/models/perceptron/focus.h"
#include "ui/models/perceptron/presenter.h"
#include "ui/models/shown_plane.h"
#include "ui/report/report.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <numeric>

using namespace halfplane;
using namespace std::string_literals;

namespace {

Scene sceneFrom(const Matrix& inputs, const std::vector<int>& labels, const OptionValues& options = {}) {
    Dataset data{.schema = Schema(inputs.columns())};
    for (int point = 0; point < inputs.rows(); ++point) {
        data.points.append({Values(inputs.row(point)), labels[point]});
        while (labels[point] >= data.classNames.size()) {
            data.addClass();
        }
    }
    data.columns.resize(inputs.columns());
    std::iota(data.columns.begin(), data.columns.end(), 0);
    data.axisInputs = {0, inputs.columns() > 1 ? 1 : Slice::noInput};
    Scene scene{.scaleMode = ScaleMode::None};
    scene.load("test", data);
    scene.model = {"perceptron", {{"perceptron", options}}};
    return scene;
}

Scene noiseScene(Random& random, int pointCount, int inputCount, int classCount) {
    const bool whole = random.below(3) == 0;
    Matrix inputs(pointCount, inputCount);
    std::vector<int> labels(pointCount);
    for (int point = 0; point < pointCount; ++point) {
        labels[point] = point % classCount;
        std::ranges::generate(inputs.row(point),
                              [&] { return whole ? std::round(random.normal()) : random.normal(); });
    }
    return sceneFrom(inputs, labels,
                     {{"eta", whole ? 1 : random.uniform(0.01, 1)},
                      {"start", random.below(2) == 0 ? "zero"s : "random"s},
                      {"max-steps", 100.0}});
}

/// w = (1, 2, 2) and b = −3 give point 1 the value 6, though it is negative: it lies 2 from the boundary.
Scene threeInputs() {
    return sceneFrom({{1, 1, 3}, {4, 0, 1}, {0, -1, 0}}, {0, 1, 0},
                     {{"weights", std::vector{1.0, 2.0, 2.0, -3.0}}});
}

Overlay overlayFor(const Showing& showing) {
    const Plane plane = planeOf(showing);
    return overlayOf(showing, {{0, 0, 800, 500}, plane.home, plane.scaling}, Theme::light());
}

QString cardsAt(const Scene& scene, Position position) {
    return testing::cardText(perceptronExplainer().cards({frameAt(scene, position)}));
}

} // namespace

class PerceptronManyInputsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormulaHolds() {
        const QRegularExpression planeWords(R"(\blines?\b|whole plane|hulls meet)");
        Random random(5);
        for (const int inputCount : {1, 3, 4, 6, 7, 8, 9, 13, 30, 100}) {
            for (const int classCount : {2, 2, 2, 3, maxClasses}) {
                Scene scene = noiseScene(random, classCount + random.below(50), inputCount, classCount);
                scene.setScaleMode(random.below(2) == 0 ? ScaleMode::Standard : ScaleMode::None);
                scene.model.set("form", std::array{"primal"s, "dual"s, "pocket"s}.at(random.below(3)));
                for (const Position position :
                     {Position{0}, {1 + random.below(5), random.below(4)}, {Position::end}}) {
                    Showing showing{frameAt(scene, position)};
                    showing.view.settings[PerceptronFocus::machineKey] = random.below(1 + classCount);
                    showing.view.settings[notationKey] = random.below(2);
                    showing.view.plane.kind = static_cast<PlaneChoice::Kind>(random.below(3));
                    const std::vector<Card> cards = perceptronExplainer().cards(showing);
                    QCOMPARE(testing::cardFaults(cards), QStringList());
                    const QString sentence = sentenceOf(showing).text;
                    QVERIFY2(sentence.size() <= 170, qPrintable(sentence));
                    const QString all = sentence + testing::cardText(cards);
                    QVERIFY2(!all.contains(planeWords) && !all.contains('%'), qPrintable(all));
                    QVERIFY(overlayFor(showing).handles.empty());
                }
            }
        }
    }

    void aLongSumShowsItsLargestTerms() {
        // The products are 1, −8, 3, 1, 10, 1, 6 and −2.
        const Scene scene = sceneFrom({{1, 2, 3, 1, 5, 1, 6, 1}, {0, 0, 0, 0, 9, 0, 0, 0}}, {0, 1},
                                      {{"weights", std::vector<double>{1, -4, 1, 1, 2, 1, 1, -2, 5}}});
        const QString text = cardsAt(scene, {1}).remove(' ');
        QVERIFY2(text.contains("=−4·2+1·3+2·5+1·6+1[4more]+5=17"), qPrintable(text));
        QVERIFY2(text.contains("w_2x_2,w_3x_3,w_5x_5,w_7x_7"), qPrintable(text));
        QVERIFY2(text.contains("=(−6;−2;−3;−5;4)"), qPrintable(text));
    }

    void cardsStayShortAndReportsStayWhole() {
        Random random(1);
        const Scene scene = noiseScene(random, 20, 784, 2);
        for (const Position position : {Position{0}, {1}, {Position::end}}) {
            const std::vector<Card> cards = perceptronExplainer().cards({frameAt(scene, position)});
            QCOMPARE(testing::cardFaults(cards), QStringList());
            QVERIFY(cards.size() <= 6 && testing::cardText(cards).size() < 2000);
        }
        const FramePtr end = frameAt(scene);
        QJsonObject result;
        perceptronReport().addResult(result, *end);
        QCOMPARE(result["w"].toArray().size(), 784);
        const QStringList columns = perceptronReport().traceColumns(*end);
        QCOMPARE(perceptronReport().traceRow(*end, end->record).at(columns.indexOf("w784")).toDouble(),
                 result["w"].toArray().last().toDouble());
    }

    void aSliceShowsOnlyWhatIsTrueOnIt() {
        const Overlay overlay = overlayFor({frameAt(threeInputs(), {1})});
        // x₃ is held at its median, 1, where the old boundary is x₁ + 2x₂ − 1 = 0.
        QCOMPARE(overlay.lines.size(), 1U);
        QCOMPARE(overlay.lines[0].w, (Vec2{1, 2}));
        QCOMPARE(overlay.lines[0].b, -1.0);
        QVERIFY(overlay.paths.empty());
    }

    void thePlaneOfWShowsTheTrueDistance() {
        Showing showing{frameAt(threeInputs(), {1, 1})};
        showing.view.plane.kind = PlaneChoice::Kind::Normal;
        QCOMPARE(perceptronPictures().normal(showing), (std::vector{1.0, 2.0, 2.0}));
        const std::vector<Vec2> drop = overlayFor(showing).paths.at(0).corners;
        COMPARE_NEAR(length(drop[0] - drop[1] - Vec2{2, 0}), 0, 1e-12);
        COMPARE_NEAR(drop[1].x, 1, 1e-12);
        QCOMPARE(perceptronExplainer().pointColumns(showing).at(1).value(0).toDouble(), 2.0);

        // After the update the plane has turned, and neither the old boundary nor that distance is true in
        // it.
        showing.frame = frameAt(threeInputs(), {1});
        const Overlay after = overlayFor(showing);
        QVERIFY(after.lines.empty());
        QCOMPARE(std::ranges::count(after.paths, Overlay::Path::Ends::Plain, &Overlay::Path::ends), 0);
    }

    void aVerdictOffersNoExtraFeatures() {
        const Sentence one = sentenceOf({frameAt(sceneFrom({{1}, {2}, {3}}, {0, 1, 0}))});
        QVERIFY2(one.text.startsWith("No threshold on this input"), qPrintable(one.text));
        QCOMPARE(one.candidates.size(), 1U);
        QCOMPARE(one.candidates[0].remedy.label, "Keep the best weights");

        const Scene exclusiveOr = sceneFrom({{0, 0, 1}, {0, 1, 1}, {1, 0, 1}, {1, 1, 1}}, {0, 1, 1, 0});
        QVERIFY(sentenceOf({frameAt(exclusiveOr)}).text.startsWith("No linear boundary in these 3 inputs"));
        QVERIFY(cardsAt(exclusiveOr, {0}).remove(' ').contains("0.5x_2+0.5x_3=0.5x_1+0.5x_4"));
        const std::vector<ViewControl> controls = perceptronPictures().viewControls(*frameAt(exclusiveOr));
        QCOMPARE(std::ranges::count(controls, PerceptronFocus::hullsKey, &ViewControl::key), 0);
    }

    void extraFeaturesAreRefusedWithAWayOut() {
        Scene scene = threeInputs();
        scene.model.set("features", std::vector{"x1x2"s});
        const Sentence refusal = sentenceOf({frameAt(scene)});
        QVERIFY(refusal.text.contains("exactly two inputs"));
        refusal.remedies.at(0).apply(scene);
        QCOMPARE(frameAt(scene)->status, Status::Converged);
    }
};

HALFPLANE_TEST(PerceptronManyInputsTest);
#include "perceptron_many_inputs_test.moc"
