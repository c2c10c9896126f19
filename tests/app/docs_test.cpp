#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace halfplane::testing;

namespace {

const QDir root(HALFPLANE_SOURCE_DIR);

QStringList pages() {
    QStringList names = root.entryList({"*.md"});
    for (const QString& name : QDir(root.filePath("docs")).entryList({"*.md"})) {
        names << "docs/" + name;
    }
    return names;
}

QString textOf(const QString& path) {
    QFile file(root.filePath(path));
    return file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// What the pattern's last group that took part captures, for each match.
QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(match.lastCapturedIndex());
    }
    return found;
}

/// The arguments of each `halfplane …` on a line of code or between backticks. On a line, a remark may follow
/// two spaces. Placeholders are filled in, and a command with parts in brackets comes with and without them.
QStringList commandsOf(const QString& page) {
    const QString program = R"((?:(?:build/bin/)?halfplane|\./dev run) )";
    QStringList commands;
    for (QString command :
         captures(textOf(page), "^ *" + program + R"(((?:\S| \S)+)|`)" + program + "([^`]+)`")) {
        command.remove(" [options]").replace(QRegularExpression("SOURCE|…"), "--dataset moons");
        command.replace("-o FILE", "-o figure.png").replace("--check FILE", "--check my.halfplane-lesson");
        command.replace("FILE", "points.csv");
        if (QStringList{"train", "render", "inspect"}.contains(command)) { // named in a sentence
            command += " --help";
        }
        commands << QString(command).remove(QRegularExpression(R"(\[[^\]]*\])")).simplified()
                 << command.remove('[').remove(']').simplified();
    }
    commands.removeDuplicates();
    return commands;
}

/// A stand-in for a file that a page leaves to its reader.
QByteArray exampleFile(const QString& name) {
    if (name.endsWith(".halfplane-lesson")) {
        return textOf("resources/lessons/13-dual.json").toUtf8();
    }
    return "height,width,kind\n3,3,yes\n4,3,yes\n1,1,no\n0,1,no\n";
}

bool isSound(const QString& name, const QByteArray& bytes) {
    if (name.endsWith(".png") || name.endsWith(".gif")) {
        return !QImage::fromData(bytes).isNull();
    }
    if (name.endsWith(".json") || name.endsWith(".halfplane")) {
        return !QJsonDocument::fromJson(bytes).isEmpty();
    }
    if (name.endsWith(".svg")) {
        QXmlStreamReader reader(bytes);
        while (!reader.atEnd()) {
            reader.readNext();
        }
        return !reader.hasError();
    }
    return name.endsWith(".pdf") ? bytes.startsWith("%PDF") : bytes.count('\n') > 1;
}

/// As GitHub makes them from headings.
QStringList anchorsOf(const QString& path) {
    const QRegularExpression punctuation(R"([^\p{L}\p{N} _-])");
    QStringList anchors;
    for (const QString& heading : captures(textOf(path), "^#+ (.+)")) {
        anchors << heading.toLower().remove(punctuation).replace(' ', '-');
    }
    return anchors;
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void commandsAreFoundInEveryForm() {
        const QStringList commands = commandsOf("docs/command-line.md");
        QVERIFY(commands.contains("lessons") && commands.contains("lessons --json"));
        QVERIFY(commands.contains("render --dataset moons -o figure.png"));
        QVERIFY(commandsOf("README.md").contains("train --dataset watermelon --json"));
        QVERIFY(commandsOf("README.zh-CN.md").contains("--language zh"));
    }

    void commandRuns_data() {
        QTest::addColumn<QString>("command");
        for (const QString& page : pages()) {
            for (const QString& command : commandsOf(page)) {
                QTest::newRow(qUtf8Printable(page + ": " + command)) << command;
            }
        }
    }

    void commandRuns() {
        QFETCH(QString, command);
        const Program program;
        if (!command.contains(QRegularExpression("^(train|render|inspect|lessons)\\b|--help|--version"))) {
            command = "render " + command + " --view window -o window.png"; // the window, without a display
            command += command.contains(QRegularExpression(R"(--dataset|--lesson|\.csv|\.halfplane)"))
                           ? ""
                           : " --dataset moons";
        }
        const QStringList outputs = captures(command, R"( (?:-o|--trace|--save|--predictions) (\S+))");
        for (const QString& name : captures(command, R"( (\S+\.(?:csv|halfplane-lesson))\b)")) {
            if (!outputs.contains(name)) {
                program.write(name, exampleFile(name));
            }
        }
        const Outcome outcome = program.run(command);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(captures(outcome.err, "^(?!halfplane: ).+"), QStringList()); // only its own notes
        QVERIFY(!outputs.isEmpty() || !outcome.out.isEmpty());
        QVERIFY(!command.contains("--json") || isSound(".json", outcome.out.toUtf8()));
        for (const QString& name : outputs) {
            QVERIFY2(isSound(name, program.read(name)), qPrintable(name));
        }
    }

    void theFilesThatPagesShowOpen() {
        const Program program;
        QStringList files;
        for (const QString& page : pages()) {
            files += captures(textOf(page), R"(^```json\n(\{[^`]*"format"[^`]*)```)");
        }
        QVERIFY(files.size() >= 2);
        for (const QString& file : files) {
            const QString command = file.contains("halfplane-lesson") ? "lessons --check " : "train ";
            const Outcome outcome = program.run(command + program.write("shown.json", file.toUtf8()));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err + file));
        }
    }

    void linksLeadSomewhere() {
        QStringList reached{"README.md"};
        for (const QString& page : pages()) {
            for (const QString& link : captures(textOf(page), R"(\]\(([^):\s]+)\))")) {
                const QString file = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString target = file.isEmpty() ? page : QDir::cleanPath(page + "/../" + file);
                QVERIFY2(root.exists(target) && (anchor.isEmpty() || anchorsOf(target).contains(anchor)),
                         qPrintable(page + " links to " + link));
                reached << target;
            }
        }
        for (const QString& page : pages().filter("docs/")) {
            QVERIFY2(reached.contains(page), qPrintable("nothing links to " + page));
        }
    }
};

HALFPLANE_TEST(DocsTest);
#include "docs_test.moc"
