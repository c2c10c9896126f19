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
    QPushButton* keep =
        add(tr("Export…"), tr("Save the screen with its marks"), {}, [this] { chooseFile(); });
    QPushButton* take =
        add(tr("Pen"), tr("Draw on the screen (P)"), Qt::Key_P, [&pen] { pen.setInHand(!pen.inHand()); });
    take->setCheckable(true);

    const auto refresh = [=, &pen] {
        take->setChecked(pen.inHand());
        for (QPushButton* button : {undo, clear, keep}) {
            button->setVisible(pen.inHand());
            button->setEnabled(button == undo ? pen.canUndo() : pen.hasMarks());
        }
    };
    connect(&pen, &PenLayer::changed, this, refresh);
    refresh();
}

void PenBar::chooseFile() {
    session_.player().pause();
    const Course& course = Course::of(session_);
    const QString name = course.active()
                             ? QString("%1 %2").arg(course.lesson().title.shown()).arg(course.pageIndex() + 1)
                             : session_.scene().name;
    chooseFileToSave(*window(), tr("Export"), name, {{"PNG", "png"}, {"SVG", "svg"}, {"PDF", "pdf"}},
                     [this](const QString& path, int /*type*/) { save(path); });
}

void PenBar::save(const QString& path) {
    Export request{.picture = {.canvas = {.size = {2560, 1600}}}};
    pictureTheWindow(request, *window(), session_);
    QSize& size = request.picture.canvas.size;
    const double zoom = static_cast<double>(size.width()) / window()->width();
    // The bar with these buttons is left out.
    const double top = parentWidget()->mapTo(window(), QPointF(0, parentWidget()->height())).y();
    size.rheight() -= qRound(top * zoom);

    // A picture of the window draws its plots last, over any marks, so these go on top afresh.
    request.ownView = [this, zoom, top, ofWindow = request.ownView](const Theme& theme) -> PaintingMaker {
        const Painting marks = placed(pen_.painting(), pen_.mapTo(window(), QPointF()));
        const bool shown = pen_.isVisible();
        pen_.hide();
        const PaintingMaker screen = ofWindow(theme);
        pen_.setVisible(shown);
        const Painting zoomed = [zoom, marks](QPainter& painter) {
            painter.scale(zoom, zoom);
            marks(painter);
        };
        return [=] { return placed(layered({placed(screen(), {}), zoomed}), {0, -top * zoom}); };
    };
    workspace_.exports().save(request, path);
}

} // namespace halfplane
