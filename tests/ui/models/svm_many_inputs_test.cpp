#include "core/data/random.h"
#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "ui/export/picture.h"
#include "ui/models/frame_display.h"
#include "ui/models/shown_plane.h"
#include "ui/models/svm/presenter.h"
#include "ui/models/svm/theory/lift_scene.h"
#include "ui/models/svm/theory/routes.h"
#include "ui/report/report.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <numeric>

using namespace halfplane;
using namespace std::string_literals;

namespace {

using Ends = Overlay::Path::Ends;

const OptionValues hardLine{{"kernel", "linear"s}, {"hard-margin", true}};
const OptionValues balancedLine{{"kernel", "linear"s}, {"C", 0.3}, {"class-weight", "balanced"s}};

Scene sceneOf(const Matrix& inputs, const std::vector<int>& labels, const OptionValues& options) {
    Dataset data{.schema = Schema(inputs.columns()), .columns = std::vector<int>(inputs.columns())};
    std::iota(data.columns.begin(), data.columns.end(), 0);
    data.axisInputs[1] = inputs.columns() > 1 ? 1 : Slice::noInput;
    data.provenance.featureCount = inputs.columns();
    for (int row = 0; row < inputs.rows(); ++row) {
        data.points << Row{Values(inputs.row(row)), labels[row]};
        while (labels[row] >= data.classNames.size()) {
            data.addClass();
        }
    }
    Scene scene{.scaleMode = ScaleMode::None};
    scene.load("test", data);
    scene.model = {"svm", {{"svm", options}}};
    return scene;
}

/// Clouds that overlap, of which class 0 is the largest.
Scene cloudsOf(int inputCount, int pointCount, int classes, const OptionValues& options, Seed seed = 1) {
    Random random(seed);
    Matrix inputs(pointCount, inputCount);
    std::vector<int> labels(pointCount);
    for (int row = 0; row < pointCount; ++row) {
        labels[row] = row % (classes + 1) % classes;
        for (int k = 0; k < inputCount; ++k) {
            inputs(row, k) = random.normal() + (k % classes == labels[row] ? 1 : 0);
        }
    }
    return sceneOf(inputs, labels, options);
}

/// One positive point and three negative ones on a line, so that balancing makes C₊ = 2C and C₋ = 2C/3.
Scene oneAgainstThree(const OptionValues& options) {
    return sceneOf({{0}, {1}, {2}, {3}}, {0, 0, 0, 1}, options);
}

std::vector<Card> cardsOf(const Showing& showing) {
    return svmExplainer().cards(showing);
}

QString textOf(const Showing& showing) {
    return testing::cardText(cardsOf(showing)).remove(' ');
}

Overlay drawn(const Showing& showing) {
    const Plane plane = planeOf(showing);
    return overlayOf(showing, {{0, 0, 900, 400}, plane.home, plane.scaling}, Theme::light());
}

LiftScene liftOf(const Showing& showing, LiftChoice choice) {
    const ShownMachine shown = *ShownMachine::of(showing);
    const Plane plane = planeOf(showing);
    return {choice, *LiftChooser().choose(choice, shown, plane, {}), shown, plane, Theme::light()};
}

} // namespace

#define VERIFY_SAYS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

class SvmManyInputsTest : public QObject {
    Q_OBJECT

private slots:
    /// Two points 3 apart: w = 2 (x₂ − x₁)/9, and the margin is their distance.
    void worksTwoPointsInSpaceAsByHand() {
        const Scene scene = sceneOf({{1, 0, 0}, {2, 2, 2}}, {0, 1}, hardLine);
        VERIFY_SAYS(textOf({frameAt(scene, {0})}), "2w_1+2w_2+2w_3+b≥1");
        const QString cards = textOf({frameAt(scene)});
        VERIFY_SAYS(cards, "0.222x_1+0.444x_2+0.444x_3−1.22");
        VERIFY_SAYS(cards, "2·1+2·0+2·0=2");
        VERIFY_SAYS(sentenceOf({frameAt(scene)}).text, "a margin 3 wide");

        const QString gaussian = textOf({frameAt(sceneOf({{1, 0, 0}, {2, 2, 2}}, {0, 1}, {{"gamma", 0.1}}))});
        VERIFY_SAYS(gaussian, "(2−1)^2+(2−0)^2+(2−0)^2=9");
        VERIFY_SAYS(gaussian, "(−0.1·9)=0.407");
    }

    void givesEachMultiplierItsOwnBound() {
        const Scene scene = oneAgainstThree(balancedLine);
        VERIFY_SAYS(textOf({frameAt(scene, {0})}), "0≤α_i≤C_i");

        // The first pair is points 4 and 3. Its peak, α = 2, is clipped to the smaller bound.
        const Showing clipped{frameAt(scene, {1, 1})};
        VERIFY_SAYS(textOf(clipped), "min(0.2,0.6+0−0)=0.2");
        VERIFY_SAYS(sentenceOf(clipped).text, "Their bounds are 0.6 and 0.2.");

        const Frame& frame = *clipped.frame;
        QCOMPARE(svmReport().traceColumns(frame).last(2), (QStringList{"C_i", "C_j"}));
        const QVariantList trace = svmReport().traceRow(frame, frame.record);
        QCOMPARE(trace.size(), svmReport().traceColumns(frame).size());
        QCOMPARE(trace.last().toDouble(), 0.2);
        QJsonObject result;
        svmReport().addResult(result, *frameAt(scene));
        QCOMPARE(result["bounds"][0].toDouble(), 0.2);
        QCOMPARE(result["bounds"][1].toDouble(), 0.6);

        const PointColumn bounds = svmExplainer().pointColumns(clipped).at(2);
        QCOMPARE(bounds.value(0).toDouble(), 0.2);
        QCOMPARE(bounds.value(3).toDouble(), 0.6);
    }

    void aHardMarginHasNoClassWeights() {
        OptionValues options = hardLine;
        options["class-weight"] = "balanced"s;
        QCOMPARE(textOf({frameAt(oneAgainstThree(options))}), textOf({frameAt(oneAgainstThree(hardLine))}));
    }

    void offersToBalanceASmallClassThatIsIgnored() {
        const FramePtr frame = frameAt(oneAgainstThree({{"kernel", "linear"s}, {"C", 0.5}}));
        QVERIFY(std::ranges::any_of(sentenceOf({frame}).candidates, [](const Sentence::Candidate& candidate) {
            return candidate.remedy.label == "Balance the classes";
        }));
    }

    void everyShownFormulaGivesItsResult() {
        for (Seed seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const int inputs = 1 + random.below(seed % 2 == 0 ? 8 : 100);
            const int classes = random.below(4) == 0 ? 3 + random.below(8) : 2;
            const std::string kernel(svmKind().option("kernel")->choices[random.below(4)]);
            const bool hard = kernel != "sigmoid" && random.below(4) == 0;
            const OptionValues options{{"kernel", kernel},
                                       {"hard-margin", hard},
                                       {"C", std::pow(10, random.uniform(-2, 3))},
                                       {"degree", 1.0 + random.below(5)},
                                       {"class-weight", random.below(2) == 0 ? "balanced"s : "none"s},
                                       {"max-steps", 3000.0}};
            const int points = classes + random.below(random.below(2) == 0 ? 5 : 90);
            Scene scene = cloudsOf(inputs, points, classes, options, seed);
            scene.setScaleMode(random.below(3) == 0 ? ScaleMode::Standard : ScaleMode::None);
            for (const Position position : {Position{0},
                                            {1 + random.below(4), random.below(4)},
                                            {1 + random.below(300), 1},
                                            {Position::end}}) {
                const Showing showing{frameAt(scene, position)};
                const QStringList faults = testing::cardFaults(cardsOf(showing));
                QVERIFY2(faults.isEmpty(), qPrintable(QString::number(seed) + ": " + faults.join('\n')));
                const QString sentence = sentenceOf(showing).text;
                QVERIFY2(!sentence.contains('%') && sentence.size() < 190, qPrintable(sentence));
            }
        }
    }

    void cardsAreNoLongerForHundredsOfInputs() {
        for (const std::string& kernel : {"linear"s, "poly"s, "gauss"s}) {
            for (const Position position : {Position{0}, {7}, {Position::end}}) {
                const Showing few{frameAt(cloudsOf(8, 60, 10, {{"kernel", kernel}}), position)};
                const Showing many{frameAt(cloudsOf(784, 60, 10, {{"kernel", kernel}}), position)};
                QCOMPARE(testing::cardFaults(cardsOf(many)), QStringList());
                QCOMPARE_LE(cardsOf(many).size(), 9U);
                QCOMPARE_LT(2 * textOf(many).size(), 3 * textOf(few).size());
            }
        }
    }

    void namesTheLargestWeights() {
        Scene scene = cloudsOf(20, 40, 2, hardLine);
        for (int column = 0; column < 20; ++column) {
            scene.data.schema[column].name = "<" + std::to_string(column) + ">";
        }
        const Showing showing{frameAt(scene)};
        const std::vector<double> w = svmPictures().normal(showing);
        const auto largest = std::ranges::max_element(w, {}, [](double value) { return std::abs(value); });
        VERIFY_SAYS(textOf(showing), QString("<%1>").arg(largest - w.begin()));
        QCOMPARE(textOf(showing).count(QRegularExpression("<\\d+>")), 4);
    }

    void onlyTheLinearKernelHasANormalEvenBeforeItsFirstStep() {
        QCOMPARE(svmPictures().normal({frameAt(cloudsOf(3, 9, 2, hardLine), {0})}), std::vector<double>(3));
        QVERIFY(svmPictures().normal({frameAt(cloudsOf(3, 9, 2, {}))}).empty());
    }

    void drawsLengthsOnlyWhereTheyAreTrue() {
        Showing showing{frameAt(cloudsOf(5, 60, 2, {{"kernel", "linear"s}}))};
        QCOMPARE(drawn(showing).contours.size(), 2U);
        QVERIFY(drawn(showing).paths.empty());

        showing.view.plane.kind = PlaneChoice::Kind::Normal;
        const Overlay overlay = drawn(showing);
        const std::vector<double> w = svmPictures().normal(showing);
        QVERIFY(std::ranges::count(overlay.paths, Ends::Plain, &Overlay::Path::ends) > 0);
        QCOMPARE(std::ranges::count(overlay.paths, Ends::BothArrows, &Overlay::Path::ends), 1);
        for (const Overlay::Path& path : overlay.paths) {
            const std::vector<double> f = overlay.shaded.field->evaluate(path.corners);
            if (path.ends != Ends::Arrow) { // a slack and the width both end on a margin
                COMPARE_NEAR(std::abs(f.back()), 1, 1e-9);
            }
            if (path.ends == Ends::BothArrows) {
                COMPARE_NEAR(length(path.corners[1] - path.corners[0]), 2 / std::sqrt(dot(w, w)), 1e-9);
            }
        }

        const Showing earlier{.frame = frameAt(showing.frame->scene, {3}), .view = showing.view};
        const Plane stale = planeOf(earlier);
        QVERIFY(overlayOn(stale, showing, {{0, 0, 900, 400}, stale.home, {}}, Theme::light()).paths.empty());
    }

    void marksThePointsThatForbidAHardMargin() {
        const Showing showing{
            frameAt(sceneOf({{0, 0, 0}, {1, 1, 1}, {2, 2, 2}, {5, 0, 1}}, {0, 1, 0, 1}, hardLine))};
        VERIFY_SAYS(sentenceOf(showing).text, "no hyperplane separates them");
        QVERIFY(drawn(showing).paths.empty());
        QCOMPARE(drawn(showing).marks.size(), 3U);
    }

    void doubtsAHardMarginThatIsNeitherProvedNorFound() {
        const OptionValues options{{"kernel", "poly"s}, {"hard-margin", true}, {"max-steps", 1.0}};
        VERIFY_SAYS(sentenceOf({frameAt(cloudsOf(30, 60, 2, options))}).text, "A hard margin may not exist.");
    }

    void aMovedThresholdIsNotCalledTheMachinesBoundary() {
        Showing showing{frameAt(cloudsOf(2, 30, 2, {}))};
        showing.view.threshold = 0.5;
        const Overlay overlay = drawn(showing);
        QCOMPARE(overlay.legend.at(0).text.toText(), "f = 0");
        QCOMPARE(std::ranges::count(overlay.contours, 0.0,
                                    [](const Overlay::Contour& contour) { return contour.level.value; }),
                 1);
    }

    void tenClassesHaveFortyFiveMachines() {
        Showing showing{frameAt(cloudsOf(12, 110, 10, {}))};
        QCOMPARE(svmPictures().viewControls(*showing.frame).back().choices.size(), 1 + 45);
        showing.view.settings[SvmFocus::pairKey] = 45;
        VERIFY_SAYS(sentenceOf(showing).text,
                    "45 machines vote; the margin shown is that of Class 9 against Class 8");
        QCOMPARE(svmExplainer().pointColumns(showing).front().value(1).toDouble(),
                 showing.frame->outputs[45 + 44]);
    }

    void pointsAreLiftedToTheirOwnImages() {
        const Showing showing{frameAt(cloudsOf(3, 40, 2, {{"kernel", "linear"s}}))};
        const Frame& frame = *showing.frame;
        for (const Space::Dot& each : liftOf(showing, LiftChoice::Height).at(1).dots) {
            QCOMPARE(each.position[2], frame.outputs[each.subject.index]);
        }
        // Three components of three inputs only turn the points, so every distance stays.
        const Space space = liftOf(showing, LiftChoice::Components).at(1);
        const auto squaredDistance = [](std::span<const double> a, std::span<const double> b) {
            return dot(a, a) + dot(b, b) - 2 * dot(a, b);
        };
        for (const Space::Dot& each : space.dots) {
            COMPARE_NEAR(squaredDistance(each.position, space.dots[0].position),
                         squaredDistance(frame.inputsOf(each.subject.index), frame.inputsOf(0)), 1e-8);
        }
        VERIFY_SAYS(testing::cardText(Routes().cards(showing, {})), "for two inputs, and the model has 3");
    }

    void everyViewIsDrawnForAnyNumberOfInputs() {
        for (const int inputs : {1, 3, 13, 784}) {
            for (const std::string& kernel : {"linear"s, "gauss"s}) {
                Showing showing{frameAt(cloudsOf(inputs, 30, 3, {{"kernel", kernel}}))};
                showing.view.plane.kind =
                    kernel == "linear" ? PlaneChoice::Kind::Normal : PlaneChoice::Kind::Inputs;
                showing.view.selected = Subject::point(1);
                showing.view.settings["kernel.section"] = 1;
                const auto inked = [&showing](const QString& view) {
                    const QImage picture = renderPicture(showing, view, pageFor({400, 400}, Theme::light()));
                    QImage blank = picture;
                    blank.fill(Qt::white);
                    return picture != blank;
                };
                QVERIFY(inked("plot") && inked("network") && inked("kernel"));
                for (int map = 0; map <= 5; ++map) {
                    showing.view.settings["lift.map"] = map;
                    QVERIFY(inked("lift"));
                }
            }
        }
    }
};

HALFPLANE_TEST(SvmManyInputsTest);
#include "svm_many_inputs_test.moc"
