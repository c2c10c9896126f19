#include "ui/window/present/present_mode.h"

#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/spotlight.h"
#include "ui/widgets/style.h"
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
    return std::max(1.25, std::min(screen.width() / 800.0, screen.height() / 560.0));
}

void PresentMode::attach(QMenu& menu, Workspace& workspace) {
    delete window_.findChild<QWidget*>("spotlight");
    menu.addAction(tr("&Start or Leave"), this, &PresentMode::toggle)
        ->setShortcuts(active_ ? QList<QKeySequence>{Qt::Key_F5, Qt::Key_Escape}
                               : QList<QKeySequence>{Qt::Key_F5});
    menu.addAction(tr("&Forward"), Qt::Key_PageDown, this, &PresentMode::forward);
    menu.addAction(tr("&Backward"), Qt::Key_PageUp, this, &PresentMode::backward);
    menu.addAction(tr("Sp&otlight"), Qt::Key_O, this, &PresentMode::toggleSpotlight);
    if (active_) {
        QPushButton* leave = plainButton(
            tr("Leave"), {},
            tr("Page Down and Page Up step, D shows the details, O is a spotlight, and Esc leaves."));
        connect(leave, &QPushButton::clicked, this, &PresentMode::toggle);
        workspace.addTopButton(leave);
    }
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
