#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonArray>

using namespace halfplane::testing;

class LessonsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheLessonsInEitherLanguage() {
        const Program program;
        const QJsonArray lessons =
            QJsonDocument::fromJson(program.run("lessons --json").out.toUtf8()).array();
        QVERIFY(lessons.size() >= 18);
        QCOMPARE(lessons[2].toObject(),
                 QJsonObject({{"id", "perceptron"}, {"title", "The perceptron rule"}, {"pages", 5}}));
        QVERIFY(program.run("lessons --language zh").out.contains("感知机学习规则"));
    }

    void aPageIsASource() {
        const Program program;
        QCOMPARE(program.run("train --lesson perceptron --page 3 --json").json()["b"], -1);
        QCOMPARE(program.run("train --lesson perceptron --page 3 --steps 7 --json").json()["b"], -3);
        QCOMPARE(program.run("render --lesson xor --view window --size 1280x720 -o page.png").status, 0);
        QCOMPARE(QImage(program.path("page.png")).size(), QSize(1280, 720));
    }

    void aTeachersFileIsASourceAndCanBeChecked() {
        const Program program;
        program.write("mine.halfplane-lesson", R"({"format": "halfplane-lesson", "version": 1, "pages": [
            {"scene": {"recipe": {"dataset": "moons", "points": 30, "noise": 0, "seed": 1},
                       "model": {"kind": "svm"}},
             "claims": {"points": 31}}]})");
        QCOMPARE(program.run("train mine.halfplane-lesson --json").json()["points"], 30);
        const Outcome checked = program.run("lessons --check mine.halfplane-lesson");
        QCOMPARE(checked.status, 2);
        QVERIFY(checked.err.contains("Page 1: “points” is 30, not 31."));
    }

    void aWrongLessonOrPageIsNamed() {
        const Program program;
        for (const auto& [arguments, cause] :
             QList<std::pair<QString, QString>>{{"--lesson nope", "must be one of line, "},
                                                {"--lesson perceptron --page 9", "from 1 to 5"},
                                                {"--lesson xor --dataset moons", "brings its own points"},
                                                {"--dataset moons --page 2", "--page needs a lesson"}}) {
            const Outcome outcome = program.run("train " + arguments);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        }
    }
};

HALFPLANE_TEST(LessonsCommandTest);
#include "lessons_command_test.moc"
