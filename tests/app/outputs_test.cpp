#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QMap>

namespace halfplane::testing {
namespace {

const QByteArray liHang = "3,3,1\n4,3,1\n1,1,-1\n";
const QString frames = "render --dataset moons --points 30 --size 200x200 -o run.png --frames ";

QMap<QString, QByteArray> contentsOf(const Program& program) {
    QMap<QString, QByteArray> contents;
    for (const QString& name : program.files()) {
        contents[name] = program.read(name);
    }
    return contents;
}

void succeed(const Program& program, const QString& line) {
    if (const Outcome outcome = program.shell(line); outcome.status != 0) {
        throw std::runtime_error((line + ": " + outcome.err).toStdString());
    }
}

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        program_.emplace();
        program_->write("d.csv", liHang);
    }

    void aRefusalChangesNothing_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* before, const char* command, const char* cause) {
            QTest::addRow("%s; %s", before, command) << before << command << cause;
        };
        const char* input = "would destroy";
        row(":", "train d.csv --trace d.csv", input);
        row(":", "train d.csv --save d.csv", input);
        row(":", "render d.csv -o d.csv", input);
        row("ln -s d.csv l.csv", "train d.csv --trace l.csv", input);
        row("ln -s d.csv l.csv", "render l.csv -o d.csv", input);
        row("ln d.csv l.csv", "train d.csv --trace l.csv", input);
        row("mkdir -p a/b; ln -s a/b l", "train d.csv --trace l/../../d.csv", input);
        row(":", "train - --trace d.csv < d.csv", input);
        row(":", "render /dev/stdin -o d.csv < d.csv", input);
        row(":", "train d.csv --trace /dev/stdout >> d.csv", input);
        row("halfplane train d.csv --save s", "train s --trace s", input);
        row("halfplane render d.csv --embed-scene -o e.png", "render e.png -o e.png", input);
        row("cp d.csv r-0002.png", "render r-0002.png --frames 3 -o r.png", input);
        row("cp d.csv w-figure-1.png", "render w-figure-1.png -o w.md", input);
        row("cp d.csv m.model.range", "render m.model.range --scale standard -o m.model", input);
        row("cp d.csv m.model.labels", "render m.model.labels -o m.model", input);

        const char* noScene = "not a .halfplane file";
        row(":", "train --dataset xor --save d.csv", noScene);
        row(R"(echo '{"format": "other"}' > s.halfplane)", "train d.csv --save s.halfplane", noScene);
        row("cp \"$LESSON\" l", "train d.csv --save l", noScene);
        row("cp \"$LESSON\" l", "train l --save l", input);

        const char* twice = "goes to the same file";
        row(":", "train d.csv --trace x --save ./x", twice);
        row("ln -s x l", "train d.csv --trace l --save x", twice);
        row(": > x; ln x l", "train d.csv --trace l --save x", twice);
        row("echo old > log", "train d.csv --trace log >> log", twice);
        row("ln -s m.model m.model.range", "render d.csv --scale standard -o m.model", twice);

        // Training would end in another message, since these points are all of one class.
        const char* oneClass =
            R"(printf 'x,y,class\n0.5,1,a\n2.5,3,a\n' > one.csv; mkdir a.json; ln -s ring ring)";
        row(oneClass, "train one.csv --trace t.csv --save missing/s", "folder does not exist");
        row(oneClass, "train one.csv --trace d.csv/t.csv", "folder does not exist");
        row(oneClass, "train one.csv --trace ring", "Cannot write");
        row(oneClass, "train one.csv --trace ''", "name is empty");
        row(oneClass, "train one.csv --trace /dev/fd/3 3< d.csv", "not open to writing");
        row(oneClass, "render one.csv -o a.json", "name of a folder");
        row(oneClass, "render one.csv --frames 3 -o missing/r.png", "folder does not exist");

        const char* foreign = "would pass for a part";
        row("halfplane render d.csv -o m.model; echo notes > m.model.labels", "render d.csv -o m.model",
            foreign);
        row("printf '1 1:3 2:3\\n-1 1:1 2:1\\n' > t; svm-scale -s m.model.range t > u; svm-train u m.model",
            "render d.csv -o m.model", foreign);
        row("echo old > t.csv", "train d.csv --trace t.csv --save /dev/full", "Cannot write");
    }

    void aRefusalChangesNothing() {
        QFETCH(QString, before);
        QFETCH(QString, command);
        QFETCH(QString, cause);
        program_->variables.insert("LESSON", HALFPLANE_SOURCE_DIR "/resources/lessons/13-dual.json");
        succeed(*program_, before);
        const auto contents = contentsOf(*program_);
        const Outcome outcome = program_->shell("halfplane " + command);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(contentsOf(*program_), contents);
    }

    void whatIsReadOnlyIsRefused() {
        succeed(*program_, "mkdir closed; echo old > t.csv; chmod a-w closed t.csv");
        if (QFileInfo(program_->path("closed")).isWritable()) {
            QSKIP("Permissions do not bind this user.");
        }
        QVERIFY(program_->run("train d.csv --trace closed/t.csv").err.contains("No file can be made"));
        QVERIFY(program_->run("train d.csv --trace t.csv").err.contains("not open to writing"));
        QCOMPARE(program_->read("t.csv"), "old\n");
    }

    void aSceneMayBeSavedOverItself() {
        succeed(*program_, ": > s; halfplane train d.csv --kernel linear --save s");
        succeed(*program_, "halfplane train s -C 7 --save ./s && halfplane render s -o m.json");
        QCOMPARE(QJsonDocument::fromJson(program_->read("m.json"))["options"]["C"].toDouble(), 7);
        succeed(*program_, "halfplane train - --save s < s");
    }

    void aStreamIsWrittenInto() {
        const QString train = "halfplane train d.csv --json ";
        succeed(*program_, train + "--trace t.csv");
        const QByteArray trace = program_->read("t.csv");
        for (const QString ending : {"/dev/fd/1 >> log", "/dev/stdout >> log", "/dev/fd/3 3>> log >> log",
                                     "/dev/stdout | cat >> log"}) {
            program_->write("log", "earlier\n");
            succeed(*program_, train + "--trace " + ending);
            QVERIFY2(program_->read("log").startsWith("earlier\n" + trace + '{'), qPrintable(ending));
        }
        succeed(*program_, train + "--trace /dev/stdout > log");
        QVERIFY(program_->read("log").startsWith(trace + '{'));
        succeed(*program_, train + "--trace /dev/null --save /dev/null > /dev/null");
    }

    void linksAndPermissionsStay_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* command, const char* name) {
            QTest::newRow(name) << command << name;
        };
        row("train d.csv --trace t.csv", "t.csv");
        row("train d.csv --save s.halfplane", "s.halfplane");
        row("render d.csv -o a.svg", "a.svg");
        row("render d.csv -o m.model", "m.model");
        row("render d.csv --scale standard -o m.model", "m.model.range");
        row("render d.csv --frames 2 -o r.png", "r-0001.png");
        row("render d.csv -o w.md", "w.md");
    }

    void linksAndPermissionsStay() {
        QFETCH(QString, command);
        QFETCH(QString, name);
        succeed(*program_, "mkdir kept; : > kept/real; chmod 600 kept/real; ln -s kept/real " + name);
        const QFile::Permissions permissions = QFile::permissions(program_->path(name));
        succeed(*program_, "halfplane " + command);
        QVERIFY(QFileInfo(program_->path(name)).isSymLink() && !program_->read("kept/real").isEmpty());
        QCOMPARE(QFile::permissions(program_->path(name)), permissions);
        QCOMPARE(program_->shell("ls -A kept").out, "real\n");
    }

    void aModelTakesItsEarlierCompanionsAway() {
        program_->write("words.csv", "3,3,是\n4,3,是\n1,1,否\n");
        succeed(*program_, "halfplane render words.csv --scale standard -o m.model");
        QCOMPARE(program_->files().filter("m.model").size(), 3);
        succeed(*program_, "halfplane render d.csv --scale none -o m.model");
        QCOMPARE(program_->files(), (QStringList{"d.csv", "m.model", "words.csv"}));
    }

    void aShorterExportLeavesNoMixedSequence() {
        for (const QString look : {"", " --transparent"}) {
            QCOMPARE(program_->run(frames + "10" + look).status, 0);
            QCOMPARE(program_->files().size(), 11);
            QCOMPARE(program_->run(frames + "2").err, "");
            QCOMPARE(program_->files(), (QStringList{"d.csv", "run-0001.png", "run-0002.png"}));
        }
        const QString solution = "halfplane render d.csv --model perceptron --order cyclic -o w.md --pick ";
        succeed(*program_, solution + "0-2");
        QCOMPARE(program_->files().filter("w-figure").size(), 3);
        succeed(*program_, solution + "1");
        QCOMPARE(program_->files().filter("w-figure"), QStringList{"w-figure-1.png"});
    }

    void picturesThatTheUserMadeOrChangedStay() {
        QCOMPARE(program_->run(frames + "5").status, 0);
        QImage retouched(program_->path("run-0004.png"));
        retouched.setPixel(5, 5, qRgb(255, 0, 0));
        QVERIFY(retouched.save(program_->path("run-0004.png"))); // with the text that it had
        succeed(*program_,
                "cp run-0005.png run-0006.png; echo mine > run-2024.png; cp run-0005.png run-5.png");
        const Outcome outcome = program_->run(frames + "2");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains("run-0004.png … run-2024.png"), qPrintable(outcome.err));
        QCOMPARE(program_->files(), (QStringList{"d.csv", "run-0001.png", "run-0002.png", "run-0004.png",
                                                 "run-0006.png", "run-2024.png", "run-5.png"}));
    }

private:
    std::optional<Program> program_;
};

HALFPLANE_TEST(OutputsTest);

} // namespace halfplane::testing

#include "outputs_test.moc"
