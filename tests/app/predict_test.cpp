#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace halfplane::testing {
namespace {

// The figures for these two files are those of scikit-learn's SVC(gamma=0.2, C=1) and its metrics.
const QByteArray training =
    "a,b,c,kind\n0,0,1,no\n1,0,0,no\n0,1,0,no\n1,1,1,yes\n2,1,0,no\n1,2,2,no\n3,2,1,yes\n"
    "2,2,0,no\n0,2,1,no\n3,0,2,yes\n2,3,3,yes\n1,1,2,no\n";
const QByteArray unseen =
    "c,a,b,kind\n0,0,0,no\n3,3,3,yes\n1,2,1,yes\n2,2,0,no\n0,0,3,no\n1,1,0,yes\n2,2,2,yes\n";
const QString machine = " training.csv --inputs all --scale none --gamma 0.2 -C 1 --tol 1e-9 ";

/// Li Hang's example 7.1, whose f(x) is ½x₁ + ½x₂ − 2.
const QString liHang = " li.csv --label kind --kernel linear --hard-margin ";

} // namespace

class PredictTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        program_.emplace();
        program_->write("training.csv", training);
        program_->write("unseen.csv", unseen);
        program_->write("li.csv", "u,v,kind\n3,3,=yes\n4,3,=yes\n1,1,=no\n");
    }

    void scoresAgreeWithScikitLearn() {
        const QJsonObject plain = program_->run("train" + machine + "--test unseen.csv --json").json();
        QCOMPARE(plain["inputs"], (QJsonArray{"a", "b", "c"}));
        COMPARE_NEAR(plain["balanced_accuracy"].toDouble(), 0.875, 1e-12);
        COMPARE_NEAR(plain["auc"].toDouble(), 0.75, 1e-12);
        COMPARE_NEAR(plain["test_balanced_accuracy"].toDouble(), 0.625, 1e-12);
        COMPARE_NEAR(plain["test_auc"].toDouble(), 2.0 / 3, 1e-12);

        const QJsonObject weighted =
            program_->run("train" + machine + "--test unseen.csv --class-weight balanced --json").json();
        COMPARE_NEAR(weighted["auc"].toDouble(), 0.875, 1e-12);
        COMPARE_NEAR(weighted["test_balanced_accuracy"].toDouble(), 17.0 / 24, 1e-12);
        COMPARE_NEAR(weighted["test_auc"].toDouble(), 0.75, 1e-12);
    }

    void threeClassesHaveNoAuc() {
        const QJsonObject result = program_->run("train --dataset iris --json").json();
        COMPARE_NEAR(result["balanced_accuracy"].toDouble(), result["accuracy"].toDouble(),
                     1e-12); // 50 of each
        QVERIFY(!result.contains("auc") && !result.contains("test_balanced_accuracy"));
    }

    void placesComeFirstAndThenTheFilesRows() {
        const QJsonArray at = program_->run("train" + machine + "--at=2,0,2 --predict unseen.csv --json")
                                  .json()["at"]
                                  .toArray();
        const std::array expected{-0.0981, -0.91565, 0.51425,  -0.60865,
                                  -0.0981, -0.78793, -0.90835, -0.20089};
        QCOMPARE(at.size(), 8);
        for (int place = 0; place < 8; ++place) {
            COMPARE_NEAR(at[place]["value"].toDouble(), expected.at(place), 1e-5);
            QCOMPARE(at[place]["class"], expected.at(place) > 0 ? "yes" : "no");
        }
    }

    void aCategoryGoesByItsNameOrItsCode() {
        const QJsonObject result =
            program_
                ->run("train --dataset watermelon3 --json --at=dark,curly,dull,clear,flat,soft,0.5,0.2 "
                      "--at=0,1,0,1,0,0,0,1,0,1,0,0,0,0,1,0,1,0.5,0.2 "
                      "--at=green,curly,dull,clear,flat,soft,0.5,0.2")
                .json();
        QCOMPARE(result["inputs"][1], "colour = dark");
        QCOMPARE(result["at"][0], result["at"][1]);
        QVERIFY(result["at"][0] != result["at"][2]);
    }

    void predictionsStandBesideTheRows() {
        program_->write("new.csv", "who,v,u,prediction\n=1+1,3,5,old\n\"Li, H.\",,1,\n王,0,-2,\n");
        const Outcome outcome =
            program_->run("train" + liHang + "--predict new.csv --predictions out.csv --json");
        QCOMPARE(program_->read("out.csv"), "\xEF\xBB\xBFwho,v,u,prediction,prediction_2,value\r\n"
                                            "'=1+1,3,5,old,'=yes,2\r\n"
                                            "\"Li, H.\",,1,,,\r\n"
                                            "王,0,-2,,'=no,-3\r\n");
        const QJsonArray at = outcome.json()["at"].toArray();
        QCOMPARE(at.size(), 3);
        QVERIFY(at[1]["class"].isNull());
        QCOMPARE(at[2]["class"], "=no");
        QVERIFY2(outcome.err.contains("new.csv"), qPrintable(outcome.err));
    }

    void theModelsFileHasEveryInput() {
        QCOMPARE(program_->run("render training.csv --inputs all --scale standard -o model.json").status, 0);
        const QJsonObject model = QJsonDocument::fromJson(program_->read("model.json")).object();
        QCOMPARE(model["columns"][2]["name"], "c");
        COMPARE_NEAR(model["mean"][2].toDouble(), 13.0 / 12, 1e-12);
        COMPARE_NEAR(model["training"][3][2].toDouble(), (1 - 13.0 / 12) / model["deviation"][2].toDouble(),
                     1e-12);
        QCOMPARE(model["training"][3][3], 1);
    }

    void eachViewAndPlaneIsAnotherPicture() {
        QByteArrayList pictures;
        for (const char* flags : {"", "--threshold=0.5", "--plane principal", "--plane normal", "--view roc",
                                  "--view roc --threshold=-1", "--view pairs"}) {
            const Outcome outcome = program_->run(
                QString("render training.csv --inputs all --kernel linear --size 400x400 -o a.png ") + flags);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QVERIFY2(!pictures.contains(program_->read("a.png")), flags);
            pictures << program_->read("a.png");
        }
    }

    void aRefusalNamesItsCauseAndChangesNothing_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& command, const char* cause) {
            QTest::newRow(qPrintable(command)) << command << cause;
        };
        row("train" + machine + "--at=1,2", "3 (a, b, c), not 2");
        row("train" + machine + "--at=1,two,3", "“b”");
        row("train --dataset watermelon3 --at=1,2", "19 coded inputs");
        row("train --dataset watermelon3 --at=pink,curly,dull,clear,flat,hard,0.5,0.2", "green, dark, light");
        row("train" + machine + "--predictions out.csv", "--predict FILE");
        row("train" + machine + "--predict li.csv --predictions out.csv", "input: a, b, c");
        row("train" + machine + "--predict unseen.csv --predictions unseen.csv", "would destroy");
        row("train" + machine + "--predict unseen.csv --trace unseen.csv", "would destroy");
        row("train" + machine + "--predict unseen.csv --predictions out.csv --trace out.csv", "same file");
        row("train" + machine + "--test unseen.csv --trace unseen.csv", "would destroy");
        row("render" + machine + "--test unseen.csv -o unseen.csv", "would destroy");
        row("train - --predict -", "standard input");
        row("render" + machine + "--plane normal -o a.png", "linear model");
        row("render --dataset moons --plane principal -o a.png", "more than two inputs");
        row("render --dataset moons --view pairs -o a.png", "more than two columns");
        row("render --dataset iris --view roc -o a.png", "two classes");
        row("render --dataset iris --threshold 1 -o a.png", "two classes");
        row("render --dataset moons --threshold 1 -o a.json", "does not apply");
    }

    void aRefusalNamesItsCauseAndChangesNothing() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const QStringList before = program_->files();
        const Outcome outcome = program_->run(command);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(program_->files(), before);
        QCOMPARE(program_->read("unseen.csv"), unseen);
    }

private:
    std::optional<Program> program_;
};

HALFPLANE_TEST(PredictTest);

} // namespace halfplane::testing

#include "predict_test.moc"
