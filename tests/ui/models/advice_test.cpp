#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/import/import.h"
#include "ui/files/read_file.h"
#include "ui/lessons/lesson_file.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/models/testing/accuracy_map.h"

#include "core/svm/svm.h"
#include "core/training/confusion.h"
#include "ui/explain/number_text.h"
#include <QAbstractButton>
#include <QRegularExpression>

namespace halfplane {
namespace {

using namespace std::string_literals;

Scene sceneOfFile(const QString& name, const std::string& kind, const OptionValues& options = {},
                  ScaleMode scale = ScaleMode::Auto) {
    Scene scene{.scaleMode = scale};
    scene.load(name, importBytes(readFile(HALFPLANE_SOURCE_DIR "/tests/fixtures/defaults/" + name)).data);
    scene.model = {kind, {{kind, options}}};
    return scene;
}

Sentence adviceFor(const Scene& scene) {
    const FramePtr frame = frameAt(scene);
    return withAdvice(sentenceOf({frame}), *frame);
}

QString labelsOf(const Sentence& sentence) {
    QStringList labels;
    for (const Sentence::Remedy& remedy : sentence.remedies) {
        labels << remedy.label;
    }
    return labels.join("; ");
}

double balancedAccuracyOf(const Frame& frame) {
    return Confusion(frame.scene.data.labels(), frame.predicted).balancedAccuracy().value();
}

Scene builtInPage(const QString& id, int page) {
    const std::vector<Lesson> lessons = builtInLessons();
    return std::ranges::find(lessons, id, &Lesson::id)->startOf(page - 1).scene;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void everyRemedyOfferedHasTheEffectThatItNames() {
        const std::vector<std::pair<std::string, OptionValues>> setups{
            {"perceptron", {{"max-steps", 20.0}}},
            {"perceptron", {}},
            {"bp", {{"epochs", 10.0}}},
            {"bp", {{"epochs", 40.0}, {"eta", 200.0}}},
            {"bp", {{"epochs", 40.0}, {"eta", 1000.0}, {"activation", "relu"s}}},
            {"svm", {{"kernel", "linear"s}, {"C", 1e-4}}},
            {"svm", {{"kernel", "linear"s}, {"hard-margin", true}}},
            {"svm", {{"max-steps", 15.0}}}};
        int offered = 0;
        for (const QString file : {"imbalanced.csv", "offset.csv", "small.csv", "unequal-spreads.csv"}) {
            for (const auto& [kind, options] : setups) {
                const Scene scene = sceneOfFile(file, kind, options, ScaleMode::None);
                const FramePtr before = frameAt(scene);
                for (const Sentence::Remedy& remedy : adviceFor(scene).remedies) {
                    Scene changed = scene;
                    remedy.apply(changed);
                    const FramePtr after = frameAt(changed);
                    ++offered;
                    if (remedy.label.contains("balanced accuracy")) {
                        QVERIFY(remedy.label.endsWith(percentText(balancedAccuracyOf(*after))));
                        QCOMPARE_GT(balancedAccuracyOf(*after), balancedAccuracyOf(*before));
                        continue;
                    }
                    QVERIFY2(remedy.label.endsWith(QString(" %1 of %2 right")
                                                       .arg(after->trainingRight)
                                                       .arg(scene.data.points.size())),
                             qPrintable(remedy.label));
                    QVERIFY2(remedy.label.contains("converges")
                                 ? before->status != Status::Converged && after->status == Status::Converged
                                 : after->trainingRight > before->trainingRight,
                             qPrintable(file + ": " + remedy.label));
                }
            }
        }
        QVERIFY(offered > 20);
    }

    void aLargerCIsNotOfferedWhereNoCHelps() {
        const Sentence sentence = adviceFor(sceneOfFile("imbalanced.csv", "svm", {{"kernel", "linear"s}}));
        QVERIFY2(sentence.text.contains("only ever names the majority class, “no”."),
                 qPrintable(sentence.text));
        QVERIFY(!sentence.text.contains(QRegularExpression(R"(\bC\b)")));
        QVERIFY(!labelsOf(sentence).contains("Raise C"));
    }

    void balancingIsOfferedWhereASmallClassIsMostlyWrong() {
        Scene scene = sceneOfFile("imbalanced.csv", "svm");
        const Sentence sentence = adviceFor(scene);
        QVERIFY2(labelsOf(sentence).startsWith("Balance the classes: balanced accuracy"),
                 qPrintable(labelsOf(sentence)));
        const auto foundOfTheTen = [&] {
            return Confusion(scene.data.labels(), frameAt(scene)->predicted).count(1, 1);
        };
        QCOMPARE_LE(foundOfTheTen(), 3);
        sentence.remedies.front().apply(scene);
        QCOMPARE_GE(foundOfTheTen(), 8);
    }

    void everyModelSaysWhenItNamesOnlyTheMajority() {
        for (const Scene& scene : {sceneOfFile("imbalanced.csv", "bp", {{"epochs", 2.0}}),
                                   sceneOfFile("imbalanced.csv", "svm", {{"C", 1e-3}})}) {
            QVERIFY(sentenceOf({frameAt(scene)}).text.contains("only ever names the majority class"));
        }
    }

    void aLocalMinimumIsLeftByAnotherStartAndNotByMoreEpochs() {
        const QString labels = labelsOf(adviceFor(builtInPage("training", 4)));
        QVERIFY2(labels.startsWith("Start elsewhere: 4 of 4 right"), qPrintable(labels));
        QVERIFY(!labels.contains("Train longer"));
    }

    void theWindowOffersWhatHelpsAndThenShowsThatResult() {
        testing::WindowUser user(sceneOfFile("offset.csv", "bp", {{"epochs", 200.0}}, ScaleMode::None));
        user.click("Finish");
        QTRY_VERIFY_WITH_TIMEOUT(user.window().settled(), 60'000);
        user.click("Standardise: 200 of 200 right");
        QVERIFY(user.scene().calibration.standardised);
        QCOMPARE(user.frame().trainingRight, 200);
    }

    void theMapStarsNoModelThatOnlyNamesTheMajority() {
        const FramePtr frame = frameAt(sceneOfFile("imbalanced.csv", "svm", {{"kernel", "linear"s}}));
        AccuracyMap map(*frame, presenterOf(*frame).kind, *presenterOf(*frame).words.optionGrid(*frame));
        for (int cell = 0; cell < 3; ++cell) {
            map.add(*map.scoreNextCell({}));
        }
        QCOMPARE(map.scores().front().right, 190);
        QVERIFY(map.mostAccurateCell());
        QVERIFY(!map.bestCell());
        QVERIFY(map.reading(0).contains("no better than naming the majority class"));
    }

    void aVerdictNamesItsScope() {
        for (const ModelSetup& setup :
             {ModelSetup{"perceptron"},
              ModelSetup{"svm", {{"svm", {{"kernel", "linear"s}, {"hard-margin", true}}}}}}) {
            Scene scene = testing::sceneOf({{{0, 0}, 0}, {{0, 1}, 1}, {{1, 0}, 1}, {{1, 1}, 0}});
            scene.model = setup;
            QVERIFY(!sentenceOf({frameAt(scene)}).text.contains("features"));
            scene.data.provenance.featureCount = 4;
            QVERIFY(sentenceOf({frameAt(scene)}).text.contains("in 2 of its 4 features"));
        }
    }

    void aPairOfClassesCountsOnlyItsOwnPoints() {
        Scene scene{.scaleMode = ScaleMode::None,
                    .model = {"svm", {{"svm", {{"kernel", "sigmoid"s}, {"coef0", 0.0}, {"gamma", 0.5}}}}}};
        scene.load(Recipe{DatasetId::Iris});
        const FramePtr frame = frameAt(scene);
        QVERIFY(frame->trainingRight < 50);
        const QString text = sentenceOf({frame}).text;
        const int wrong = QRegularExpression(R"(: (\d+) training points)").match(text).captured(1).toInt();
        QVERIFY2(wrong > 0 && wrong <= 100, qPrintable(text));
    }

    void aMultiplierThatMovesWholeIsNotCalledSome() {
        const Scene scene = testing::sceneOf(Dataset::builtIn({DatasetId::Overlap, 30}).points, "svm",
                                             {{"kernel", "linear"s}});
        const Step last = frameAt(scene)->step;
        int whole = 0;
        for (Step step = 1; step < last; ++step) {
            const FramePtr frame = frameAt(scene, {step});
            const PairMove& move = std::any_cast<const SmoStep&>(frame->record).move;
            const bool emptied = move.i.y == move.j.y && std::min(move.newAlphaI, move.newAlphaJ) == 0;
            QCOMPARE(sentenceOf({frame}).text.contains("moved all of"), emptied);
            whole += emptied ? 1 : 0;
        }
        QVERIFY(whole > 0);
    }
};

HALFPLANE_TEST(AdviceTest);

} // namespace halfplane

#include "advice_test.moc"
