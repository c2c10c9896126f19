#include "ui/window/lessons/lesson_layout.h"

#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/lessons/card_pieces.h"
#include "ui/window/lessons/lesson_card.h"
#include "ui/window/sidebar/model_panel.h"
#include "ui/window/sidebar/points_panel.h"
#include "ui/window/stage/panes.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/stage.h"
#include "ui/window/stage/tool_choice.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QScrollArea>
#include <QTimer>

namespace halfplane {

LessonLayout::LessonLayout(Session& session, Parts parts, bool presenting, QObject* parent)
    : QObject(parent), session_(session), parts_(std::move(parts)), presenting_(presenting),
      waitNote_(wrappedLabel(tr("Answer the question first. The details would give it away."), "soft")) {
    waitNote_->setAlignment(Qt::AlignCenter);
    static_cast<QBoxLayout*>(parts_.tabs.parentWidget()->layout())->insertWidget(0, waitNote_, 1);
    Course& course = Course::of(session);
    QWidget* column = parts_.points.parentWidget();
    auto* card = new LessonCard(course, parts_.stage.panes().plot(), presenting, column);
    static_cast<QBoxLayout*>(column->layout())->insertWidget(0, card);
    connect(card, &LessonCard::advanced, this, &LessonLayout::scrollTo);
    connect(&course, &Course::pageChanged, this, &LessonLayout::followLesson);
    connect(&course, &Course::progressChanged, this, &LessonLayout::showParts);
    connect(&session.player(), &Player::frameChanged, this, &LessonLayout::openLessonView);
    followLesson();
}

void LessonLayout::followLesson() {
    const Course& course = Course::of(session_);
    QStringList controls = LessonPage().controls;
    if (course.active()) {
        controls = course.inRecap() ? QStringList() : course.page().controls;
    }
    parts_.models.setVisible(controls.contains(control::models) && !presenting_);
    parts_.points.setVisible(controls.contains(control::tools) || controls.contains(control::data));
    parts_.points.showDataControls(controls.contains(control::data));
    parts_.options.showOnly(controls.contains(control::options) ? std::nullopt : std::optional(controls));
    panelAndChart_.reset();
    showParts();

    parts_.sidebar.setHidden(presenting_ && !course.active());
    parts_.sidebar.setFixedWidth(qRound((course.active() ? 350 : 248) * currentTheme().scale));
    if (course.active()) {
        parts_.sidebar.findChild<QScrollArea*>()->ensureVisible(0, 0);
        parts_.choice.setTool(0); // the one that drags points, in case the tools are hidden
        // With its view on the stage, a page that names cards has the panel for them.
        const LessonPage& page = course.page();
        lessonView_ = page.place != LessonPage::Place::Panel && !page.cards.isEmpty() ? "step" : page.view;
        openLessonView();
    }
}

void LessonLayout::showParts() {
    const Course& course = Course::of(session_);
    parts_.stage.showParts(course.shows(part::sentence),
                           course.shows(part::timeline) || course.shows(part::score),
                           course.shows(part::switches));
    parts_.transport.setVisible(course.shows(part::run) && !(course.active() && course.inRecap()));
    for (QAction* action : parts_.transport.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        action->setVisible(!course.holdsBack(part::run)); // and so its key
    }
    parts_.stage.offerViews(presenting_ && !course.active());
    const bool chart = course.shows(part::chart);
    const bool panel = course.shows(part::panel);
    parts_.chart.setVisible(chart);
    const bool tabs = panel || !chart || session_.scene().comparing(); // for D to open
    parts_.tabs.setVisible(tabs && !course.holdsBack(part::panel));
    waitNote_->setVisible(tabs && course.holdsBack(part::panel));
    parts_.tabs.setTabsVisible(course.shows(part::tabs) || !panel);
    if (!course.active()) {
        parts_.showDetails(presenting_ ? std::optional(false) : std::nullopt);
    } else if (const std::pair wanted{panel, chart}; std::exchange(panelAndChart_, wanted) != wanted) {
        // Only on a change, since the student may have opened or closed it. Panes have their chart under
        // them.
        parts_.showDetails(panel || (chart && !session_.scene().comparing()));
    }
}

void LessonLayout::scrollTo(QWidget* part) {
    // Once the card has been laid out at its new height.
    QTimer::singleShot(0, part, [part, scroller = parts_.sidebar.findChild<QScrollArea*>()] {
        for (const QWidget* outer = part; outer != scroller; outer = outer->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // each asks its parent's
        }
        scroller->ensureWidgetVisible(part, 0, 12);
    });
}

void LessonLayout::openLessonView() {
    if (!lessonView_.isEmpty()) {
        parts_.tabs.showView(lessonView_);
    }
    if (session_.player().settled()) { // until then, a late frame of another model may close the tab
        lessonView_.clear();
    }
}

} // namespace halfplane
