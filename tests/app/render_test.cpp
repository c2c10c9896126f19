#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

namespace halfplane::testing {
namespace {

const QByteArray liHang = "3,3,1\n4,3,1\n1,1,-1\n";
const QString liHangRun = "li.csv --model perceptron --order cyclic --on-line mistake --eta 1 ";

/// What another program prints, run in the same folder.
QString tool(const Program& program, const QString& command) {
    QProcess process;
    process.setWorkingDirectory(program.path({}));
    process.startCommand(command);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        throw std::runtime_error((command + ": " + process.readAllStandardError()).toStdString());
    }
    return process.readAllStandardOutput();
}

void render(const Program& program, const QString& arguments) {
    if (const Outcome outcome = program.run("render " + arguments); outcome.status != 0) {
        throw std::runtime_error(outcome.err.toStdString());
    }
}

int distance(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))});
}

struct Difference {
    double mean = 0;
    int worst = 0;
};

/// In blocks of 8 × 8 pixels, since no two renderers smooth an edge alike.
Difference differenceOf(const QImage& a, const QImage& b) {
    const auto blocks = [size = a.size() / 8](const QImage& image) {
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = blocks(a);
    const QImage second = blocks(b);
    Difference difference;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const int apart = distance(first.pixel(x, y), second.pixel(x, y));
            difference.mean += static_cast<double>(apart) / (first.width() * first.height());
            difference.worst = std::max(difference.worst, apart);
        }
    }
    return difference;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void vectorFilesLookLikeThePng_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("SVM") << "--dataset moons --points 60 --title \"西瓜 <b>&\" --caption --parameters";
        QTest::newRow("three classes") << "--dataset iris --theme dark";
        QTest::newRow("network") << "--dataset xor --points 40 --model bp --epochs 200 --theme print";
        QTest::newRow("transparent") << "--dataset circles --points 60 --transparent";
        QTest::newRow("chart") << "--dataset moons --points 60 --view chart";
        QTest::newRow("formulas") << "--dataset moons --points 60 --view step --steps 3";
        QTest::newRow("grid") << "--dataset blobs --points 20 --model perceptron --start random --grid";
    }

    void vectorFilesLookLikeThePng() {
        QFETCH(QString, arguments);
        const Program program;
        for (const QString format : {"png", "svg", "pdf"}) {
            render(program, arguments + " --size 800x640 -o figure." + format);
        }
        const QByteArray svg = program.read("figure.svg");
        QVERIFY(!svg.contains("<image") && !svg.contains("<text"));
        QCOMPARE(tool(program, "pdfimages -list figure.pdf").count('\n'), 2); // only its heading
        QVERIFY(!tool(program, "pdffonts figure.pdf")
                     .contains(QRegularExpression(R"(no +(yes|no) +(yes|no) +\d)")));

        tool(program, "rsvg-convert -w 800 -h 640 figure.svg -o svg.png");
        tool(program, QString("pdftocairo -png -r 96 -singlefile %1 figure.pdf pdf")
                          .arg(arguments.contains("--transparent") ? "-transp" : ""));
        const QImage png(program.path("figure.png"));
        QCOMPARE(png.size(), QSize(800, 640));
        for (const QString name : {"svg.png", "pdf.png"}) {
            const QImage drawn(program.path(name));
            QCOMPARE(drawn.size(), png.size());
            const Difference difference = differenceOf(png, drawn);
            QVERIFY2(difference.mean < 2.5 && difference.worst < 48,
                     qPrintable(QString("%1: %2, %3").arg(name).arg(difference.mean).arg(difference.worst)));
        }
    }

    void theWindowIsAVectorFileToo() {
        const Program program;
        const QString window = "--dataset moons --points 60 --view window --size 1280x720 ";
        render(program, window + "-o window.png");
        render(program, window + "-o window.svg");
        tool(program, "rsvg-convert -w 1280 -h 720 window.svg -o svg.png");
        QVERIFY(differenceOf(QImage(program.path("window.png")), QImage(program.path("svg.png"))).mean < 4);
        QVERIFY(!program.read("window.svg").contains("<text"));
    }

    void aPngStatesItsDpiAndMayBeTransparent() {
        const Program program;
        render(program, "--dataset moons --size 1050x900 --dpi 300 --transparent -o figure.png");
        const QImage png(program.path("figure.png"));
        QCOMPARE(png.dotsPerMeterX(), 11811);
        QCOMPARE(qAlpha(png.pixel(1, 1)), 0);
        render(program, "--dataset moons --size 1050x900 --dpi 300 -o figure.pdf");
        QVERIFY(tool(program, "pdfinfo figure.pdf").contains("252 x 216 pts"));
    }

    void everyGifFrameReadsBackAsItsPng() {
        const Program program;
        const QString run = "--dataset moons --points 60 --size 480x400 --frames 12 ";
        render(program, run + "-o run.gif");
        render(program, run + "-o run.png");
        QImageReader gif(program.path("run.gif"));
        QCOMPARE(gif.imageCount(), 12);
        QCOMPARE(gif.loopCount(), -1);
        QList<int> delays;
        for (int index = 1; index <= 12; ++index) {
            const QImage frame = gif.read();
            const QImage png(program.path(QString("run-%1.png").arg(index, 4, 10, QChar('0'))));
            QCOMPARE(frame.size(), png.size());
            QCOMPARE(frame.pixel(1, 1), png.pixel(1, 1));
            const Difference difference = differenceOf(png, frame);
            QVERIFY2(difference.mean < 1 && difference.worst <= 8,
                     qPrintable(QString("%1, %2").arg(difference.mean).arg(difference.worst)));
            delays << gif.nextImageDelay();
        }
        QVERIFY(delays.first() > delays[10] && delays.last() > delays.first());
        QCOMPARE(program.files().size(), 13);
    }

    void aSolutionHasLiHangsTable() {
        const Program program;
        program.write("li.csv", liHang);
        render(program, liHangRun + "--title \"<b>& $5\" -o worked.md");
        const QString markdown = program.read("worked.md");
        QVERIFY(markdown.startsWith("# \\<b\\>\\& \\$5\n"));
        QVERIFY(markdown.contains("| $1$ | $1$ | $0$ | $3$ | $3$ | $1$ |"));
        QVERIFY(markdown.contains("| $7$ | $3$ | $2$ | $1$ | $1$ | $-3$ |"));
        QVERIFY(markdown.contains("$$\n\\Delta") && markdown.contains("(worked-figure-8.png)"));
        QVERIFY(!QImage(program.path("worked-figure-8.png")).isNull());

        render(program, liHangRun + "--title \"感知机 <b>&\" --solution -o worked.pdf");
        const QString text = tool(program, "pdftotext worked.pdf -");
        QVERIFY(text.contains("感知机") && text.contains("<b>&") && text.contains("Step 7"));
        QVERIFY(tool(program, "pdfinfo worked.pdf").contains("(A4)"));
    }

    void textInAPdfIsCopiedAsItWasWritten() {
        // 支 shares its glyph with a Kangxi radical. 长, 门, 黄 and 马 share their glyphs with radicals that
        // have no decomposition, and the last three signs with signs of lower numbers.
        const QString title = "支持向量长门黄马／～ι";
        const Program program;
        program.write("melons.csv", "长度,黄色,类\n3,3,青\n4,3,青\n1,1,白\n");
        const QRegularExpression radical("[\u2E80-\u2FDF]");
        for (const QString kind :
             {"--caption", "--grid", "--solution", "--short", "--worksheet --kernel linear"}) {
            render(program, "melons.csv --language zh -o a.pdf --title " + title + ' ' + kind);
            const QString text = tool(program, "pdftotext a.pdf -").remove(' ');
            for (const QString& word : QStringList{title, "长度", "黄色", "青", "白"}) {
                QVERIFY2(text.contains(word), qUtf8Printable(kind + ' ' + word + '\n' + text));
            }
            QVERIFY2(!text.contains(radical), qUtf8Printable(text));
        }
        render(program, "melons.csv -o a.pdf --title \u2F40");
        QVERIFY(tool(program, "pdftotext a.pdf -").contains("\u2F40"));
    }

    void aSolutionEndsWithItsTestAndSaysNothingOfTheWindow() {
        const Program program;
        const QString run = "--dataset iris --model bp --epochs 20 --test-fraction 0.2 ";
        render(program, run + "-o worked.md");
        const QString markdown = program.read("worked.md");
        QVERIFY(!markdown.contains("Press") && !markdown.contains("Click"));
        QVERIFY(markdown.section("## Step", 0, 0).contains("virginica")); // the file's last class
        const int right =
            qRound(30 * program.run("train --json " + run).json().value("test_accuracy").toDouble());
        QVERIFY(markdown.section("### Held-out points", 1).remove(' ').contains(QString("%1/30").arg(right)));
    }

    void svmPredictAgreesWithUs_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<double>("unit");
        QTest::newRow("Gaussian") << "" << QStringList{"-1", "1"} << 1.0;
        QTest::newRow("linear, words") << "--kernel linear" << QStringList{"否", "是"} << 1.0;
        QTest::newRow("polynomial, four")
            << "--kernel poly --degree 2" << QStringList{"7", "2", "30", "4"} << 1.0;
        QTest::newRow("sigmoid, early") << "--kernel sigmoid --steps 5" << QStringList{"0", "1"} << 1.0;
        QTest::newRow("standardised") << "--test-fraction 0.2" << QStringList{"b", "a", "0.5"} << 300.0;
    }

    void svmPredictAgreesWithUs() {
        QFETCH(QString, options);
        QFETCH(QStringList, names);
        QFETCH(double, unit);
        const Program program;
        QString points = "x,y,label\n";
        QString queries;
        QString places;
        for (int index = 0; index < 80; ++index) {
            const auto label = index % names.size();
            const auto angle = static_cast<double>(label) * 1.6;
            points += QString("%1,%2,%3\n")
                          .arg(unit * (2 + std::cos(angle) + std::sin(index * 12.9)))
                          .arg(std::sin(angle) + std::sin(index * 78.2))
                          .arg(names[label]);
            const double x = unit * (2 + 2 * std::sin(index * 3.7));
            const double y = 2 * std::cos(index * 5.3);
            queries += QString("0 1:%1 2:%2\n").arg(x).arg(y);
            places += QString(" --at=%1,%2").arg(x).arg(y);
        }
        const QString source =
            program.write("points.csv", points.toUtf8()) + (unit > 1 ? " " : " --scale none ") + options;
        render(program, source + " -o svm.model");
        program.write("queries", queries.toUtf8());
        QCOMPARE(QFile::exists(program.path("svm.model.range")), unit > 1);
        if (unit > 1) {
            program.write("queries", tool(program, "svm-scale -r svm.model.range queries").toUtf8());
        }
        tool(program, "svm-predict queries svm.model answers");

        QHash<QString, QString> nameOf;
        for (const QString& line : QString(program.read("svm.model.labels")).split('\n')) {
            nameOf[line.section(' ', 0, 0)] = line.section(' ', 1);
        }
        QStringList theirs;
        for (const QString& number : QString(program.read("answers")).split('\n', Qt::SkipEmptyParts)) {
            theirs << nameOf.value(number, number);
        }
        QStringList ours;
        for (const auto& prediction :
             program.run("train --json " + source + places).json().value("at").toArray()) {
            ours << prediction.toObject().value("class").toString();
        }
        QCOMPARE(theirs, ours);
        ours.removeDuplicates();
        QCOMPARE(ours.size(), names.size());
    }

    void numbersAreThoseOfTheRun() {
        const Program program;
        program.write("li.csv", liHang);
        render(program, liHangRun + "-o model.json");
        const QJsonObject model = QJsonDocument::fromJson(program.read("model.json")).object();
        QCOMPARE(model["w"].toArray(), (QJsonArray{1, 1}));
        QCOMPARE(model["b"].toDouble(), -3);
        QCOMPARE(model["options"]["order"].toString(), "cyclic");
        QCOMPARE(model["training"][1].toArray(), (QJsonArray{4, 3, 1}));

        render(program, liHangRun + "-o chart.csv");
        const QStringList rows =
            QString(program.read("chart.csv")).remove('\r').split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 9);
        QCOMPARE(rows[2], "1,7,1"); // w = (3, 3) and b = 1 give 7 at the negative point
        QCOMPARE(rows[8], "7,0,0");
    }

    void aPictureReopensOnlyIfItCarriesItsScene() {
        const Program program;
        const QString source = "--dataset spiral --points 50 -C 3 --steps 9 ";
        render(program, source + "--embed-scene -o shared.png");
        render(program, source + "-o plain.png");
        render(program, "shared.png -o again.png");
        QCOMPARE(program.read("again.png"), program.read("plain.png"));
        const Outcome plain = program.run("train plain.png");
        QCOMPARE(plain.status, 2);
        QVERIFY(plain.err.contains("carries no scene"));
    }

    void badRequestsLeaveNoFile_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("format") << "-o a.bmp" << "must end in";
        QTest::newRow("size") << "--size 90000x90000 -o a.png" << "--size";
        QTest::newRow("folder") << "-o missing/a.svg" << "Cannot write";
        QTest::newRow("folder of a GIF") << "-o missing/a.gif" << "Cannot write";
        QTest::newRow("folder of frames") << "--frames 3 -o missing/a.png" << "Cannot write";
        QTest::newRow("steps") << "--grid --pick 5-2 -o a.png" << "--pick";
        QTest::newRow("too many steps") << "--grid --pick 0-999999999999 -o a.png" << "at most 36";
        QTest::newRow("two kinds") << "--grid --solution -o a.pdf" << "not both";
        QTest::newRow("kind and format") << "--worksheet -o a.png" << ".pdf, .md";
        QTest::newRow("scene in an SVG") << "--embed-scene -o a.svg" << "needs a PNG";
        QTest::newRow("moving chart") << "--view chart -o a.gif" << "--view";
        QTest::newRow("not an SVM") << "--model perceptron -o a.model" << "must end in";
    }

    void badRequestsLeaveNoFile() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Program program;
        const Outcome outcome = program.run("render --dataset blobs --points 10 " + arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(program.files(), QStringList());
    }

    void framesAppearTogetherOrNotAtAll() {
        const Program program;
        program.write("run-0001.png", "old");
        QVERIFY(QDir().mkdir(program.path("run-0003.png")));
        QCOMPARE(program.run("render --dataset moons --points 30 --frames 4 -o run.png").status, 2);
        QCOMPARE(program.read("run-0001.png"), "old");
        QCOMPARE(program.files(), (QStringList{"run-0001.png", "run-0003.png"}));
    }
};

HALFPLANE_TEST(RenderTest);

} // namespace halfplane::testing

#include "render_test.moc"
