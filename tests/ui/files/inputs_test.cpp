// Tables with more than two columns: what is kept, what is learnt from, and how a second file is matched.

#include "tests/support/test.h"
#include "ui/files/import/import.h"
#include "ui/files/import/new_rows.h"
#include "ui/files/import/read_table.h"
#include "ui/files/input_choice.h"

using namespace halfplane;

namespace {

const QByteArray birds = "id,bill,island,depth,sex,year,kind\n"
                         "1,39.5,Dream,18.5,m,2007,a\n"
                         "2,40.5,Biscoe,17.5,,2007,b\n"
                         "3,,Dream,19.5,f,2007,a\n"
                         "4,46.5,Torgersen,15.5,f,2007,b\n";

Dataset dataOf(const QByteArray& file, const QString& inputs = {}) {
    return importBytes(file, {.inputs = inputs}).data;
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return "no error";
    } catch (const FileError& error) {
        return error.message();
    }
}

QByteArray repeated(int rows, const std::function<QString(int)>& row) {
    QByteArray text;
    for (int index = 0; index < rows; ++index) {
        text += row(index).toUtf8() + '\n';
    }
    return text;
}

/// "1 2 a; 3 4 b": the coded inputs of each row, and its class if it has one.
QString matched(const Dataset& trained, const QByteArray& file, bool needsLabels = false) {
    const NewRows read = readNewRows(readTable(file), trained, needsLabels);
    QStringList rows;
    for (const Row& row : read.rows) {
        QStringList cells;
        for (const double input : trained.encoder().encode(row.values.all())) {
            cells << QString::number(input);
        }
        rows << (read.labelled ? cells << read.classNames[row.label] : cells).join(' ');
    }
    return rows.join("; ");
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void twoColumnsKeepTheRestOfTheTable() {
        Scene scene;
        scene.load("birds", dataOf(birds));
        QCOMPARE(scene.data.inputNames(), QStringList({"bill", "depth"}));
        QCOMPARE(scene.data.schema.size(), 5);
        QCOMPARE(scene.data.points.size(), 3);
        setInputs(scene, {2, 3}); // depth and sex: the third row comes back in its place, and the second goes
        QVERIFY(scene.data.inputs() == Matrix({{18.5, 0, 1}, {19.5, 1, 0}, {15.5, 1, 0}}));
        QCOMPARE(scene.data.labels(), std::vector({0, 0, 1}));
        setInputs(scene, allColumns(scene.data));
        QVERIFY(scene.data.points == dataOf(birds, "all").points);
    }

    void allCodesCategoriesAndSaysWhatItLeavesOut() {
        const Import import = importBytes(birds, {.inputs = "all"});
        QVERIFY(import.data.inputs() ==
                Matrix({{39.5, 0, 1, 0, 18.5, 0, 1, 2007}, {46.5, 0, 0, 1, 15.5, 1, 0, 2007}}));
        QCOMPARE(import.notes, QStringList({"2 rows were skipped. Line 3 has no value for sex.",
                                            "Left out as identifiers or row numbers: id."}));
        QCOMPARE(dataOf(birds, "year, ID").inputNames(), QStringList({"year", "id"}));
    }

    void numbersAreNumbersUnlessDeclared() {
        const QByteArray rows = "0.5,1,1,a\n1.5,2,10,b\n2.5,1,2,a\n3.5,2,1,b\n";
        QCOMPARE(dataOf(rows, "all").inputCount(), 3);
        const QByteArray header =
            "@attribute u real\n@attribute v real\n@attribute w {1,2,10}\n@attribute k {a,b}\n@data\n";
        QCOMPARE(dataOf(header + rows, "all").inputNames(),
                 QStringList({"u", "v", "w = 1", "w = 2", "w = 10"}));
    }

    void tellsManyCategoriesFromText() {
        const QByteArray file =
            "u,v,land,who,k\n" + repeated(1200, [](int i) {
                return QString("%1.5,%2.5,land%2,name%1,%3").arg(i).arg(i % 40).arg(i % 2 == 0 ? 'a' : 'b');
            });
        const Import all = importBytes(file, {.inputs = "all"});
        QCOMPARE(all.data.inputCount(), 42);
        QCOMPARE(all.notes, QStringList{"Left out as text with too many different values: who."});
        QVERIFY(errorOf([&] { dataOf(file, "u,who"); }).startsWith("“who” has more than 1,000 categories"));
    }

    void aSpareColumnNeverSpoilsTheImport() {
        QCOMPARE(dataOf("u,v,w,z,k\n1.5,2.5,inf,1,a\n3.5,4.5,5.5,2,b\n").schema.size(), 3);
    }

    void aLargeTableKeepsOnlyItsInputs() {
        const QByteArray sparse =
            repeated(10'001, [](int i) { return QString("%1 1:%2 2:-%2 1000:1").arg(i % 2).arg(i); });
        const Dataset data = dataOf(sparse);
        QCOMPARE(data.schema.size(), 2);
        QCOMPARE(data.provenance.featureCount, 1000);
        QVERIFY(errorOf([&] {
                    dataOf(sparse, "all");
                }).startsWith("With 1,000 inputs the limit is 10,000 points"));
        QCOMPARE(errorOf([] { dataOf("1 1:2 1001:3\n0 2:1\n", "all"); }),
                 "These columns make 1,001 inputs, and the limit is 1,000.");
    }

    void namesAWrongChoice() {
        QVERIFY(errorOf([] { dataOf(birds, "bill,wing"); }).contains("no column “wing”"));
        QVERIFY(errorOf([] { dataOf(birds, "bill,2"); }).contains("twice"));
        QVERIFY(errorOf([] {
                    importBytes(birds, {.label = "kind", .inputs = "bill,kind"});
                }).contains("“kind” is the label"));
        QVERIFY(errorOf([] {
                    importBytes(birds, {.x = "year", .inputs = "bill,sex"});
                }).contains("“year” is not among"));
    }

    void theAxesPartTheClasses() {
        // Of four classes, c tells the low from the high, d is a copy of c, and e tells the odd from the
        // even.
        const QByteArray file = "a,b,c,d,e,class\n" + repeated(80, [](int i) {
                                    const int half = i % 4 / 2;
                                    const double c = 10 * half + 0.1 * (i % 7);
                                    return QString("%1.5,%2.5,%3,%3,%4,%5")
                                        .arg(i % 11)
                                        .arg(i % 13)
                                        .arg(c)
                                        .arg(3 * (i % 2) + 0.2 * (i % 9))
                                        .arg(i % 4);
                                });
        QCOMPARE(dataOf(file, "all").axisInputs, (std::array{2, 4}));
        QCOMPARE(importBytes(file, {.y = "d", .inputs = "all"}).data.axisInputs, (std::array{4, 3}));
        QCOMPARE(importBytes(file, {.x = "e", .inputs = "a,e"}).data.inputNames(), QStringList({"e", "a"}));
    }

    void readsATableOfWords() {
        QCOMPARE(dataOf("sky;wind;play\nsun;calm;yes\nrain;gale;no\n", "all").inputNames(),
                 QStringList({"sky = rain", "sky = sun", "wind = calm", "wind = gale"}));
        QCOMPARE(dataOf("sun,calm,yes\nrain,gale,no\nsun,gale,no\n", "all").points.size(), 3);
        QVERIFY(dataOf("u,k\n1.5,a\n2.5,b\n", "all").inputs() == Matrix({{1.5}, {2.5}}));
    }

    void newRowsMatchByName() {
        const Dataset trained = dataOf(birds, "bill,island,depth");
        QCOMPARE(matched(trained, "Depth,note,island,bill\n1.5,x,Dream,2.5\n3.5,y,Mars,4.5\n,z,Dream,1\n"),
                 "2.5 0 1 0 1.5; 4.5 0 0 0 3.5");
        QCOMPARE(matched(trained, "truth,depth,island,bill\nb,1,Dream,2\n,3,Dream,4\nc,5,Dream,6\n", true),
                 "2 0 1 0 1 b; 6 0 1 0 5 c");
        QVERIFY(errorOf([&] { matched(trained, "bill,depth\n1,2\n"); }).contains("as input: island."));
        QVERIFY(errorOf([&] {
                    matched(trained, "bill,island,depth\n1,Dream,2\n", true);
                }).contains("needs a label"));
        QVERIFY(errorOf([&] {
                    matched(trained, "bill,island,depth,class\n1,Dream,2,p\n", true);
                }).contains("holds p, but"));
    }

    void newRowsMatchByPosition() {
        // Row numbers, three measurements and a label.
        const Dataset trained = dataOf("1,0.5,1.5,2.5,+1\n2,3.5,4.5,5.5,-1\n3,6.5,7.5,8.5,+1\n", "4,2");
        QCOMPARE(matched(trained, "9,0.1,0.2,0.3,1\n7,0.4,0.5,0.6,-1\n", true), "0.3 0.1 +1; 0.6 0.4 -1");
        QCOMPARE(matched(trained, "9,0.1,0.2,0.3\n"), "0.3 0.1");
        QCOMPARE(matched(trained, "9,0.1,0.2,0.3,?\n"), "0.3 0.1");
        QCOMPARE(matched(trained, "0.1,0.2,0.3\n"), "0.3 0.1");
        QVERIFY(errorOf([&] {
                    matched(trained, "0.1,0.2\n");
                }).contains("has 4 besides the label, but this file has 2"));
        // A last input of zeros and ones is not the label that comes first.
        const Dataset first = dataOf("a,0.5,1.5,0\nb,2.5,3.5,1\na,4.5,5.5,1\nb,1.5,2.5,0\n", "2,3,4");
        QCOMPARE(matched(first, "b,0.1,0.2,1\n", true), "0.1 0.2 1 b");
    }

    void newRowsMatchByFeatureNumber() {
        const Dataset trained = dataOf("1 1:1 2:2 3:3 4:4\n2 1:5 2:6 3:7 4:8\n", "4,2,3");
        QCOMPARE(matched(trained, "2 2:0.5 3:1.5\n", true), "0 0.5 1.5 2");
        QCOMPARE(matched(dataOf("1 0:1 1:2 2:3\n2 0:4 1:5 2:6\n", "all"), "1 1:7 2:8\n"), "0 7 8 1");
    }

    void testRowsStayOutOfTrainingAndScaling() {
        Scene scene{.scaleMode = ScaleMode::Standard};
        scene.load("birds", dataOf(birds));
        const Scene before = scene;
        for (const char* file : {"bill,depth,kind\n1,2,a\n", "bill,depth,kind\n900,2,a\n3,-400,b\n"}) {
            addTestRows(scene, readNewRows(readTable(file), scene.data, true));
        }
        scene.setTestFraction(0);
        QCOMPARE(scene.problem()->heldOut.size(), 2);
        QVERIFY(scene.calibration == before.calibration);
        removeTestRows(scene);
        QVERIFY(scene.data == before.data);
    }
};

HALFPLANE_TEST(InputsTest);
#include "inputs_test.moc"
