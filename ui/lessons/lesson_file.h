#pragma once

#include "ui/lessons/lesson.h"

namespace halfplane {

inline constexpr int lessonFileVersion = 2;
/// The value of "format" in a lesson's file, and its suffix.
inline constexpr auto lessonFormat = "halfplane-lesson";
inline constexpr int maxLessonPages = 200;
inline constexpr int maxChoices = 6;

/// What a prediction can have as its number: digits, perhaps with a minus sign and a decimal point.
inline constexpr auto plainNumberPattern = R"(-?[0-9]{1,12}(\.[0-9]{1,9})?)";
bool isPlainNumber(const QString& text);

bool isLesson(const QByteArray& bytes);

/// JSON as docs/lessons.md describes it. Checks every value, and throws FileError for the first that is
/// wrong.
Lesson lessonFromBytes(const QByteArray& bytes);

/// Every page gets its whole scene, with every number exact.
QByteArray lessonToBytes(const Lesson& lesson);

/// Atomic. Throws FileError, also for a lesson that could not be opened again.
void saveLesson(const QString& path, const Lesson& lesson);

/// A built-in lesson before its pages have been read.
struct LessonEntry {
    QString id;
    QString path;
    LessonText title;
    LessonText chapter;

    Lesson read() const;
};

/// Both give the course in order.
std::vector<LessonEntry> courseContents();
std::vector<Lesson> builtInLessons();

/// The built-in lesson with this id, or the one so many places after it.
std::optional<LessonEntry> lessonEntry(const QString& id, int later = 0);

} // namespace halfplane
