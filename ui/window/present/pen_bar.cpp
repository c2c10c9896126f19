#include "ui/window/present/pen_bar.h"

#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/style.h"
#include "ui/window/export/export_actions.h"
#include "ui/window/export/window_picture.h"
#include "ui/window/present/pen_layer.h"
#include "ui/window/workspace.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace halfplane {

PenBar::PenBar(Session& session, Workspace& workspace, PenLayer& pen, QMenu& menu)
    : session_(session), workspace_(workspace), pen_(pen) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto add = [&](const QString& text, const QString& help, const QKeySequence& key,
                         const std::function<void()>& act) {
        QPushButton* button = plainButton(text, {}, help);
        connect(button, &QPushButton::clicked, this, act);
        menu.addAction(help, key, this, act);
        row->addWidget(button);
        return button;
    };
    QPushButton* undo = add(tr("Undo"), tr("Take back the last mark (U)"), Qt::Key_U, [&pen] { pen.undo(); });
    QPushButton* clear =
        add(tr("Clear"), tr("Wipe this page's marks (W)"), Qt::Key_W, [&pen] { pen.clear(); });
    QPushButton* take =
        add(tr("Pen"), tr("Draw on the screen (P)"), Qt::Key_P, [&pen] { pen.setInHand(!pen.inHand()); });
    take->setCheckable(true);

    const auto refresh = [=, &pen] {
        take->setChecked(pen.inHand());
        for (QPushButton* button : {undo, clear}) {
            button->setVisible(pen.inHand());
            button->setEnabled(button == undo ? pen.canUndo() : pen.hasMarks());
        }
    };
    connect(&pen, &PenLayer::changed, this, refresh);
    refresh();
}

} // namespace halfplane
