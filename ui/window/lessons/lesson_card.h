#pragma once

#include <QFrame>

class QBoxLayout;

namespace halfplane {

class Course;

/// The page of a course: its text, its prediction and its task, with buttons to turn it and to leave. It
/// hides itself outside a lesson.
class LessonCard : public QFrame {
    Q_OBJECT

public:
    /// One Tab leads from `plot`, or from the card, to whatever the page asks for. Present has a Leave of its
    /// own.
    LessonCard(Course& course, QWidget& plot, bool presenting, QWidget* parent);

signals:
    /// After an answer or a task: the part to read next, which may be out of sight.
    void advanced(QWidget* part);

private:
    void showPage();
    void showProgress();
    void rebuild();
    void addHeading(QBoxLayout& column);
    QWidget* makePage();
    QWidget* makeTask();
    void orderTabs(QWidget& contents);

    Course& course_;
    QWidget& plot_;
    bool presenting_;
    QWidget* body_ = nullptr;
    QWidget* lastPart_ = nullptr;
};

} // namespace halfplane
