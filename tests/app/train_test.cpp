#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace halfplane {
namespace {

using testing::Outcome;

const QByteArray liHang = "3,3,1\n4,3,1\n1,1,-1\n";

} // namespace

class TrainTest : public QObject {
    Q_OBJECT

    testing::Program program_;

private slots:
    void tracesLiHangsPerceptron() {
        program_.write("li.csv", liHang);
        const QJsonObject result = program_
                                       .run("train li.csv --model perceptron --order cyclic --on-line "
                                            "mistake --trace steps.csv --json")
                                       .json();
        QCOMPARE(result["status"], "converged");
        QCOMPARE(result["steps"], 7);
        QCOMPARE(result["w"], (QJsonArray{1, 1}));
        QCOMPARE(result["b"], -3);
        QCOMPARE(result["classes"], (QJsonArray{"-1", "1"}));

        const QByteArrayList rows = program_.read("steps.csv").trimmed().split('\n');
        const qsizetype column = rows.first().split(',').indexOf("point");
        QByteArray points;
        for (const QByteArray& row : rows.mid(1)) {
            points += row.split(',').value(column);
        }
        QCOMPARE(points, "1333133");
        QCOMPARE(program_.run("train li.csv --model perceptron --steps 2 --json").json()["status"],
                 "step_limit");
    }

    void predictsWithLiHangsMachine() {
        program_.write("li.csv", liHang);
        const QJsonObject result =
            program_.run("train li.csv --kernel linear --hard-margin --at=5,3 --at=-2,0 --json").json();
        QCOMPARE(result["alpha"], (QJsonArray{0.25, 0, 0.25}));
        QCOMPARE(result["dual"], 0.25);
        QCOMPARE(result["scale"], "none");
        QCOMPARE(result["at"], (QJsonArray{QJsonObject{{"class", "1"}, {"value", 2}},
                                           QJsonObject{{"class", "-1"}, {"value", -3}}}));
    }

    void theSignDoesNotFollowRowOrder() {
        for (const QByteArray& rows : {QByteArray("0,0,0\n2,2,1\n"), QByteArray("2,2,1\n0,0,0\n")}) {
            const QJsonObject result =
                program_.run("train --kernel linear -C 100 --json " + program_.write("two.csv", rows)).json();
            QCOMPARE(result["w"], (QJsonArray{0.5, 0.5}));
            QCOMPARE(result["b"], -1);
        }
    }

    void standardisesFarDataButPredictsInItsUnits() {
        program_.write("far.csv",
                       "1000,2000,1\n1010,2030,1\n1020,2010,0\n1030,2040,0\n1005,2025,0\n1025,2015,1\n");
        const QJsonObject result =
            program_.run("train far.csv --kernel poly --gamma 1 -C 1 --tol 1e-8 --at=1020,2010 --json")
                .json();
        QCOMPARE(result["scale"], "standard");
        QCOMPARE(result["accuracy"], 1);
        COMPARE_NEAR(result["dual"].toDouble(), 1.376524, 1e-6);
        QCOMPARE(result["at"][0]["class"], "0");

        const Outcome raw = program_.run("train far.csv --kernel poly --gamma 1 -C 1 --scale none --json");
        QCOMPARE(raw.status, 0);
        QCOMPARE(raw.json()["status"], "step_limit");
    }

    void defaultsLearnEveryBuiltInSet() {
        for (const QString model : {"svm", "bp", "bp --mode accumulated"}) {
            for (const QString dataset : {"moons", "circles", "xor", "spiral", "watermelon", "iris"}) {
                const QString command = QString("train --json --dataset %1 --model %2").arg(dataset, model);
                QVERIFY2(program_.run(command).json()["accuracy"].toDouble() >= 0.95, qPrintable(command));
            }
        }
    }

    void blamesASmallCWithThreeClassesToo() {
        program_.write("row.csv", "0,0,a\n1,0,a\n2,0,a\n3,0,b\n9,0,c\n");
        const QString said = program_.run("train row.csv --kernel linear -C 0.5").out;
        QVERIFY2(said.contains("b against a: It calls every point a.") && said.contains("With C = 0.5"),
                 qPrintable(said));
    }

    void aSeedFixesTheRun() {
        const auto weights = [&](int seed) {
            return program_
                .run(
                    QString("train --dataset xor --model bp --epochs 5 --test-fraction 0.25 --json --seed %1")
                        .arg(seed))
                .json();
        };
        QCOMPARE(weights(4)["v"], weights(4)["v"]);
        QVERIFY(weights(4)["v"] != weights(5)["v"]);
        QCOMPARE(weights(4)["steps"], 5 * 150);
        QVERIFY(weights(4).contains("test_accuracy"));
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const char* cause) {
            QTest::newRow(command) << command << cause;
        };
        row("", "halfplane render");
        row("train", "--dataset");
        row("train missing.csv", "missing.csv");
        row("train one.csv", "one class");
        row("train --dataset donuts", "moons");
        row("train --dataset xor --frobnicate", "frobnicate");
        row("train --dataset xor -C 0", "-C must be a number from");
        row("train --dataset xor --gamma nan", "--gamma");
        row("train --dataset xor --points 100001", "100000");
        row("train --dataset xor --eta 0.1", "--model perceptron");
        row("train --dataset xor --model perceptron --eta 2", "--eta");
        row("train --dataset xor --model bp --hidden 8,0", "--hidden");
        row("train --dataset xor --kernel sigmoid --hard-margin", "--hard-margin");
        row("train --dataset xor --at=1", "--at");
        row("train --dataset xor --language fr", "--language");
        row("train --dataset xor --trace no/such/folder.csv", "no/such");
        row("train one.csv --dataset xor", "not both");
    }

    void theLastLanguageFlagCounts() {
        QVERIFY(program_.run("train --language en --language=zh --help").out.contains("训练"));
        QVERIFY(program_.run("train --language=zh --language=en --help").out.contains("Trains"));
    }

    void aDisplayThatFailsIsExplained() {
        testing::Program program;
        program.variables.insert("QT_QPA_PLATFORM", "nonesuch");
        const Outcome outcome = program.run("--dataset moons");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("\"nonesuch\"") && outcome.err.contains("There is no display"));
    }

    void badInputNamesItsCause() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        program_.write("one.csv", "x,y,class\n0.5,1,a\n2.5,3,a\n");
        const Outcome outcome = program_.run(command);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
    }
};

HALFPLANE_TEST(TrainTest);

} // namespace halfplane

#include "train_test.moc"
