#include "core/data/random.h"
#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/models/svm/focus.h"
#include "ui/report/report.h"
#include "ui/window/stage/plot_widget.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace halfplane;
using namespace std::string_literals;

namespace {

Scene fitOf(const QList<Row>& points, const OptionValues& options) {
    Scene scene = testing::sceneOf(points, "svm");
    scene.setColumns({0}, 1);
    scene.model.optionsByKind["svm"] = options;
    return scene;
}

Scene byHand() {
    return fitOf({{{0, 0}, 0}, {{1, 1}, 0}, {{2, 3}, 0}},
                 {{"kernel", "linear"s}, {"C", 100.0}, {"epsilon", 0.5}});
}

QJsonObject resultOf(const Frame& frame) {
    QJsonObject result;
    reportOf(frame).addResult(result, frame);
    return result;
}

/// Any machine under any kernel, on one or two inputs.
Scene randomScene(Random& random) {
    const int classes = 2 + random.below(2);
    QList<Row> points(classes + random.below(random.below(2) == 0 ? 4 : 40));
    for (int index = 0; index < points.size(); ++index) {
        const int label = index % classes;
        points[index] = {{2 * label + random.normal(), random.normal()}, label};
    }
    const std::string kernel(svmKind().option("kernel")->choices[random.below(5)]);
    Scene scene = testing::sceneOf(points, "svm", {{"kernel", kernel}, {"max-steps", 2000.0}});
    const int form = random.below(4);
    if (form == 3) {
        scene.setColumns({0}, 1);
    } else {
        scene.model.set("form", std::string(svmKind().option("form")->choices[form]));
        scene.model.set("nu", std::array{0.05, 0.3, 0.5, 1.0}.at(random.below(4)));
        if (random.below(3) == 0) {
            scene.setColumns({0}, std::nullopt);
        }
    }
    scene.setScaleMode(random.below(2) == 0 ? ScaleMode::Standard : ScaleMode::None);
    return scene;
}

} // namespace

#define VERIFY_SAYS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

class SvmFormsUiTest : public QObject {
    Q_OBJECT

private slots:
    void everyCardWorksOut() {
        Random random(1);
        for (int trial = 0; trial < 120; ++trial) {
            const Scene scene = randomScene(random);
            for (const Step step : {Step{0}, Step{1}, Step{4}, Position::end}) {
                const Showing showing{frameAt(scene, {step})};
                QVERIFY(!sentenceOf(showing).text.isEmpty());
                if (showing.frame->model) {
                    QCOMPARE(testing::cardFaults(presenterOf(scene.model).explainer.cards(showing)),
                             QStringList());
                }
            }
        }
    }

    void worksOutARegressionByHand() {
        // From α = 0, b is midway between 3 − ½ and 0 + ½, so E = 1.5 − (3 − 0.5) for point 3's α̂.
        const Showing first{frameAt(byHand(), {1})};
        const QString cards = testing::cardText(presenterOf(*first.frame).explainer.cards(first)).remove(' ');
        VERIFY_SAYS(cards, "1.5−(3−0.5)=−1");

        const QJsonObject result = resultOf(*frameAt(byHand()));
        COMPARE_NEAR(result["w"][0].toDouble(), 1, 1e-3);
        COMPARE_NEAR(result["b"].toDouble(), 0.5, 1e-3);
        QCOMPARE(result["alpha"].toArray().size(), 3);
    }

    void draggingTheTubesEdgeSetsEpsilon() {
        Scene scene = byHand();
        scene.home = {{-1, -1}, {3, 5}};
        testing::WindowUser user(scene);
        user.click("Finish");
        const Vec2 handle = user.plot().live().layer()->overlay.handles.at(0);
        COMPARE_NEAR(handle.y, handle.x + 1, 0.01);
        user.dragPlot(handle, handle - Vec2{0, 0.25});
        COMPARE_NEAR(std::get<double>(user.scene().model.options().at("epsilon")), 0.25, 0.03);
        QCOMPARE(user.scene().data.points.size(), 3);
    }

    void controlsShowWhereTheyApply() {
        testing::WindowUser user;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QWidget>("nu"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QWidget>("epsilon"));
        user.click("More options");
        user.type("sigma", "0.5");
        QCOMPARE(std::get<double>(user.frame().options.at("gamma")), 2.0);
        user.type("gamma", "8");
        QCOMPARE(std::get<double>(user.frame().options.at("sigma")), 0.25);

        user.click("One class");
        user.type("nu", "0.2");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QWidget>("C"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QWidget>("hard-margin"));
        const QJsonObject result = resultOf(*frameAt(user.scene()));
        const qsizetype points = user.frame().problem->training.size();
        QVERIFY(result["outliers"].isArray() && 5 * result["outliers"].toArray().size() <= points);
        QVERIFY(5 * result["support_vectors"].toArray().size() >= points);
    }

    void namesTheLargestNu() {
        const Scene scene =
            testing::sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "svm", {{"form", "nu"s}, {"nu", 0.9}});
        VERIFY_SAYS(sentenceOf({frameAt(scene)}).text, "at most 0.666");
    }

    /// With Σ α = 0.6 the nearest points take 0.3 each, and the line is Li Hang's hard margin.
    void scalesANuMachineAsLibsvmDoes() {
        const QJsonObject result =
            resultOf(*frameAt(testing::sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "svm",
                                               {{"kernel", "linear"s}, {"form", "nu"s}, {"nu", 0.2}})));
        COMPARE_NEAR(result["rho"].toDouble(), 1.2, 1e-9);
        COMPARE_NEAR(result["alpha"][0].toDouble(), 0.25, 1e-9);
        COMPARE_NEAR(result["b"].toDouble(), -2, 1e-9);
    }
};

HALFPLANE_TEST(SvmFormsUiTest);

#include "svm_forms_ui_test.moc"
