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
    explicit LessonCard(Course& course, QWidget* parent = nullptr);

private:
    void rebuild();
    void addHeading(QBoxLayout& column);
    void addPrediction(QBoxLayout& column);
    void addTask(QBoxLayout& column);
    void addEnding(QBoxLayout& column);

    Course& course_;
    QWidget* body_ = nullptr;
};

} // namespace halfplane
