#include "ui/models/testing/roc_widget.h"

#include "ui/models/testing/roc_figure.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

std::shared_ptr<const Figure> rocFigure(const Showing& showing, const Page& page,
                                        const std::stop_token& /*stop*/) {
    return std::make_shared<RocFigure>(showing, page);
}

/// 1 for an arrow that leads up the curve, −1 for one that leads down it, and 0 for any other key.
int directionOf(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return is(Qt::Key_Right) + is(Qt::Key_Up) - is(Qt::Key_Left) - is(Qt::Key_Down);
}

} // namespace

RocWidget::RocWidget(Session& session, QWidget* parent) : FigureWidget(session, rocFigure, parent) {
    setAccessibleName(tr("ROC curve"));
    setFocusPolicy(Qt::TabFocus);
    connect(this, &FigureWidget::figureChanged, this, [this] {
        setCursor(roc() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setAccessibleDescription(roc() ? roc()->readings().join('\n') : QString());
    });
}

const RocFigure* RocWidget::roc() const {
    const auto* shown = static_cast<const RocFigure*>(figure().get());
    return shown && shown->curve() ? shown : nullptr;
}

void RocWidget::setThreshold(std::optional<double> threshold) {
    View view = session().view();
    view.threshold = threshold;
    session().setView(view);
}

bool RocWidget::event(QEvent* event) {
    // With the focus, these keys move the threshold instead of the run.
    if (event->type() == QEvent::ShortcutOverride && hasFocus()) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        event->setAccepted(directionOf(key) != 0 || key.key() == Qt::Key_Home);
        return true;
    }
    return FigureWidget::event(event);
}

void RocWidget::paintEvent(QPaintEvent* event) {
    FigureWidget::paintEvent(event);
    if (hasFocus()) {
        QPainter painter(this);
        painter.setPen(QPen(currentTheme().softInk, 1, Qt::DotLine));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void RocWidget::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void RocWidget::mouseMoveEvent(QMouseEvent* event) {
    if (roc() && event->buttons().testFlag(Qt::LeftButton)) {
        setThreshold(roc()->thresholdNear(event->position()));
    }
}

void RocWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home) {
        setThreshold({});
    } else if (const int direction = directionOf(*event); direction != 0 && roc()) {
        const int tenth = std::max(1, static_cast<int>(roc()->curve()->points().size() / 10));
        const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? tenth : 1;
        setThreshold(roc()->thresholdBeyond(session().view().threshold, direction * stride));
    } else {
        FigureWidget::keyPressEvent(event);
    }
}

} // namespace halfplane
