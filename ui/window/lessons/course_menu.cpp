#include "ui/window/lessons/course_menu.h"

#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/lessons/progress.h"

#include <QMenu>

#include <algorithm>

namespace halfplane {
namespace {

/// A menu sets what follows a tab at its right edge.
QString withRemark(QString title, const QString& remark) {
    return title.replace('&', "&&") + (remark.isEmpty() ? remark : '\t' + remark);
}

QString remarkOn(const QString& id) {
    const LessonProgress progress = progressIn(id);
    if (progress.finished) {
        return "✓";
    }
    return progress.underWay()
               ? CourseMenu::tr("page %1 of %2").arg(progress.page + 1).arg(progress.pageCount)
               : QString();
}

QString remarkOn(const QStringList& chapter) {
    const auto finished =
        std::ranges::count_if(chapter, [](const QString& id) { return progressIn(id).finished; });
    if (finished == chapter.size()) {
        return "✓";
    }
    return finished > 0 ? CourseMenu::tr("%1 of %2").arg(finished).arg(chapter.size()) : QString();
}

/// Titles an action now, and again whenever the menu opens.
void keepTitled(QAction* action, QMenu& menu, const std::function<QString()>& title) {
    action->setText(title());
    QObject::connect(&menu, &QMenu::aboutToShow, action, [action, title] { action->setText(title()); });
}

void addResume(QMenu& menu, Course& course) {
    QAction* resume = menu.addAction(QString(), &course, &Course::resume);
    resume->setVisible(false);
    QObject::connect(&menu, &QMenu::aboutToShow, resume, [resume, &course] {
        const std::optional<LessonPlace> place = course.active() ? std::nullopt : lastLessonPlace();
        resume->setVisible(place.has_value());
        resume->setText(place ? withRemark(CourseMenu::tr("Resume “%1”").arg(place->title), {}) : QString());
    });
    menu.addSeparator();
}

} // namespace

void CourseMenu::addTo(QMenu& menu, Course& course) {
    addResume(menu, course);
    const std::vector<LessonEntry> entries = courseContents();
    int number = 0;
    for (auto first = entries.begin(); first != entries.end();) {
        const LessonText& chapter = first->chapter;
        const auto end = std::find_if(first, entries.end(),
                                      [&](const LessonEntry& entry) { return entry.chapter != chapter; });
        QMenu* list = chapter.empty() ? &menu : menu.addMenu(QString());
        QStringList ids;
        for (const LessonEntry& entry : std::span(first, end)) {
            ids << entry.id;
            keepTitled(list->addAction(QString(), &course, [&course, entry] { course.start(entry.read()); }),
                       *list,
                       [title = QString("%1. %2").arg(++number).arg(entry.title.shown()), id = entry.id] {
                           return withRemark(title, remarkOn(id));
                       });
        }
        if (list != &menu) {
            keepTitled(list->menuAction(), menu,
                       [title = chapter.shown(), ids] { return withRemark(title, remarkOn(ids)); });
        }
        first = end;
    }
}

} // namespace halfplane
