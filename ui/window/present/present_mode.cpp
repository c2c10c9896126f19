#include "ui/window/present/present_mode.h"

#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/spotlight.h"
#include "ui/widgets/style.h"
#include "ui/window/present/pen_bar.h"
#include "ui/window/workspace.h"

#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QScreen>

#include <algorithm>

namespace halfplane {

PresentMode::PresentMode(Session& session, QMainWindow& window)
    : QObject(&window), session_(session), window_(window) {}

double PresentMode::textScale() const {
    const QSize screen = window_.screen()->size();
    if (Course::of(session_).active()) { // its page may need the card, the stage and the panel side by side
        return std::max(1.0, std::min(screen.width() / 1200.0, screen.height() / 660.0));
    }
    return std::max(1.25, std::min(screen.width() / 800.0, screen.height() / 560.0));
}

void PresentMode::attach(QMenu& menu, Workspace& workspace) {
    delete window_.findChild<QWidget*>("spotlight");
    menu.addAction(tr("&Start or Leave"), Qt::Key_F5, this, &PresentMode::toggle);
    menu.addAction(tr("&Forward"), Qt::Key_PageDown, this, &PresentMode::forward);
    menu.addAction(tr("&Backward"), Qt::Key_PageUp, this, &PresentMode::backward);
    menu.addAction(tr("Sp&otlight"), Qt::Key_O, this, &PresentMode::toggleSpotlight);
    if (active_) {
        addButtons(menu, workspace);
    }
}

void PresentMode::addButtons(QMenu& menu, Workspace& workspace) {
    auto* pen = new PenLayer(session_, workspace, marks_);
    workspace.addTopButton(new PenBar(session_, workspace, *pen, menu));
    menu.addAction(tr("Put Down the Pen, or Leave"), Qt::Key_Escape, pen,
                   [this, pen] { pen->inHand() ? pen->setInHand(false) : toggle(); });

    QPushButton* leave =
        plainButton(tr("Leave"), {},
                    tr("Page Down and Page Up step, D shows the details, O is a spotlight, and Esc leaves."));
    connect(leave, &QPushButton::clicked, this, &PresentMode::toggle);
    workspace.addTopButton(leave);
    leave->parentWidget()->raise(); // the pen draws on all but this bar
}

void PresentMode::toggle() {
    active_ = !active_;
    emit toggled();
}

void PresentMode::forward() {
    if (!Course::of(session_).forward()) {
        session_.player().step();
    }
}

void PresentMode::backward() {
    if (!Course::of(session_).backward()) {
        session_.player().back();
    }
}

void PresentMode::toggleSpotlight() {
    const std::unique_ptr<QWidget> old(window_.findChild<QWidget*>("spotlight"));
    if (!old) {
        new Spotlight(&window_);
        if (!active_) { // where the key may have been pressed by mistake
            showNotice(window_, tr("The spotlight is on. O turns it off."));
        }
    }
}

} // namespace halfplane
