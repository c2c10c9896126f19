#pragma once

#include "ui/lessons/lesson.h"

// How far the student has got in each lesson, kept among the program's settings.
namespace halfplane {

struct PageProgress {
    QStringList answers;
    bool taskDone = false;
    bool seen = false;
};

struct LessonProgress {
    int page = 0;
    int pagesDone = 0;
    int pageCount = 0;
    bool finished = false; ///< At some time: going through it again does not take the tick away.
    std::vector<PageProgress> pages;

    bool underWay() const { return pagesDone < pageCount && (page > 0 || pagesDone > 0); }
};

/// `name` is a built-in lesson's id, or else the path of the lesson's file. This has no `pages`.
LessonProgress progressIn(const QString& name);
/// With `pages`, unless the lesson's questions or tasks have changed since.
LessonProgress progressIn(const QString& name, const Lesson& lesson);
void saveProgress(const QString& name, const Lesson& lesson, const LessonProgress& progress);
void forgetAllProgress();

struct LessonPlace {
    QString id;
    QString title;
    int page = 0;
};

/// The built-in lesson that was last worked on, unless it was finished.
std::optional<LessonPlace> lastLessonPlace();

} // namespace halfplane
