#include "ui/files/import/import.h"

#include "core/data/random.h"
#include "tests/support/test.h"
#include "tests/support/workbook.h"
#include "ui/files/import/column_profile.h"
#include "ui/files/import/read_table.h"
#include "ui/files/point_export.h"
#include "ui/files/read_file.h"

#include <QBuffer>

using namespace halfplane;

namespace {

/// "x,y: 1 2 a; 3 4 b", and the number of skipped rows if there are any.
QString summary(const Import& import) {
    const Dataset& data = import.data;
    QStringList points;
    for (const Row& p : data.points) {
        const Vec2 place = data.axes().placeOf(p);
        points.append(QString("%1 %2 %3").arg(place.x).arg(place.y).arg(data.classNames[p.label]));
    }
    const qsizetype skipped = import.skippedRows.size();
    return (data.axisName(0).isEmpty() ? "" : data.axisName(0) + ',' + data.axisName(1) + ": ") +
           points.join("; ") + (skipped > 0 ? QString(" (%1)").arg(skipped) : "");
}

QString errorOf(const QByteArray& bytes, const ImportOptions& options = {}) {
    try {
        return "no error: " + summary(importBytes(bytes, options)).left(200);
    } catch (const FileError& error) {
        return error.message();
    }
}

QByteArray written(void (*write)(QIODevice&, const Dataset&), const Dataset& data) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer, data);
    return buffer.data();
}

void addColumns() {
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("expected");
}

void add(const char* name, const QByteArray& file, const QString& expected) {
    QTest::newRow(name) << file << expected;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void readsText_data() {
        addColumns();
        const QString bare = "0.5 1.5 a; 2.5 -3 b";
        const QString named = "u,v: " + bare;
        add("commas", "u,v,k\n0.5,1.5,a\n2.5,-3,b\n", named);
        add("mark, no header", "\uFEFF0.5, 1.5, a\r\n2.5, -3, b", bare);
        add("one accent, two spellings", "1,2,e\u0301\n3,4,\u00e9\n5,7,a\n", "1 2 \u00e9; 3 4 \u00e9; 5 7 a");
        add("old Mac", "u,v,k\r0.5,1.5,a\r2.5,-3,b\r", named);
        add("decimal commas", "sep=;\nu;v;k\n0,5;1,5;a\n2,5;-3;b\n", named);
        add("quoted decimal commas", "u,v,k\n\"0,5\",\"1,5\",a\n\"2,5\",-3,b\n", named);
        add("decimal commas between spaces", "0,5 1,5 1,0\n2,5 3,0 0,0\n", "0.5 1.5 1; 2.5 3 0");
        add("spaces and tabs", "  u  v k\n 0.5   1.5\ta\n2.5 -3\t\tb \n", named);
        add("tabs with gaps", "u\tv\tw\tk\n0.5\t1.5\t\tClass 1\n\t2\t3\tClass 1\n2.5\t-3\t7\tClass 2\n",
            "u,v: 0.5 1.5 Class 1; 2.5 -3 Class 2 (1)");
        add("Chinese keyboard", "u，v，k\n０.５，1.5,a\n2.5，−3，b\n", named);
        add("Markdown", "| u | v | k |\n|---|---|---|\n| 0.5 | 1.5 | a |\n| 2.5 | -3 | b |\n", named);
        add("titles and notes", "Trial 3,,\nBy,Ann,\n,,\nu,v,k\n0.5,1.5,a\n\n2.5,-3,b\nSource: lab,,\n",
            named);
        add("comments", "# it's \"raw, 1, 2\nu,v,k\n0.5,1.5,a # dry\n#9,9,a\n2.5,-3,b\n", named);
        add("NumPy header", "# u v k\n5e-1 1.5e+00 1.0e+00\n2.5 -3 0.0\n", "u,v: 0.5 1.5 1; 2.5 -3 0");
        add("hash as a name", "#,u,v,k\n1,0.5,1.5,a\n2,2.5,-3,b\n", named);
        add("hash in every row", "#1,0.5,1.5,a\n#2,2.5,-3,b\n", "0.5 1.5 a; 2.5 -3 b");
        add("R", "\"u\" \"v\" \"k\"\n\"1\" 0.5 1.5 \"a\"\n\"2\" 2.5 -3 \"b\"\n", named);
        add("pandas", ",0,1,2\n0,0.5,1.5,a\n1,2.5,-3,b\n2,4.5,1,b\n", bare + "; 4.5 1 b");
        add("a point that looks like pandas", "0,1,2\n3,0,1\n", "0 1 2; 3 0 1");
        add("numbers as names", "0,1,label\n0.5,1.5,a\n2.5,-3,b\n", "0,1: " + bare);
        add("a class called target", "0.5,1.5,target\n2.5,-3,b\n1,1,target\n",
            "0.5 1.5 target; 2.5 -3 b; 1 1 target");
        add("labels of several words", "u v k\n0.5 1.5 very good\n2.5 -3 not good\n1 1 poor\n",
            "u,v: 0.5 1.5 very good; 2.5 -3 not good; 1 1 poor");
        add("rows in brackets", "(0.5, 1.5, a),\n[2.5, -3, b]\n", bare);
        add("two files joined", "u,v,k\n0.5,1.5,a\nu,v,k\n2.5,-3,b\n", named);
        add("quotes", "u,v,k\n1,2,\"a, \"\"b\"\"\"\n3,4,\"c\nd\"\n", "u,v: 1 2 a, \"b\"; 3 4 c\nd");
        add("typed numbers", "u\tv\tk\n$1,234.5\t45%\ta\n+2 000\t1e-400\tb\n",
            "u,v: 1234.5 0.45 a; 2000 0 b");
        add("brackets", "0.5,1.5,a\n2.5,(3),b\n", bare);
        add("thousands by their neighbours", "1.234;0,5;a\n2,5;1,234;b\n", "1234 0.5 a; 2.5 1.234 b");
        add("gaps", "u,v,k,w\nNA,1,a,\n0.5,1.5,a,NA\n1,2,?,\n#N/A,2,a,\n1,oops,a,\n2.5,-3,b\n",
            named + " (4)");
        add("first row with a gap", "0.5,,a\n0.5,1.5,a\n2.5,-3,b\n", bare + " (1)");
        add("stray comma", "0.5,1.5,a\n0,5,1.5,a\n2.5,-3,b\n", bare + " (1)");
        add("gap between spaces", "7 0.5 1.5 a\n8 1.5 a\n9 2.5 -3 b\n10 1 1 b\n11 1 2 b\n12 0 1 b\n",
            bare + "; 1 1 b; 1 2 b; 0 1 b (1)");
        add("total", "k,u,v\na,0.5,1.5\nb,2.5,-3\nTotal,3,-1.5\n", named + " (1)");
        add("one class in three spellings", "1,2,1\n3,5,+1\n6,2,1.0\n4,4,-1\n",
            "1 2 1; 3 5 1; 6 2 1; 4 4 -1");
        add("Orange",
            "w\tu\tv\tk\tz\nc\tc\tc\ta b\td\nmeta\t\t\tclass\t\n.1\t0.5\t1.5\ta\tp\n.2\t2.5\t-3\tb\tq\n",
            named);
        add("Orange in one row", "mC#w\tC#u\tC#v\tcD#k\tD#z\n.1\t0.5\t1.5\ta\tp\n.2\t2.5\t-3\tb\tq\n", named);
        add("Orange with three types",
            "u\tv\tk\tz\ncontinuous\tn\tdiscrete\tstring\n\n0.5\t1.5\ta\tp\n2.5\t-3\tb\tq\n", named);
        add("Orange without types", "k\tu\tv\tz\n\t\t\t\nclass\t\t\t\na\t0.5\t1.5\tp\nb\t2.5\t-3\tq\n",
            named);
        add("single quotes", "'u','v','k'\n1,2,'a, b'\n3,4,'c'\n", "u,v: 1 2 a, b; 3 4 c");
        add("apostrophes", "1,2,'t Hart\n3,4,O'Neil\n", "1 2 't Hart; 3 4 O'Neil");
        add("minus at the end", "0.5,1.5,1\n2.5,3-,1-\n", "0.5 1.5 1; 2.5 -3 -1");
        add("classes in brackets", "u,v,class\n0.5,1.5,(1)\n2.5,-3,(2)\n", "u,v: 0.5 1.5 (1); 2.5 -3 (2)");
        add("R with a comma at the end", "u,v,k\n7,0.5,1.5,a,\n9,2.5,-3,b,\n", named);
        add("named one-hot",
            "u,v,p,q,r\n1.5,1,True,False,False\n2.5,2,False,True,False\n3.5,4,False,False,True\n"
            "4.5,8,True,False,False\n5.5,9,False,,False\n6.5,7,False,False,True\n",
            "u,v: 1.5 1 p; 2.5 2 q; 3.5 4 r; 4.5 8 p; 6.5 7 r (1)");
        add("JSON rows with a header", R"([["u", "v", "k"], [0.5, 1.5, "a"], [NaN, 1, "a"], [2.5, -3, "b"]])",
            named + " (1)");
        add("JSON pairs", R"([[[0.5, 1.5], "a"], [[2.5, -3], "b"]])", bare);
        add("JSON lines",
            "{\"u\": 0.5, \"v\": 1.5, \"k\": \"a\"}\n{\"k\": \"b\", \"v\": -3, \"u\": 2.5}\n{\"u\": null}",
            named + " (1)");
        add("JSON in a wrapper",
            R"({"n": 2, "rows": [{"u": 0.5, "v": 1.5, "k": "a"}, {"u": 2.5, "v": -3, "k": "b"}]})", named);
        add("JSON columns", R"({"u": [0.5, 2.5], "v": [1.5, -3], "k": ["a", "b"]})", named);
        add("JSON of pandas",
            R"({"u": {"0": 0.5, "1": 2.5}, "v": {"0": 1.5, "1": -3}, "k": {"0": "a", "1": "b"}})", named);
        add("JSON of pandas, split",
            R"({"columns": ["u", "v", "k"], "index": [0, 1], "data": [[0.5, 1.5, "a"], [2.5, -3, "b"]]})",
            named);
        add("JSON of pandas, by index",
            R"({"0": {"u": 0.5, "v": 1.5, "k": "a"}, "1": {"u": 2.5, "v": -3, "k": "b"}})", named);
        add("LIBSVM", "+1 1:0.5 2:1.5 # one\n-1 2:-3 \n-1\n", "0.5 1.5 +1; 0 -3 -1; 0 0 -1");
        add("LIBSVM from 0", "1 0:0.5 1:1.5 2000000000:1\n2 0:2.5 1:-3\n", "0.5 1.5 1; 2.5 -3 2");
        add("ARFF",
            "% it's, a note\n@RELATION r\n@attribute 'u' REAL\n@attribute s string\n@attribute v numeric\n"
            "@attribute k {a, 'b'}\n@DATA\n0.5,'x, y',1.5,a\n?,z,1,a\n% more\n2.5,z,-3,'b',{2}\n",
            named + " (1)");
        add("KEEL",
            "@relation r\n@attribute k{a,b}\n@attribute u real[0,3]\n@attribute v real [-3,2]\n"
            "@attribute z {p,q}\n@inputs u, v, z\n@outputs k\n@data\na, 0.5, 1.5, p\nb, 2.5, -3, q\n",
            named);
        add("sparse ARFF",
            "@relation r\n@attribute u real\n@attribute v real\n@attribute k {a,'b c'}\n@data\n"
            "{0 0.5, 1 1.5}\n{1 -3, 2 'b c'}\n{}\n",
            "u,v: 0.5 1.5 a; 0 -3 b c; 0 0 a");
    }
    void readsText() {
        QFETCH(QByteArray, file);
        QTEST(summary(importBytes(file)), "expected");
    }

    void choosesColumns_data() {
        addColumns();
        add("row numbers", "1,0.7,0.4,1\n2,0.6,0.3,1\n3,0.2,0.1,0\n", "2 3 4");
        add("named identifier", "ID,u,v,k\n907,7,4,a\n13,6,3,b\n", "2 3 4");
        add("coded categories", "1,0.7,2,0.4,0\n2,0.6,2,0.3,1\n1,0.2,3,0.1,1\n2,0.3,3,0.9,0\n", "2 4 5");
        add("word first, year last", "a,0.7,0.4,2007\nb,0.6,0.3,2008\na,0.2,0.1,2008\nb,0.3,0.9,2007\n",
            "2 3 1");
        add("number first", "1,0.7,0.4\n0,0.6,0.3\n1,0.2,0.1\n", "2 3 1");
        add("signs first", "1,3,3\n1,4,3\n-1,1,1\n", "2 3 1");
        add("yes or no in the middle", "p,0.7,0.4,yes,3.5\nq,0.6,0.3,no,2.5\nq,0.2,0.1,no,1.5\n", "2 3 4");
        add("named label", "u,Class,v,w\n0.7,a,0.4,p\n0.6,b,0.3,q\n", "1 3 2");
        add("truth table", "0,0,0\n0,1,1\n1,0,1\n1,1,0\n", "1 2 3");
        add("truth table in signs", "-1,-1,0\n-1,1,1\n1,-1,1\n1,1,0\n", "1 2 3");
        add("y beside x", "x,y,c\n-1,-1,a\n-1,1,b\n1,-1,b\n1,1,a\n", "1 2 3");
        add("x that counts", "1,5,0\n2,7,0\n3,1,1\n", "1 2 3");
        add("y as the label", "x1,x2,y\n3,3,1\n4,3,1\n1,1,0\n", "1 2 3");
        add("no label", "0.7,0.4\n0.6,0.3\n0.7,0.3\n", "1 2 0");
        add("no label, with numbered rows", "id,u,v\n1,7,4\n2,6,3\n3,2,4\n4,1,3\n", "2 3 0");
        add("three measurements", "0.7,0.4,0.1\n0.6,0.3,0.8\n0.2,0.1,0.5\n", "1 2 0");
    }
    void choosesColumns() {
        QFETCH(QByteArray, file);
        const Columns columns = importBytes(file).columns;
        QTEST(QString("%1 %2 %3").arg(columns.x + 1).arg(columns.y + 1).arg(columns.label + 1), "expected");
    }

    void takesColumnsByNameOrNumber() {
        const QByteArray file = "u,v,w,k,z\n1.5,2.5,3.5,a,p\n4.5,5.5,6.5,b,q\n";
        QCOMPARE(summary(importBytes(file, {"W", "1", "k"})), "w,u: 3.5 1.5 a; 6.5 4.5 b");
        QCOMPARE(summary(importBytes(file, {.y = "u"})), "v,u: 2.5 1.5 p; 5.5 4.5 q");
        QVERIFY(errorOf(file, {.x = "t"}).contains("u, v, w, k, z"));
        QVERIFY(errorOf(file, {"u", "1"}).contains("different columns"));
        QVERIFY(errorOf(file, {.x = "k"}).contains("Line 2 has “a” for k, which is not a number"));
    }

    void pointsOutWhatMayBeAmiss() {
        QVERIFY(importBytes("1,2,Yes\n3,4,yes\n").notes.value(0).contains("capitals"));
        QCOMPARE(importBytes("u,v\n1.5,2\n\n3,\n").notes,
                 QStringList({"1 row was skipped. Line 4 has no value for v.",
                              "There is no label column, so the points have no classes to learn."}));
    }

    void namesALabelThatIsAboutAsLikely() {
        const QByteArray file = "sex,u,v,team\nm,1.5,2,a\nf,2.5,7,a\nm,3.5,1,b\nf,4.5,5,b\n";
        QCOMPARE(importBytes(file).notes,
                 QStringList{"The label was taken to be team, but sex is about as likely."});
        QCOMPARE(importBytes(file, {.label = "team"}).notes, QStringList());
    }

    void remembersWhereTheAxesCameFrom() {
        QVERIFY(importBytes("id,u,v,w,k\n7,1.5,2,3.5,a\n9,2.5,4,0.5,b\n").data.provenance ==
                Provenance({Units::Measured, 3}));
        QVERIFY(importBytes("1 1:7 2:1 3:2\n-1 1:7 2:4 4:5\n").data.provenance ==
                Provenance({Units::Measured, 4}));
    }

    void mergesSpellingsWhenAsked() {
        const QByteArray file = "1,2,pass\n3,4,Pass\n5,1,pass\n2,7,Not yet\n4,4,not-yet.\n6,6,A+\n7,2,A-\n";
        QVERIFY(importBytes(file).hasAlikeClasses);
        const QList<std::pair<QString, int>> merged{{"A+", 1}, {"A-", 1}, {"Not yet", 2}, {"pass", 3}};
        QCOMPARE(importBytes(file, {.mergeAlike = true}).classCounts(), merged);
    }

    void tellsTheKindsOfColumns() {
        using enum ColumnProfile::Kind;
        QByteArray file = "id,n,size,colour,ticket,name,year,spare,u\n";
        for (int i = 0; i < 20; ++i) {
            file += QString("%1,%2,%1.5,%3,%4 %1,Ann %1,2020,,1.%2\n")
                        .arg(7 * i)
                        .arg(i)
                        .arg(i % 2 == 0 ? "red" : "blue", i % 4 == 0 ? "PC" : "")
                        .toUtf8();
        }
        std::vector<ColumnProfile::Kind> kinds;
        std::ranges::transform(profileColumns(readTable(file)), std::back_inserter(kinds),
                               &ColumnProfile::kind);
        QCOMPARE(kinds,
                 std::vector({Identifier, RowNumber, Number, Category, Text, Text, Constant, Empty, Number}));
    }

    void ordersClassesWhateverTheRowOrder() {
        const QList<QStringList> orders{{"-1", "+1"}, {"9", "10"},    {"否", "是"}, {"poor", "Good"},
                                        {"-", "+"},   {"cat", "dog"}, {"=1+1", "a"}};
        for (const QStringList& order : orders) {
            for (const QString rows : {"1.5,2.5,%1\n3.5,4.5,%2\n", "3.5,4.5,%2\n1.5,2.5,%1\n"}) {
                QCOMPARE(importBytes(rows.arg(order[0], order[1]).toUtf8()).data.classNames, order);
            }
        }
    }

    void decodesOnlyWhatItIsTold() {
        const QByteArray gb18030 = "u,v,k\n1,2,\xCA\xC7\n3,4,\xB7\xF1\n";
        QVERIFY_THROWS_EXCEPTION(EncodingError, importBytes(gb18030));
        QCOMPARE(errorOf(gb18030), "Line 2 is not UTF-8 text.");
        QCOMPARE(summary(importBytes(gb18030, {.encoding = "GB18030"})), "u,v: 1 2 是; 3 4 否");
        QVERIFY(errorOf("1,2,a\n3,4,\xFF\n", {.encoding = "GB18030"}).contains("Line 2 is not GB18030"));
        QCOMPARE(errorOf("1,2,\uFFFD\r3,4,a\n5,6,b\r\n7,8,\xE4\n9,9,a\n"), "Line 4 is not UTF-8 text.");
        const QByteArray euro = gb18030 + "5,6,\x80\n7,8,a\n9,9,a\n";
        QCOMPARE(errorOf(euro, {.encoding = "GB18030"}), "Line 4 is not GB18030 text.");
        QVERIFY(importBytes(euro, {.encoding = "GBK"}).data.classNames.contains("€"));
        QVERIFY(errorOf(gb18030, {.encoding = "nonsense"}).contains("nonsense"));

        const QString text = QStringView(u"\uFEFF1\t2\t是\r\n3\t4\t否\r\n").toString();
        const QByteArray utf16(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
        QCOMPARE(summary(importBytes(utf16)), "1 2 是; 3 4 否");
    }

    void readsWorkbooks() {
        const QByteArray sheet = R"(<x:worksheet><x:sheetData>
            <x:row r="1"><x:c r="A1" t="inlineStr"><x:is><x:t>A title</x:t></x:is></x:c></x:row>
            <row r="3"><c r="B3" t="str"><v>day</v></c><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
            <row><c r="B4" s="1"><v>45000.5</v></c><c><f>1/2</f><v>0.5</v></c><c s="2"><v>1.234</v></c>
                 <c t="b"><v>1</v></c></row>
            <row><c r="B5" s="1"><v>45010</v></c><c t="e"><v>#N/A</v></c><c><v>2</v></c><c t="b"><v>1</v></c></row>
            <row><c r="C6"><v>2.5</v></c><c><v>-3</v></c><c t="b"><v>0</v></c></row>
            </x:sheetData></x:worksheet>)";
        const QByteArray strings =
            "<sst><si><r><t>密</t></r><r><t>度</t></r><rPh><t>mi</t></rPh></si><si><t>a&amp;b</t></si></sst>";
        const QByteArray styles = R"(<s><numFmt numFmtId="164" formatCode="0.0&quot;mm&quot;"/>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/></cellXfs></s>)";
        QCOMPARE(summary(importBytes(testing::workbook(sheet, strings, styles))),
                 "密度,a&b: 0.5 1.234 TRUE; 2.5 -3 FALSE (1)");
        QCOMPARE(
            summary(importBytes(readFile(HALFPLANE_SOURCE_DIR "/tests/ui/files/fixtures/openpyxl.xlsx"))),
            "高,宽: 0.5 1.5 是; 2.5 -3 否");
    }

    void saysWhichSheetWasRead() {
        const QStringList notes =
            importBytes(readFile(HALFPLANE_SOURCE_DIR "/tests/ui/files/fixtures/openpyxl.xlsx")).notes;
        QVERIFY(notes.value(0).startsWith("Only “Data” was read. The file also has: "));
    }

    void namesTheCause_data() {
        addColumns();
        add("empty", " \n", "empty");
        add("prose", "Dear Ann,\nhello.\n", "No row has two numbers");
        add("infinity", "1,2,a\n-inf,4,b\n", "Line 2 has “-inf”");
        add("overflow", "1,2,a\n1e999,4,b\n", "Line 2 has “1e999”");
        add("too large", "1,2,a\n2e15,4,b\n", "±1e15");
        add("ambiguous comma", "1,234\t5\ta\n2,345\t6\tb\n", "Line 1 has “1,234”");
        add("bare decimal commas", "u,v,k\n0,5,1,5,a\n0,7,2,5,b\n", "Line 2 has 5 cells");
        add("open quote", "1,2,a\n3,4,\"b\n5,6,c\n", "on line 2 is never closed");
        add("junk", QByteArray("1,2,a\n\x89\0\1", 9), "Line 2 holds binary data");
        add("old Excel", "\xD0\xCF\x11\xE0", ".xlsx");
        add("broken LIBSVM", "1 1:2 2:3\n1 1:2 2:\n", "Line 2 is not a label and features");
        add("cut ARFF", "@relation r\n@attribute a real\n", "@data");
        add("eleven classes", "1,1,a\n1,2,b\n1,3,c\n1,4,d\n2,1,e\n2,2,f\n2,3,g\n2,4,h\n3,1,i\n3,2,j\n3,3,k\n",
            "Line 11 brings one class too many");
        add("too many points", QByteArray("1,2,a\n").repeated(maxPoints + 1), "Line 100001 brings one point");
        add("too many columns", QByteArray("1,").repeated(maxColumns + 1), "10,000 columns");
        add("too many bytes", QByteArray(maxFileBytes + 1, ' '), "50 MB");
        add("cut workbook", testing::workbook("<s/>").chopped(30), "damaged");
        add("deep workbook", testing::workbook(QByteArray("<s>").repeated(1000)), "damaged");
        add("zip bomb", testing::workbook(QByteArray(maxFileBytes + 1, ' ')), "Unpacked");
        add("long ARFF row", "@attribute a real\n@attribute b real\n@attribute k {p,q}\n@data\n1,2,p q\n",
            "Line 5 has more values");
        add("open ARFF quote", "@attribute a real\n@data\n'1\\'\n", "on line 3 is never closed");
        add("cut JSON", "[[1, 2, 0],\n[3, 4", "JSON on line 2");
        add("deep JSON", QByteArray(1000, '['), "nested too deeply");
        add("NumPy", "\x93NUMPY\x01", "(NumPy .npy) is not read. In Python");
        add("NumPy archive", testing::zipped({{"arr_0.npy", "\x93NUMPY"}}), "NumPy .npz");
        add("Parquet", "PAR1\x15\x04", "Parquet");
        add("OpenDocument",
            "PK\x03\x04" + QByteArray(26, 0) + "mimetypeapplication/vnd.oasis.opendocument.spreadsheet",
            ".ods");
        add("FANN", "4 2 1\n0 0\n0\n0 1\n1\n1 0\n1\n1 1\n0\n", "FANN training data");
        add("other archive", testing::zipped({{"points.csv", "1,2,a"}}), "not an Excel workbook");
    }
    void namesTheCause() {
        QFETCH(QByteArray, file);
        QFETCH(QString, expected);
        const QString message = errorOf(file);
        QVERIFY2(message.contains(expected), qPrintable(message));
    }

    void exportsPoints() {
        const Dataset data{{{{0.1, -2}, 0}, {{1e-7, 3}, 1}}, {"=1+1", "是, 的"}, {{"密度"}, {}}};
        QCOMPARE(written(writePointsCsv, data),
                 "\uFEFF密度,x2,class\r\n0.1,-2,'=1+1\r\n1e-07,3,\"是, 的\"\r\n");
        QCOMPARE(written(writePointsLibsvm, data), "-1 1:0.1 2:-2\n+1 1:1e-07 2:3\n");
    }

    void readsBackWhatItExports() {
        const QStringList names{"-1",   "7",          "#1",    "'=x",         "=1+1",
                                "@a;b", "a \"b\", c", "b # c", "line\nbreak", "甲"};
        for (Seed seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const int classes = 2 + random.below(maxClasses - 1);
            Dataset data{{},
                         names.mid(random.below(11 - classes), classes),
                         {{"-u, cm"}, {"含糖率"}},
                         {0, 1},
                         {0, 1},
                         {Units::Measured}};
            const auto coordinate = [&] {
                const double value = random.normal() * std::pow(10, random.below(24) - 12);
                return seed % 3 == 0 ? std::round(value * 1000) / 1000 : value;
            };
            for (int i = classes + random.below(30); i > 0; --i) {
                data.points.append({{coordinate(), coordinate()}, i % classes});
            }
            QVERIFY2(importBytes(written(writePointsCsv, data)).data == data, written(writePointsCsv, data));
            QVERIFY(importBytes(written(writePointsLibsvm, data)).data.points == data.points);
        }
    }
};

HALFPLANE_TEST(ImportTest);
#include "import_test.moc"
