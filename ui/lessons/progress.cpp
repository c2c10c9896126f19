#include "ui/lessons/progress.h"

#include "ui/lessons/lesson_file.h"

#include <QCryptographicHash>
#include <QSettings>

namespace halfplane {
namespace {

constexpr auto lastKey = "lessons/last";

QString digestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
}

/// A path is no good as a key.
QString keyOf(const QString& name) {
    return "lessons/" + digestOf(name);
}

QString digestOfQuestions(const Lesson& lesson) {
    QStringList asked;
    for (const LessonPage& page : lesson.pages) {
        const Prediction prediction = page.prediction.value_or(Prediction());
        const LessonText task = page.task ? page.task->text : LessonText();
        asked << prediction.question.en << prediction.question.zh << prediction.number
              << QString::number(prediction.answer) << task.en << task.zh;
    }
    return digestOf(asked.join('\n'));
}

} // namespace

LessonProgress progressIn(const QString& name) {
    const QVariantMap kept = QSettings().value(keyOf(name)).toMap();
    return {kept["page"].toInt(), kept["done"].toInt(), static_cast<int>(kept["pages"].toList().size()),
            kept["finished"].toBool()};
}

LessonProgress progressIn(const QString& name, const Lesson& lesson) {
    const QVariantMap kept = QSettings().value(keyOf(name)).toMap();
    LessonProgress progress = progressIn(name);
    if (kept["questions"] != digestOfQuestions(lesson) || progress.pageCount != lesson.pageCount()) {
        return {.finished = progress.finished};
    }
    for (const QVariant& each : kept["pages"].toList()) {
        const QVariantMap page = each.toMap();
        progress.pages.push_back(
            {page["answers"].toStringList(), page["task"].toBool(), page["seen"].toBool()});
    }
    return progress;
}

void saveProgress(const QString& name, const Lesson& lesson, const LessonProgress& progress) {
    QVariantList pages;
    for (const PageProgress& page : progress.pages) {
        pages << QVariantMap{{"answers", page.answers}, {"task", page.taskDone}, {"seen", page.seen}};
    }
    QSettings settings;
    settings.setValue(keyOf(name), QVariantMap{{"questions", digestOfQuestions(lesson)},
                                               {"page", progress.page},
                                               {"done", progress.pagesDone},
                                               {"finished", progress.finished || progressIn(name).finished},
                                               {"pages", pages}});
    if (!lesson.id.isEmpty()) {
        settings.setValue(lastKey, lesson.id);
    }
}

void forgetAllProgress() {
    QSettings().remove("lessons");
}

std::optional<LessonPlace> lastLessonPlace() {
    const QString id = QSettings().value(lastKey).toString();
    const LessonProgress progress = progressIn(id);
    const std::optional<LessonEntry> entry = progress.underWay() ? lessonEntry(id) : std::nullopt;
    return entry ? std::optional(LessonPlace{id, entry->title.shown(), progress.page}) : std::nullopt;
}

} // namespace halfplane
