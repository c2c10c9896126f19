#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/perceptron/focus.h"
#include "ui/models/registry.h"
#include "ui/models/shown_plane.h"
#include "ui/report/report.h"

#include <QJsonArray>
#include <QJsonObject>

namespace halfplane {
namespace {

using namespace std::string_literals;

Scene liHangsScene(const OptionValues& options) {
    return testing::sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "perceptron", options);
}

Showing inLiHangsNotation(const Scene& scene, Position position) {
    Showing showing{frameAt(scene, position)};
    showing.view.settings[notationKey] = 1;
    return showing;
}

QString cardsOf(const Showing& showing) {
    return testing::cardText(presenterOf(*showing.frame).explainer.cards(showing)).remove(' ');
}

QJsonObject resultOf(const Scene& scene) {
    QJsonObject result;
    perceptronReport().addResult(result, *frameAt(scene));
    return result;
}

/// On a line, − − + − + +: the best threshold gets one point wrong.
Scene overlapping(const OptionValues& options) {
    return testing::sceneOf({{{1, 0}, 0}, {{2, 0}, 0}, {{3, 0}, 1}, {{4, 0}, 0}, {{5, 0}, 1}, {{6, 0}, 1}},
                            "perceptron", options);
}

} // namespace

class PerceptronFormsUiTest : public QObject {
    Q_OBJECT

private slots:
    void worksLiHangsExampleInHisSymbols() {
        const Showing second =
            inLiHangsNotation(liHangsScene({{"order", "cyclic"s}, {"on-line", "mistake"s}}), {2});
        const QString text = cardsOf(second);
        for (const char* part : {"y_3=−1", "=−7≤0", "=−1.65", "=(2,2)", "=117"}) {
            QVERIFY2(text.contains(part), qPrintable(text));
        }
        const std::vector<PointColumn> columns = presenterOf(*second.frame).explainer.pointColumns(second);
        QCOMPARE(columns.at(1).value(2).toDouble(), -4.0);
        COMPARE_NEAR(columns.at(2).value(2).toDouble(), -std::sqrt(2), 1e-12);
    }

    void showsHisTestOnlyWhenTheRunUsesIt() {
        Scene scene = liHangsScene({{"order", "cyclic"s}});
        for (const Step step : {0, 1, 2}) {
            QVERIFY(!cardsOf(inLiHangsNotation(scene, {step})).contains("≤0"));
        }
        QVERIFY(cardsOf(inLiHangsNotation(scene, {1})).contains("iscalledpositive"));
        sentenceOf(inLiHangsNotation(scene, {0})).remedies.at(0).apply(scene);
        QVERIFY(cardsOf(inLiHangsNotation(scene, {0})).contains("≤0"));
    }

    void reproducesTheDualExampleThroughTheWindow() {
        testing::WindowUser user(liHangsScene({{"start", "random"s}}));
        user.click("Dual");
        user.press(Qt::Key_Home);
        user.click("Follow Li Hang's examples");
        user.click("Gram");
        for (const char* alpha :
             {"(1,0,0)", "(1,0,1)", "(1,0,2)", "(1,0,3)", "(2,0,3)", "(2,0,4)", "(2,0,5)"}) {
            user.click("Step");
            const QString text = cardsOf(user.session().showing());
            QVERIFY2(text.contains(QStringLiteral("α=") + alpha), qPrintable(text));
        }
        QVERIFY(user.sentence().startsWith("Converged after 7 updates"));
        QCOMPARE(resultOf(user.scene())["alpha"].toArray(), (QJsonArray{2, 0, 5}));
        QCOMPARE(perceptronReport().traceRow(user.frame(), user.frame().record).last().toDouble(), 5.0);
        user.click("Primal");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("Gram"));
    }

    void theDualFormSaysWhyItTakesNoWeights() {
        const Showing refused{
            frameAt(liHangsScene({{"form", "dual"s}, {"weights", std::vector{1.0, 0.0, -2.0}}}))};
        QVERIFY(sentenceOf(refused).text.startsWith("The dual form always starts from zero"));
    }

    void offersThePocketWhereItHelps() {
        Scene scene = overlapping({{"weights", std::vector{1.0, 0.0, -4.5}}, {"max-steps", 1.0}});
        const Showing end{frameAt(scene)};
        const Sentence::Remedy remedy = withAdvice(sentenceOf(end), *end.frame).remedies.at(0);
        QCOMPARE(remedy.label, "Keep the best line: 5 of 6 right");
        remedy.apply(scene);
        const QJsonObject result = resultOf(scene);
        QCOMPARE(result["mistakes"].toInt(), 1);
        QCOMPARE(result["current"]["w"], resultOf(end.frame->scene)["w"]);
        QVERIFY(scoreOf(*frameAt(scene)).startsWith("5 of 6 right"));
    }

    void drawsTheCurrentLineOverThePocketsRegions() {
        // One point is wrong, the third. Adding it gives (4, 0, −3.5), which gets three wrong.
        const Showing showing{
            frameAt(overlapping({{"form", "pocket"s}, {"weights", std::vector{1.0, 0.0, -4.5}}}), {1})};
        const Plane plane = planeOf(showing);
        const Overlay overlay =
            overlayOf(showing, {{0, 0, 800, 500}, plane.home, plane.scaling}, Theme::light(), 1);
        QCOMPARE(overlay.shaded.field->evaluate(std::array{Vec2{4.5, 0}}), std::vector{0.0});
        QCOMPARE(overlay.lines.at(0).w, (Vec2{4, 0}));
        QCOMPARE(sentenceOf(showing).text.section(". ", 1),
                 "Mistakes: 3 against the pocket's 1, so it stays.");
    }
};

HALFPLANE_TEST(PerceptronFormsUiTest);

} // namespace halfplane

#include "perceptron_forms_ui_test.moc"
