#include "ui/window/lessons/lesson_layout.h"

#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/lessons/lesson_card.h"
#include "ui/window/sidebar/model_panel.h"
#include "ui/window/sidebar/points_panel.h"
#include "ui/window/stage/tool_choice.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace halfplane {

LessonLayout::LessonLayout(Session& session, Parts parts, bool presenting, QObject* parent)
    : QObject(parent), session_(session), parts_(std::move(parts)), presenting_(presenting) {
    Course& course = Course::of(session);
    static_cast<QBoxLayout*>(parts_.points.parentWidget()->layout())->insertWidget(0, new LessonCard(course));
    connect(&course, &Course::pageChanged, this, &LessonLayout::followLesson);
    connect(&course, &Course::progressChanged, this, &LessonLayout::showChart);
    connect(&session.player(), &Player::frameChanged, this, &LessonLayout::openLessonView);
    followLesson();
}

void LessonLayout::followLesson() {
    const Course& course = Course::of(session_);
    const QStringList controls = course.active() ? course.page().controls : LessonPage().controls;
    parts_.models.setVisible(controls.contains(control::models) && !presenting_);
    parts_.transport.setVisible(controls.contains(control::run));
    showChart();
    parts_.points.setVisible(controls.contains(control::tools) || controls.contains(control::data));
    parts_.points.showDataControls(controls.contains(control::data));
    parts_.options.showOnly(controls.contains(control::options) ? std::nullopt : std::optional(controls));

    parts_.sidebar.setHidden(presenting_ && !course.active());
    const int lessonWidth = presenting_ ? 290 : 330;
    parts_.sidebar.setFixedWidth(qRound((course.active() ? lessonWidth : 248) * currentTheme().scale));
    if (presenting_) {
        parts_.showDetails(course.active() && course.page().view != LessonPage().view);
    } else {
        parts_.showDetails(course.active() ? std::optional(true) : std::nullopt);
    }
    if (course.active()) {
        parts_.sidebar.findChild<QScrollArea*>()->ensureVisible(0, 0);
        parts_.choice.setTool(0); // the one that drags points, in case the tools are hidden
        lessonView_ = course.page().view;
        openLessonView();
    }
}

void LessonLayout::showChart() {
    // It shows the whole run, which would give a prediction's answer away.
    const Course& course = Course::of(session_);
    parts_.chart.setVisible(!course.active() ||
                            (course.page().controls.contains(control::chart) && !course.predicting()));
}

void LessonLayout::openLessonView() {
    if (!lessonView_.isEmpty() &&
        session_.player().frame()->scene.model.kind == session_.scene().model.kind) {
        parts_.tabs.showView(std::exchange(lessonView_, {}));
    }
}

} // namespace halfplane
