#pragma once

#include <QCoreApplication>

class QMenu;

namespace halfplane {

class Course;

/// The built-in lessons by chapter, each with how far the student has got, and the way back to the last one.
struct CourseMenu {
    static void addTo(QMenu& menu, Course& course);

    Q_DECLARE_TR_FUNCTIONS(CourseMenu)
};

} // namespace halfplane
