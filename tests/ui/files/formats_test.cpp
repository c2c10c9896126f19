// Small files as other programs write them.

#include "tests/support/test.h"
#include "ui/files/import/import.h"
#include "ui/files/read_file.h"
#include "ui/files/scene_file.h"

using namespace halfplane;

namespace {

QByteArray fixture(const QString& name) {
    return readFile(HALFPLANE_SOURCE_DIR "/tests/ui/files/fixtures/reading/" + name);
}

/// The columns of x, y and the label, and then the size of each class.
QString summary(const Import& import) {
    QStringList classes;
    for (const auto& [name, count] : import.classCounts()) {
        classes << name + '=' + QString::number(count);
    }
    const Columns& columns = import.columns;
    return QString("%1 %2 %3: %4")
        .arg(columns.x + 1)
        .arg(columns.y + 1)
        .arg(columns.label + 1)
        .arg(classes.join(';'));
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* file, const QString& expected) { QTest::newRow(file) << expected; };
        for (const char* file : {"comment.arff", "weights-space.arff", "numeric.tab", "flag-order.tab",
                                 "workbook-name.xlsx", "escape.xlsx", "records.json"}) {
            add(file, "1 2 3: a=3;b=3");
        }
        add("text.arff", "2 3 4: a=3;b=3");
        add("escape.arff", "1 2 3: >50%=3;Crohn's=3");
        add("quotes.arff", "1 2 3: a b=3;c d=3");
        add("na.arff", "1 2 3: AS=2;EU=2;NA=2");
        add("last.arff", "2 3 4: a=3;b=3");
        add("tilde.tab", "1 2 3: a=2;b=2");
        add("thousand.xlsx", "1 2 3: a=3;b=2");
        add("uncached.xlsx", "1 2 0: ");
        add("inline-phonetic.xlsx", "1 2 3: 大阪=2;東京=4");
        add("errors.xlsx", "1 2 3: a=2;b=1");
        add("trailing-comma.csv", "2 3 1: 0=6;1=6");
        add("single-quotes.csv", "1 2 3: -1=2;1=2");
        add("bracket-labels.txt", "1 2 3: -1=2;1=2");
        add("nan-is-missing.csv", "1 2 3: a=2;b=2");
        add("one-hot.csv", "1 2 7: 1=8;2=8;3=8");
        add("unnamed-id.data", "2 4 5: 2=12;4=12");
        add("passengers.csv", "4 6 2: 0=28;1=12");
        add("counts-row.csv", "1 2 3: small=3;medium=3;large=3");
        add("rows.json", "1 2 3: 0=3;1=3");
        add("course.mat", "1 2 3: 0=3;1=3");
        add("sets.mat", "1 2 3: 0=2;1=2");
        add("sheets.xls", "2 3 4: 否=1;是=2");
    }
    void reads() {
        const QByteArray bytes = fixture(QTest::currentDataTag());
        QVERIFY(!isScene(QTest::currentDataTag(), bytes));
        QTEST(summary(importBytes(bytes)), "expected");
    }

    void namesAxesOnlyByAHeader() {
        QCOMPARE(importBytes(fixture("trailing-comma.csv")).data.axisName(0), "height");
        QCOMPARE(importBytes(fixture("records.json")).data.axisName(0), "length");
        QCOMPARE(importBytes(fixture("counts-row.csv")).data.axisName(0), "");
    }

    void aStoredNumberStaysOne() {
        QCOMPARE(importBytes(fixture("thousand.xlsx")).data.places()[0].x, 1.234);
        QCOMPARE(importBytes(fixture("sheets.xls")).data.places()[0].x, 1.234);
    }

    void saysWhatItCouldNotRead() {
        QVERIFY(importBytes(fixture("uncached.xlsx"))
                    .notes.value(0)
                    .contains("no saved values, as in column 4 of line 2"));
        QVERIFY(importBytes(fixture("sheets.xls"), {.sheet = "Sums"}).notes.value(0).startsWith("Formulas"));
        QCOMPARE(importBytes(fixture("nan-is-missing.csv")).skippedRows, QList<int>({1, 4}));
    }

    void pairsMatlabsMatricesWithTheirLabels() {
        const QByteArray file = fixture("sets.mat");
        const auto read = [&](const QString& sheet) { return importBytes(file, {.sheet = sheet}).data; };
        QVERIFY(read("X").points == QList<Row>({{{0.5, 1}, 0}, {{1.5, 2}, 1}, {{2.5, 4}, 0}, {{3.5, 8}, 1}}));
        // Points in columns and labels in a cell array; a sparse matrix in a structure.
        QVERIFY(read("Xval").points == QList<Row>({{{1, 5}, 0}, {{2, 6}, 0}, {{3, 7}, 1}, {{4, 9}, 1}}));
        QCOMPARE(read("Xval").classNames, QStringList({"cat", "dog"}));
        QVERIFY(read("Xs").points == QList<Row>({{{0, 2.5}, 1}, {{1.5, 0}, 0}, {{0, 0}, 1}}));
    }

    void refusesAFileThatIsCutShort() {
        for (const char* name : {"course.mat", "sets.mat", "sheets.xls"}) {
            const QByteArray file = fixture(name);
            QVERIFY_THROWS_EXCEPTION(FileError, importBytes(file.first(file.size() * 9 / 10)));
        }
    }
};

HALFPLANE_TEST(FormatsTest);
#include "formats_test.moc"
