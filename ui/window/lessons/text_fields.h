#pragma once

#include "ui/lessons/lesson.h"

#include <functional>

class QCheckBox;
class QLineEdit;
class QWidget;

namespace halfplane {

/// Makes the editor's fields. Each writes straight into the value that it is given, which must outlive it.
struct TextFields {
    QString LessonText::* language = &LessonText::en;
    std::function<void()> changed;

    QLineEdit* line(const QString& name, QString& text) const;
    QLineEdit* line(const QString& name, LessonText& text) const { return line(name, text.*language); }
    QWidget* prose(const QString& name, LessonText& text) const;
    /// Ticked while the list holds the item.
    QCheckBox* tick(const QString& label, QStringList& list, const QString& item) const;
};

} // namespace halfplane
