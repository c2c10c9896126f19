#include "app/command_line.h"
#include "app/commands.h"
#include "app/data_file.h"
#include "ui/lessons/condition.h"
#include "ui/lessons/lesson_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace halfplane {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

void check(const Lesson& lesson) {
    if (const QStringList problems = problemsOf(lesson); !problems.isEmpty()) {
        throw FileError(problems.join('\n'));
    }
    print(Lessons::tr("Every claim, task and formula holds."));
}

void list(bool asJson) {
    QJsonArray entries;
    QStringList lines;
    for (const Lesson& lesson : builtInLessons()) {
        entries << QJsonObject{
            {"id", lesson.id}, {"title", lesson.title.shown()}, {"pages", lesson.pageCount()}};
        lines << lesson.id.leftJustified(14) +
                     Lessons::tr("%1 (%2 pages)")
                         .arg(lesson.title.shown(), QString::number(lesson.pageCount()));
    }
    print(asJson ? QJsonDocument(entries).toJson(QJsonDocument::Compact) : lines.join('\n'));
}

} // namespace

int lessons(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    CommandLine line("lessons", Lessons::tr("Lists the lessons. Open one with “halfplane --lesson ID”."));
    line.add("json", Lessons::tr("Print a JSON list."));
    line.add("check", Lessons::tr("Instead, play a lesson's file and check its claims, tasks and formulas."),
             "FILE");
    if (!line.parse()) {
        return 0;
    }
    if (line.has("check")) {
        withFile(line.text("check"), [](const QByteArray& bytes) { check(lessonFromBytes(bytes)); });
    } else {
        list(line.has("json"));
    }
    return 0;
}

} // namespace halfplane
