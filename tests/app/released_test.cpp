#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace halfplane {
namespace {

const QString fixtures = HALFPLANE_SOURCE_DIR "/tests/fixtures/";

/// Numbers may differ in their last digits from one processor to another.
bool alike(const QJsonValue& actual, const QJsonValue& expected) {
    if (expected.isObject()) {
        return std::ranges::all_of(expected.toObject().keys(),
                                   [&](const QString& key) { return alike(actual[key], expected[key]); });
    }
    if (expected.isArray()) {
        bool same = actual.toArray().size() == expected.toArray().size();
        for (qsizetype index = 0; same && index < expected.toArray().size(); ++index) {
            same = alike(actual[index], expected[index]);
        }
        return same;
    }
    return expected.isDouble() ? std::abs(actual.toDouble(1e300) - expected.toDouble()) < 1e-6
                               : actual == expected;
}

} // namespace

/// What users saved keeps its meaning, and what they bring is learnt at the defaults.
class ReleasedTest : public QObject {
    Q_OBJECT

    testing::Program program_;

private slots:
    void version1ScenesGiveWhatTheyGave_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QJsonObject>("expected");
        QFile results(fixtures + "released/results.tsv");
        QVERIFY(results.open(QFile::ReadOnly));
        while (!results.atEnd()) {
            const QByteArrayList cells = results.readLine().split('\t');
            QTest::newRow(cells.first())
                << fixtures + "released/" + cells.first() << QJsonDocument::fromJson(cells.last()).object();
        }
    }

    void version1ScenesGiveWhatTheyGave() {
        QFETCH(QString, file);
        QFETCH(QJsonObject, expected);
        const QString places = " --at=0.4,0.3 --at=-1,0.8 --json";
        const testing::Outcome old = program_.run("train \"" + file + "\" --save again.halfplane" + places);
        QVERIFY2(alike(old.json(), expected), qPrintable(old.out + old.err));
        QVERIFY(program_.read("again.halfplane").contains("\"version\": 2"));
        QVERIFY(alike(program_.run("train again.halfplane" + places).json(), expected));
    }

    void aVersion1LessonKeepsItsDefaults() {
        const auto resultOf = [&](int version) {
            program_.write("iris.json",
                           QString(R"({"format": "halfplane-lesson", "version": %1, "pages": [{"scene": {
                "recipe": {"dataset": "iris", "points": 150, "noise": 0, "seed": 1},
                "model": {"kind": "svm", "options": {"svm": {"kernel": "sigmoid"}}}}}]})")
                               .arg(version)
                               .toUtf8());
            return program_.run("train iris.json --json").json();
        };
        // The released program's figures: unscaled, with c = 0 and γ = 2 / (var x₁ + var x₂).
        QVERIFY(alike(resultOf(1), QJsonObject{{"scale", "none"}, {"accuracy", 0}, {"gamma", 0.5445674}}));
        QVERIFY(resultOf(2).value("accuracy").toDouble() > 0.9);
    }

    void filesAreLearntAsWellAsWhenStandardised_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("unequal spreads") << "unequal-spreads.csv\"";
        QTest::newRow("offset") << "offset.csv\" --model bp";
        QTest::newRow("small") << "small.csv\" --model bp";
        QTest::newRow("uncentred") << "uncentred-blobs.csv\" --kernel sigmoid";
    }

    void filesAreLearntAsWellAsWhenStandardised() {
        QFETCH(QString, arguments);
        const QJsonObject result =
            program_.run("train --json \"" + fixtures + "defaults/" + arguments).json();
        QCOMPARE_GE(result["accuracy"].toDouble(), 0.97);
    }

    void builtInSetsKeepTheirOwnNumbers() {
        for (const QString dataset : {"moons", "spiral", "watermelon"}) {
            QCOMPARE(
                program_.run("train --json --test-fraction 0.2 --dataset " + dataset).json().value("scale"),
                "none");
        }
    }

    void aModelKeepsTheFeatureNumbersOfItsFile_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("standardised") << "--x 3 --y 2";
        QTest::newRow("unscaled") << "--x 2 --y 3 --scale none";
    }

    void aModelKeepsTheFeatureNumbersOfItsFile() {
        QFETCH(QString, options);
        QString rows;
        for (int row = 0; row < 40; ++row) {
            const int side = row % 2 == 0 ? 1 : -1;
            rows += QString("%1 1:%2 2:%3 3:%4 4:9\n")
                        .arg(side)
                        .arg(-5 * side)
                        .arg(side + 0.5 * std::sin(row))
                        .arg(3 + std::cos(row));
        }
        program_.write("four", rows.toUtf8());
        const testing::Outcome outcome = program_.shell(
            "halfplane render four -o four.model " + options +
            " && svm-scale -r four.model.range four > scaled && svm-predict scaled four.model answers");
        QVERIFY2(outcome.out.contains("(40/40)"), qPrintable(outcome.out + outcome.err));
    }
};

HALFPLANE_TEST(ReleasedTest);

} // namespace halfplane

#include "released_test.moc"
