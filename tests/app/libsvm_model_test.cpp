#include "core/data/random.h"
#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QTest>

namespace halfplane {
namespace {

/// Three classes that overlap, in a LIBSVM file of 13 features. Half its values are left out, and one row is
/// empty.
QByteArray sparseRows() {
    Random random(1);
    QString rows = "2\n";
    for (int row = 0; row < 120; ++row) {
        const int label = row % 4 % 3;
        rows += QString::number(label);
        for (int feature = 1; feature <= 13; ++feature) {
            if (random.below(2) == 0) {
                rows +=
                    QString(" %1:%2").arg(feature).arg(random.normal() + (feature % 3 == label ? 1.5 : 0));
            }
        }
        rows += '\n';
    }
    return rows.toUtf8();
}

/// A category and a number as a table, and coded by hand for LIBSVM. The class depends on both.
void writeMixedRows(const testing::Program& program) {
    Random random(2);
    QString table = "kind,size,label\n";
    QString coded;
    for (int row = 0; row < 90; ++row) {
        const int kind = row % 3;
        const double size = 50 + 10 * random.normal();
        const int label = size + 5 * random.normal() > 40 + 10 * kind ? 1 : 0;
        table += QString("%1,%2,%3\n").arg(QChar('a' + kind)).arg(size).arg(label);
        coded += QString("%1 %2:1 4:%3\n").arg(label).arg(1 + kind).arg(size);
    }
    program.write("mixed.csv", table.toUtf8());
    program.write("coded", coded.toUtf8());
}

} // namespace

/// LIBSVM's own programs give an exported model's points the classes that we give them.
class LibsvmModelTest : public QObject {
    Q_OBJECT

private slots:
    void svmPredictAgreesOnManyInputs_data() {
        QTest::addColumn<QString>("run");
        QTest::addColumn<QString>("prepare");
        const QString scale = "svm-scale -r m.model.range sparse > points";
        QTest::newRow("all") << "sparse --inputs all --scale none"
                             << "test ! -e m.model.range && cp sparse points";
        QTest::newRow("all, standardised") << "sparse --inputs all --kernel poly" << scale;
        QTest::newRow("three, out of order") << "sparse --inputs 12,2,7 --scale none" << scale;
        QTest::newRow("one") << "sparse --inputs 4" << scale;
        QTest::newRow("balanced") << "sparse --inputs all --kernel linear --class-weight balanced" << scale;
        QTest::newRow("nu") << "sparse --inputs all --form nu" << scale;
        QTest::newRow("categories") << "mixed.csv --inputs all"
                                    << "svm-scale -r m.model.range coded > points";
    }

    void svmPredictAgreesOnManyInputs() {
        QFETCH(QString, run);
        QFETCH(QString, prepare);
        const testing::Program program;
        program.write("sparse", sparseRows());
        writeMixedRows(program);
        const testing::Outcome theirs = program.shell("halfplane render " + run + " -o m.model && " +
                                                      prepare + " && svm-predict points m.model answers");
        QVERIFY2(theirs.status == 0, qPrintable(theirs.err));

        const auto count = program.read("answers").count('\n');
        const double accuracy = program.run("train --json " + run).json().value("accuracy").toDouble();
        const QString score =
            QString("(%1/%2)").arg(qRound(accuracy * static_cast<double>(count))).arg(count);
        QVERIFY2(theirs.out.contains(score), qPrintable(theirs.out + score));
    }

    void svmPredictGivesARegressionInTheTargetsUnits() {
        const testing::Program program;
        program.write("fit.csv", "x,y\n100,500\n200,900\n300,700\n400,1500\n500,1100\n");
        program.write("probe", "0 1:250\n");
        const QString run = "fit.csv --x x --target y";
        const testing::Outcome theirs = program.shell(
            "halfplane render " + run +
            " -o m.model && svm-scale -r m.model.range probe > points && svm-predict points m.model answers");
        QVERIFY2(theirs.status == 0, qPrintable(theirs.err));
        const QJsonObject ours = program.run("train --json --at=250 " + run).json();
        COMPARE_NEAR(program.read("answers").trimmed().toDouble(), ours["at"][0]["value"].toDouble(), 0.01);
    }

    void svmPredictFindsTheSameOutliers() {
        const testing::Program program;
        program.write("ring.csv", "x,y,label\n1,0,a\n0,1,a\n-1,0,a\n0,-1,a\n0,0,a\n");
        program.write("probes", "0 1:0.1 2:0.1\n0 1:2 2:2\n");
        const testing::Outcome theirs = program.shell("halfplane render ring.csv --form one-class --gamma "
                                                      "0.2 -o m.model && svm-predict probes m.model answers");
        QVERIFY2(theirs.status == 0, qPrintable(theirs.err));
        QCOMPARE(program.read("answers"), "1\n-1\n");
    }

    void refusesAKernelThatLibsvmLacks() {
        const testing::Outcome outcome =
            testing::Program().run("render --dataset moons --kernel laplace -o m.model");
        QVERIFY(outcome.status != 0);
        QVERIFY2(outcome.err.contains("no Laplacian kernel"), qPrintable(outcome.err));
    }
};

HALFPLANE_TEST(LibsvmModelTest);

} // namespace halfplane

#include "libsvm_model_test.moc"
