#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QTest>

namespace halfplane::testing {
namespace {

QStringList pagesOf(const Program& program, const QString& name) {
    return program.shell("pdftotext " + name + " -").out.split('\f', Qt::SkipEmptyParts);
}

const QByteArray lesson =
    R"({"format": "halfplane-lesson", "version": 2, "title": {"en": "Margins", "zh": "间隔"},
 "pages": [{"title": {"en": "Two points", "zh": "两个样本"}, "text": {"en": "Look.", "zh": "请看。"},
  "scene": {"points": [[3, 3, 1], [1, 1, 0]], "model": {"kind": "svm"}},
  "prediction": {"question": {"en": "How many?", "zh": "有几个支持向量？"}, "choices": ["1", "2"], "answer": 2,
                 "explanation": {"en": "Both hold the line.", "zh": "两个都在间隔边界上。"}}}]})";

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void aWorksheetsAnswersAreInAnotherFile() {
        const Program program;
        program.write("two.csv", "0,0,0\n1,2,1\n");
        const QString sheet = "render two.csv --kernel linear -C 100 --worksheet --pick 1 ";
        const QRegularExpression alpha(R"(\b0\.4\b)"); // 2/η, with η = ‖(1, 2)‖²
        QVERIFY(program.run(sheet + "-o sheet.md").err.contains("sheet-key.md"));
        const QString questions = program.read("sheet.md");
        QVERIFY(questions.contains(R"(\_\_\_)") && questions.contains("C = 100") &&
                !questions.contains(alpha));
        QVERIFY(QString(program.read("sheet-key.md")).contains(alpha));

        QCOMPARE(program.run(sheet + "-o sheet.pdf").status, 0);
        QVERIFY(pagesOf(program, "sheet.pdf").join("").contains("Steps of SMO"));
        QVERIFY(!pagesOf(program, "sheet.pdf").join("").contains("KKT violation")); // a line of the working
        QVERIFY(pagesOf(program, "sheet-key.pdf").join("").contains("KKT violation"));
    }

    void everyPageBearsItsVariant() {
        const Program program;
        QCOMPARE(program.run("render --problems bp,smo --variants 3 -o a.pdf").status, 0);
        QCOMPARE(program.files(), (QStringList{"a-key.pdf", "a.pdf"}));
        for (const QString& name : program.files()) {
            QStringList marks;
            for (const QString& page : pagesOf(program, name)) {
                marks << QRegularExpression(R"(Variant (\d))").match(page).captured(1);
            }
            marks.removeDuplicates();
            QCOMPARE(marks, (QStringList{"1", "2", "3"}));
        }
    }

    void splitSheetsNameThoseLeftOver() {
        const Program program;
        QCOMPARE(program.run("render --problems kernel --variants 3 --split -o a.pdf").status, 0);
        QCOMPARE(program.files(), (QStringList{"a-001.pdf", "a-002.pdf", "a-003.pdf", "a-key.pdf"}));
        QVERIFY(
            program.run("render --problems kernel --variants 2 --split -o a.pdf").err.contains("a-003.pdf"));
    }

    void aKeyThatCannotBeWrittenKeepsTheOldSheet() {
        const Program program;
        program.write("a.md", "old");
        program.write("a-key.md", "0,0,0\n1,2,1\n");
        QCOMPARE(program.run("render a-key.md --worksheet -o a.md").status, 2);
        QCOMPARE(program.read("a.md"), "old");
        QCOMPARE(program.read("a-key.md"), "0,0,0\n1,2,1\n");
    }

    void aLessonsFileBecomesSlides() {
        const Program program;
        program.write("my.halfplane-lesson", lesson);
        const Outcome outcome = program.run("render my.halfplane-lesson --slides --language zh -o a.pdf");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(program.shell("pdfinfo a.pdf").out.contains("960 x 540"));
        QCOMPARE(program.shell("pdfimages -list a.pdf").out.count('\n'), 2); // only its heading
        const QStringList pages = pagesOf(program, "a.pdf").replaceInStrings(" ", "");
        QCOMPARE(pages.size(), 3);
        QVERIFY(pages[0].contains("间隔"));
        QVERIFY(pages[1].contains("有几个支持向量？") && !pages[1].contains("两个都在"));
        QVERIFY(pages[2].contains("两个都在间隔边界上。"));
    }

    void badRequestsLeaveNoFile_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("variants") << "--problems all --variants 201 -o a.pdf" << "200";
        QTest::newRow("updates") << "--dataset xor --worksheet --pick 1-200 --variants 11 -o a.pdf"
                                 << "updates";
        QTest::newRow("kind") << "--problems smo,tree -o a.pdf" << "“tree”";
        QTest::newRow("kind and source") << "--problems smo --dataset xor -o a.pdf" << "--worksheet";
        QTest::newRow("kind and model") << "--problems smo --eta 2 -o a.pdf" << "--eta does not apply";
        QTest::newRow("no source") << "--worksheet -o a.pdf" << "--problems";
        QTest::newRow("no update") << "--dataset xor --worksheet --pick 0 -o a.pdf" << "no update";
        QTest::newRow("idle variants") << "--dataset xor --variants 2 -o a.pdf" << "does not apply";
        QTest::newRow("folder") << "--problems smo -o missing/a.pdf" << "Cannot write";
        QTest::newRow("no lesson") << "--slides -o a.pdf" << "needs a lesson";
        QTest::newRow("slides' format") << "--lesson dual --slides -o a.png" << ".pdf";
        QTest::newRow("slides' page")
            << "--lesson dual --slides --page 2 -o a.pdf" << "--page does not apply";
    }

    void badRequestsLeaveNoFile() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Program program;
        const Outcome outcome = program.run("render " + arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(program.files(), QStringList());
    }
};

HALFPLANE_TEST(TeachingTest);

} // namespace halfplane::testing

#include "teaching_test.moc"
