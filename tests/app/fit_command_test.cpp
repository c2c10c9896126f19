#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace halfplane::testing {
namespace {

// The figures are those of scikit-learn's SVR(gamma=0.5, C=10, epsilon=0.2), OneClassSVM and metrics.
const QString svr = " --gamma 0.5 -C 10 --tol 1e-9 --json ";
const QString small = "train small.csv --target growth --epsilon 0.2" + svr;

double valueAt(const QJsonObject& result, int place) {
    return result["at"][place]["value"].toDouble();
}

bool speaksOfClasses(const QString& text) {
    return text.contains(QRegularExpression(R"((?<!one[- ])class(?!-weight)|accuracy|\bauc)",
                                            QRegularExpression::CaseInsensitiveOption));
}

} // namespace

class FitCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        program_.emplace();
        program_->write("small.csv", "dose,growth\n0,0.1\n1,1.2\n2,1.9\n3,3.4\n4,3.8\n");
    }

    void scoresAgreeWithScikitLearn() {
        program_->write("unseen.csv", "growth,dose\n0.4,0.5\n3.3,3.5\n,1\n");
        const Outcome outcome = program_->run(small + "--test unseen.csv --at=2.5");
        const QJsonObject result = outcome.json();
        QCOMPARE(result["target"], "growth");
        QCOMPARE(result["inputs"], QJsonArray{"dose"});
        QCOMPARE(result["test_points"], 2);
        COMPARE_NEAR(result["rmse"].toDouble(), 0.2, 1e-6);
        COMPARE_NEAR(result["r2"].toDouble(), 0.9787866, 1e-6);
        COMPARE_NEAR(result["test_rmse"].toDouble(), 0.2032650, 1e-6);
        COMPARE_NEAR(result["test_r2"].toDouble(), 0.9803488, 1e-6);
        COMPARE_NEAR(valueAt(result, 0), 2.6608677, 1e-6);
        QVERIFY2(!speaksOfClasses(outcome.out + outcome.err), qPrintable(outcome.out + outcome.err));
    }

    void answersInTheTargetsOwnUnitsAlsoFromASavedScene() {
        program_->write("large.csv", "dose,growth\n50,5100\n150,6200\n250,6900\n350,8400\n450,8800\n");
        const QJsonObject result =
            program_
                ->run(
                    "train large.csv --target 2 --scale standard --epsilon 200 --at=300 --save a.halfplane" +
                    svr)
                .json();
        COMPARE_NEAR(result["rmse"].toDouble(), 200, 1e-3);
        COMPARE_NEAR(valueAt(result, 0), 7687.2924, 1e-3);
        COMPARE_NEAR(result["target_mean"].toDouble(), 7080, 1e-9);
        COMPARE_NEAR(result["target_deviation"].toDouble(), 1373.17151, 1e-5);
        QCOMPARE(program_->run("train a.halfplane --at=300 --json").json()["at"], result["at"]);
    }

    void writesPredictionsBesideTheRows() {
        program_->write("new.csv", "id,dose\n7,2.5\n8,\n");
        const QJsonObject result = program_->run(small + "--predict new.csv --predictions out.csv").json();
        QCOMPARE(result["at"][1], (QJsonObject{{"value", QJsonValue()}}));
        const QStringList lines = QString(program_->read("out.csv")).remove('\r').split('\n');
        QCOMPARE(lines.value(0), "id,dose,prediction");
        COMPARE_NEAR(lines.value(1).section(',', 2).toDouble(), 2.6608677, 1e-6);
        QCOMPARE(lines.value(2), "8,,");
    }

    void fitsAColumnOfABuiltInSet() {
        const auto inputs = [this](const QString& options) {
            return program_->run("train --steps 0 --json --dataset " + options).json()["inputs"].toArray();
        };
        QCOMPARE(inputs("watermelon --target sugar"), QJsonArray{"density"});
        QCOMPARE(inputs("melon-sugar --target density"), QJsonArray{"sugar"});
        QCOMPARE(inputs("iris --target 4 --x 1"), QJsonArray{"sepal length (cm)"});
        QCOMPARE(inputs("iris --target 4 --inputs all").size(), 3);
    }

    void oneClassNeedsNoLabel() {
        program_->write("cloud.csv", "0,0\n1,0.1\n0.2,1\n1.1,1.2\n0.5,0.4\n3,3\n");
        const Outcome outcome = program_->run(
            "train cloud.csv --form one-class --nu 0.5 --gamma 0.5 --tol 1e-9 --at=0.5,0.5 --at=-3,3 --json");
        const QJsonObject result = outcome.json();
        COMPARE_NEAR(valueAt(result, 0), 0.2208848, 1e-6);
        COMPARE_NEAR(valueAt(result, 1), -1.2629966, 1e-6);
        QCOMPARE(result["at"][0]["class"], "inlier");
        QCOMPARE(result["at"][1]["class"], "outlier");
        QVERIFY(!result.contains("accuracy") && !result.contains("classes"));
        QCOMPARE(outcome.err, "");
    }

    void exportsSayNothingOfClasses_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("svr") << "--dataset sine";
        QTest::newRow("bp") << "--dataset sine --model bp";
        QTest::newRow("rbf") << "--dataset sine --model rbf";
        QTest::newRow("one class") << "--dataset moons --form one-class";
    }

    void exportsSayNothingOfClasses() {
        QFETCH(QString, source);
        for (const QString name : {"worked.md", "model.json"}) {
            const Outcome outcome =
                program_->run("render " + source + " --points 12 --test-fraction 0.3 --steps 1 -o " + name);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            QVERIFY2(!speaksOfClasses(program_->read(name)), program_->read(name));
        }
    }

    void refuses_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        QTest::newRow("no label") << "train small.csv" << "give --target 2";
        QTest::newRow("both") << "train small.csv --target 2 --label 1" << "not both";
        QTest::newRow("target as input") << "train small.csv --target 2 --x 2" << "is the target";
        QTest::newRow("words") << "train --dataset watermelon3 --target colour" << "not a column of numbers";
        QTest::newRow("perceptron") << "train --dataset sine --model perceptron" << "erceptron";
        QTest::newRow("form") << "train --dataset sine --form nu" << "--form nu is for classes";
        QTest::newRow("roc") << "render --dataset sine --view roc -o a.png" << "two classes";
        QTest::newRow("threshold") << "render --dataset moons --form one-class --threshold 1 -o a.png"
                                   << "two classes";
        QTest::newRow("another model's choice")
            << "train --dataset moons --form dual" << "--form dual is an option of --model perceptron,";
        QTest::newRow("nobody's choice") << "train --dataset moons --form odd" << "one-class";
        QTest::newRow("shared flag") << "train --dataset moons --eta 1" << "perceptron|bp|rbf";
    }

    void refuses() {
        QFETCH(QString, command);
        QFETCH(QString, message);
        const Outcome outcome = program_->run(command);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
    }

private:
    std::optional<Program> program_;
};

HALFPLANE_TEST(FitCommandTest);

} // namespace halfplane::testing

#include "fit_command_test.moc"
