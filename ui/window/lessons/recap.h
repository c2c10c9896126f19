#pragma once

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace halfplane {

class Course;

/// The end of a lesson: what it taught, the questions that were missed, the pages that are still open, and
/// the way on.
class Recap : public QWidget {
public:
    explicit Recap(Course& course);

private:
    void addScore(QBoxLayout& column);
    void addMissed(QBoxLayout& column, int page);
    void addOpenPages(QBoxLayout& column);
    void addWayOn(QBoxLayout& column);

    Course& course_;

    Q_DECLARE_TR_FUNCTIONS(Recap)
};

} // namespace halfplane
