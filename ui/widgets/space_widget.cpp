#include "ui/widgets/space_widget.h"

#include "ui/figures/space3d.h"
#include "ui/scene/session.h"

#include <QMouseEvent>

#include <utility>

namespace halfplane {

SpaceWidget::SpaceWidget(Session& session, FigureMaker maker, std::string cameraKey, QWidget* parent)
    : FigureWidget(session, std::move(maker), parent), cameraKey_(std::move(cameraKey)) {
    setFocusPolicy(Qt::TabFocus);
}

void SpaceWidget::mousePressEvent(QMouseEvent* event) {
    lastPosition_ = event->position();
    FigureWidget::mousePressEvent(event);
}

void SpaceWidget::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        turn(event->position() - std::exchange(lastPosition_, event->position()));
    } else {
        FigureWidget::mouseMoveEvent(event);
    }
}

bool SpaceWidget::event(QEvent* event) {
    static const std::map<int, QPointF> drags{
        {Qt::Key_Left, {-10, 0}}, {Qt::Key_Right, {10, 0}}, {Qt::Key_Up, {0, -10}}, {Qt::Key_Down, {0, 10}}};
    // While it has the focus, the arrow keys are not the window's shortcuts.
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto drag = isKey ? drags.find(static_cast<QKeyEvent*>(event)->key()) : drags.end();
    if (drag == drags.end()) {
        return FigureWidget::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        turn(drag->second);
    }
    event->accept();
    return true;
}

void SpaceWidget::turn(QPointF drag) {
    View view = session().view();
    const auto* shown = dynamic_cast<const Turnable*>(figure().get());
    Camera::of(view, cameraKey_, shown ? shown->camera() : Camera()).turned(drag).store(view, cameraKey_);
    session().setView(view);
}

} // namespace halfplane
