#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

// What a lesson's card is put together from.
namespace halfplane {

struct LessonText;

/// The type of what the student is asked to do, which is the largest on screen, and of all other text.
inline constexpr double askingPixels = 17;
inline constexpr double readingPixels = 14;

/// A heading and what goes under it: in a tinted box while it waits for the student, and else under a rule.
class AskBox : public QWidget {
public:
    AskBox(const QString& heading, bool waiting);

    QBoxLayout& column() const { return *column_; }
    /// The question or the task itself.
    void addAsk(const LessonText& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool waiting_;
    QBoxLayout* column_;
};

QLabel* wrappedLabel(const QString& text, const QString& objectName);

/// Nothing for an empty text.
void addProse(QBoxLayout& column, const LessonText& text);

} // namespace halfplane
