// Fits, networks without a hidden layer, and the optimisers, as the window shows them.
#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/advice.h"
#include "ui/models/comparisons.h"
#include "ui/models/frame_display.h"
#include "ui/models/network/presenter.h"
#include "ui/report/report.h"

#include <QAbstractButton>
#include <QJsonArray>
#include <QJsonObject>

using namespace halfplane;
using namespace std::string_literals;

namespace {

using List = std::vector<double>;

Scene builtIn(DatasetId dataset, const OptionValues& options = {}) {
    Scene scene;
    scene.load(Recipe{dataset});
    scene.model = comparedModel("bp", options);
    return scene;
}

/// The line ŷ = w x − θ through (2, 3) and (−1, 0), from w = θ = 0.
Scene twoPoints(OptionValues options) {
    options.insert({{"hidden", List{0}}, {"weights", List{0, 0}}, {"order", "cyclic"s}});
    Scene scene = testing::sceneOf({{{2, 3}, 0}, {{-1, 0}, 0}}, "bp", options);
    scene.setColumns({0}, 1);
    scene.model = comparedModel("bp", options);
    return scene;
}

QString textOfCards(const FramePtr& frame) {
    return testing::cardText(networkExplainer().cards({frame})).remove(' ');
}

bool shows(testing::WindowUser& user, const QString& text) {
    return std::ranges::any_of(
        user.window().findChildren<QAbstractButton*>(),
        [&](const QAbstractButton* button) { return button->isVisible() && button->text() == text; });
}

} // namespace

class NetworkDescentTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowDoesLogisticRegression() {
        testing::WindowUser user(builtIn(DatasetId::Watermelon));
        user.click("More options");
        const ModelView hiddenSpace = networkPictures().views().at(1);
        QVERIFY(shows(user, "ReLU") && hiddenSpace.applies(user.frame()));
        user.type("hidden", "0");
        QVERIFY(!shows(user, "ReLU") && !hiddenSpace.applies(user.frame()));
        for (const char* button : {"Accumulated", "Cross-entropy", "Finish"}) {
            user.click(button);
        }
        QVERIFY2(user.sentence().contains("12 of 17"), qPrintable(user.sentence()));
        QJsonObject result;
        networkReport().addResult(result, user.frame());
        COMPARE_NEAR(result.value("w")[1][0].toDouble(), 12.521, 1e-3);
        COMPARE_NEAR(result.value("theta")[0].toDouble(), 4.429, 1e-3);
    }

    void aFitHidesWhatIsForClasses() {
        testing::WindowUser user(builtIn(DatasetId::Sine));
        user.click("More options");
        QVERIFY(shows(user, "Adam") && !shows(user, "Cross-entropy") && !shows(user, "Balanced"));
        user.click("Finish");
        QVERIFY2(user.sentence().contains("R² 0.9"), qPrintable(user.sentence()));
    }

    void theUnitsCurvesAddUpToTheFit() {
        const FramePtr frame = frameAt(builtIn(DatasetId::Sine, {{"hidden", List{3, 5}}}), {500});
        const Overlay overlay = overlayOf({frame}, {}, Theme::light());
        double sum = -overlay.lines.at(0).b;
        int units = 0;
        for (const Overlay::Curve& curve : overlay.curves) {
            if (curve.subject.kind == Subject::Kind::Unit) {
                sum += curve.scale * curve.field->evaluate(std::array{Vec2{frame->inputsOf(0)[0], 0}})[0];
                ++units;
            }
        }
        QCOMPARE(units, 5);
        COMPARE_NEAR(sum, frame->outputs[0], 1e-12);
    }

    void aStraightFitIsOfferedAHiddenLayer() {
        const FramePtr frame = frameAt(builtIn(DatasetId::Sine, {{"hidden", List{0}}, {"epochs", 300.0}}));
        const Sentence sentence = withAdvice(sentenceOf({frame}), *frame);
        QVERIFY(sentence.text.contains("cannot bend"));
        QVERIFY(sentence.remedies.at(0).label.startsWith("Add a hidden layer"));
    }

    void adamsCardsHaveTheWorkedStep() {
        // G = −6, m = −0.6 and s = 0.036, which are corrected to −6 and 36.
        const FramePtr frame = frameAt(twoPoints({{"optimiser", "adam"s}, {"eta", 0.1}}), {1});
        QCOMPARE(testing::cardFaults(networkExplainer().cards({frame})), QStringList());
        for (const char* result : {"=−0.6\n", "=0.036\n", "=36\n", "=0.1\n", "=−0.1\n"}) {
            QVERIFY2(textOfCards(frame).contains(QString::fromUtf8(result)), qPrintable(textOfCards(frame)));
        }
    }

    void theAdaptiveRuleSaysWhatItDid() {
        const Scene scene = twoPoints({{"optimiser", "adaptive"s}, {"mode", "accumulated"s}, {"eta", 1.0}});
        const FramePtr first = frameAt(scene, {1});
        QVERIFY2(sentenceOf({first}).text.endsWith("so it is taken back, and η is cut to 0.5."),
                 qPrintable(sentenceOf({first}).text));
        QCOMPARE(networkReport().traceColumns(*first).mid(4).join(' '), "eta taken_back w1 theta");
        QCOMPARE(networkReport().traceRow(*first, first->record).mid(4), (QVariantList{1.0, 1, 3.0, -1.5}));
        const FramePtr second = frameAt(scene, {2});
        QVERIFY(sentenceOf({second}).text.endsWith("so η rises to 0.525."));
        QVERIFY2(textOfCards(second).contains("=0.525"), qPrintable(textOfCards(second)));
        QCOMPARE(networkPictures().chart(*second).series.at(1).name, "learning rate η");
    }

    void anEmptyLayerIsRefused() {
        const FramePtr frame = frameAt(builtIn(DatasetId::Moons, {{"hidden", List{8, 0}}}));
        QVERIFY(sentenceOf({frame}).text.startsWith("A hidden layer needs at least one unit."));
    }
};

HALFPLANE_TEST(NetworkDescentTest);
#include "network_descent_test.moc"
