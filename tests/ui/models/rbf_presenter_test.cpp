#include "core/field/field.h"
#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/advice.h"
#include "ui/models/comparisons.h"
#include "ui/models/frame_display.h"
#include "ui/models/rbf/cards.h"
#include "ui/models/rbf/overlay.h"
#include "ui/report/report.h"

namespace halfplane {
namespace {

Scene rbfOn(const Recipe& recipe, const OptionValues& options = {}) {
    Scene scene;
    scene.load(recipe);
    scene.model = comparedModel("rbf", options);
    return scene;
}

RbfNetwork networkOf(const Frame& frame) {
    return RbfFrame(frame).model.network;
}

} // namespace

class RbfPresenterTest : public QObject {
    Q_OBJECT

private slots:
    void cardsWorkOut_data() {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<OptionValues>("options");
        const Recipe moons{DatasetId::Moons, 40};
        QTest::newRow("moons") << moons << OptionValues{};
        QTest::newRow("an exact fit") << Recipe{DatasetId::Xor, 4} << OptionValues{};
        QTest::newRow("three classes") << Recipe{DatasetId::Iris} << OptionValues{{"epochs", 5.0}};
        QTest::newRow("19 inputs") << Recipe{DatasetId::Watermelon3} << OptionValues{};
        QTest::newRow("a fit") << Recipe{DatasetId::Sine, 40} << OptionValues{};
        QTest::newRow("narrow") << moons << OptionValues{{"beta", 1e4}, {"epochs", 5.0}};
        QTest::newRow("β is halved") << moons << OptionValues{{"eta-beta", 1e4}, {"epochs", 100.0}};
        QTest::newRow("diverging") << moons << OptionValues{{"eta", 5.0}};
    }

    void cardsWorkOut() {
        QFETCH(const Recipe, recipe);
        QFETCH(const OptionValues, options);
        const Scene scene = rbfOn(recipe, options);
        const Report& report = reportOf(scene.model);
        const FramePtr start = frameAt(scene, {0});
        for (const Step step : {Step{1}, Step{2}, Step{15}, Step{16}, Step{40}, Step{150}, Step{600},
                                Step{900}, Step{1200}, Step{1500}, Position::end}) {
            const FramePtr frame = frameAt(scene, {step});
            QCOMPARE(report.traceRow(*start, frame->record).size(), report.traceColumns(*start).size());
            for (int unit = -1; unit < 9; ++unit) {
                const Showing showing{.frame = frame,
                                      .view = {.selected = Subject::unit(RbfFocus::unitLayer, unit)}};
                QCOMPARE(testing::cardFaults(rbfCards(showing)), QStringList());
            }
        }
    }

    void exercise57InTheWindow() {
        Scene gate;
        gate.load("XOR",
                  {.points = {Row{Values(std::vector{0.0, 0.0}), 0}, Row{Values(std::vector{0.0, 1.0}), 1},
                              Row{Values(std::vector{1.0, 0.0}), 1}, Row{Values(std::vector{1.0, 1.0}), 0}}});
        testing::WindowUser user(gate);
        user.click("RBF network");
        user.click("More options");
        user.type("centre-places", "1,1,0,0");
        user.type("beta", "1");
        user.click("Keep β fixed");
        user.click("Finish");
        QCOMPARE(user.frame().trainingRight, 4);
        const QString text = testing::cardText(rbfCards({user.session().player().frame()}));
        QVERIFY2(text.count("−2.5027") >= 2 && text.contains("b = 2.8413"), qPrintable(text));
    }

    void draggingACentreMovesItAlone() {
        testing::WindowUser user(rbfOn({DatasetId::Moons, 40}, {{"centres", 3.0}}));
        const Matrix before = networkOf(user.frame()).centres;
        user.dragPlot(before.place(1), {0.5, 1.5});
        const Matrix after = networkOf(user.frame()).centres;
        QVERIFY(length(after.place(1) - Vec2{0.5, 1.5}) < 0.03);
        QVERIFY(after.place(0) == before.place(0) && after.place(2) == before.place(2));
        QCOMPARE(user.scene().data.points.size(), 40);

        user.choose("Place the centres automatically");
        QCOMPARE(networkOf(user.frame()).centres, before);
    }

    void aCentreKeepsItsOtherInputs() {
        Scene scene = rbfOn({DatasetId::Watermelon3}, {{"epochs", 1.0}});
        const Showing showing{frameAt(scene)};
        placeCentre(scene, showing, 2, {0.25, 0.75});
        Matrix expected = networkOf(*showing.frame).centres;
        expected(2, scene.data.axisInputs[0]) = 0.25;
        expected(2, scene.data.axisInputs[1]) = 0.75;
        QCOMPARE(networkOf(*frameAt(scene)).centres, expected);

        scene.load(Recipe{DatasetId::Moons});
        QVERIFY(!scene.model.options().contains("centre-places"));
    }

    void theUnitsCurvesAddUpToTheFit() {
        const FramePtr frame = frameAt(rbfOn({DatasetId::Sine, 60}));
        const Overlay overlay = overlayOf({frame}, Viewport({0, 0, 400, 400}, {}, {}), Theme::light());
        const double bias = networkOf(*frame).biases[0];
        const std::vector<Vec2> place{{frame->inputsOf(0)[0], 0}};
        double sum = bias;
        for (const Overlay::Curve& curve : overlay.curves) {
            if (curve.subject) {
                sum += curve.scale * curve.field->evaluate(place)[0] + curve.offset - bias;
            }
        }
        COMPARE_NEAR(sum, frame->outputs[0], 1e-12);
    }

    void adviceNamesTheCause() {
        const auto advice = [](const OptionValues& options) {
            const FramePtr frame = frameAt(rbfOn({DatasetId::Spiral, 100}, options));
            return withAdvice(sentenceOf({frame}), *frame);
        };
        QVERIFY(advice({{"beta", 1000.0}, {"fixed-beta", true}}).text.contains("too narrow"));
        QVERIFY(advice({{"eta", 5.0}}).text.contains("η is too large"));
        QCOMPARE(advice({{"centres", 101.0}}).text, "101 centres cannot be drawn from 100 training points.");
    }
};

HALFPLANE_TEST(RbfPresenterTest);

} // namespace halfplane

#include "rbf_presenter_test.moc"
