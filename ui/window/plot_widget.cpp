#include "ui/window/plot_widget.h"

#include "ui/explain/number_text.h"
#include "ui/figures/axes.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/tool_choice.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace halfplane {

PlotWidget::PlotWidget(Session& session, const ToolChoice& choice, int pane, QWidget* parent)
    : QWidget(parent), session_(session), choice_(choice), pane_(pane), live_(session, pane) {
    setAccessibleName(tr("Plot"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::ClickFocus);

    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(&live_, &LivePlot::changed, this, [this] {
        pictureIsStale_ = true;
        update();
    });
    connect(&session, &Session::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(&choice, &ToolChoice::changed, this, [this] {
        setCursor(choice_.tool().cursor);
        update();
    });
    repeater_.setInterval(35);
    connect(&repeater_, &QTimer::timeout, this, [this] {
        if (drag_ && pointer_) {
            drag_(*pointer_);
        }
    });
}

void PlotWidget::zoomBy(double factor) {
    zoom(session_, live_.viewport(), live_.viewport().area().center(), factor);
}

void PlotWidget::fit() {
    const Scene& scene = session_.scene();
    session_.setExtent(Extent::around(scene.data.points, scene.calibration.scaling));
}

QString PlotWidget::readout() const {
    const Viewport& viewport = live_.viewport();
    if (!pointer_ || drag_ || !viewport.area().contains(pointer_->position)) {
        return {};
    }
    const Dataset& dataset = session_.scene().data;
    const Subject hovered = session_.hovered();
    const bool onPoint = hovered.kind == Subject::Kind::Point && hovered.index < dataset.points.size();
    const Vec2 place = onPoint ? dataset.points[hovered.index].position : viewport.toData(pointer_->position);
    const int digits = onPoint ? 6 : 3;
    const QString coordinates =
        QString("(%1, %2)").arg(numberText(place.x, digits), numberText(place.y, digits));
    const QString where = onPoint ? tr("Point %1 %2").arg(hovered.index + 1).arg(coordinates) : coordinates;

    const FramePtr shown = live_.showing().frame;
    const Frame& frame = *shown;
    if (!frame.model) {
        return where;
    }
    const std::array position{frame.scene.calibration.scaling.toModel(place)};
    const std::vector<double> outputs = frame.shown()->evaluate(position);
    const QString predicted = frame.classTitle(frame.shown()->rule().decide(outputs));
    if (outputs.size() > 1 || !std::isfinite(outputs.front())) {
        return tr("%1 → %2").arg(where, predicted);
    }
    return tr("%1   %2 = %3 → %4")
        .arg(where, presenterOf(frame).outputSymbol(), numberText(outputs.front()), predicted);
}

void PlotWidget::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    if (picture_.devicePixelRatio() != devicePixelRatioF()) {
        picture_ = {};
        updatePage(); // moved to another screen
    }
    if (const QSize pixels = size() * devicePixelRatioF(); picture_.size() != pixels) {
        picture_ = QImage(pixels, QImage::Format_RGB32);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        pictureIsStale_ = true;
    }
    if (std::exchange(pictureIsStale_, false)) {
        picture_.fill(theme.paper);
        QPainter painter(&picture_);
        live_.plot().paint(painter);
    }

    QPainter painter(this);
    painter.drawImage(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(live_.viewport().area());
    live_.plot().paintLit(painter, session_.view().selected);
    if (session_.hovered() != session_.view().selected) {
        live_.plot().paintLit(painter, session_.hovered());
    }
    if (const double radius = choice_.tool().brushRadius; pointer_ && radius > 0) {
        painter.setPen(QPen(theme.softInk, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pointer_->position, radius, radius);
    }
    paintReadout(painter);
}

void PlotWidget::paintReadout(QPainter& painter) const {
    const QString text = readout();
    if (text.isEmpty()) {
        return;
    }
    const Theme& theme = currentTheme();
    const QRectF area = live_.viewport().area().adjusted(3, 3, -3, -3);
    painter.setFont(theme.font(12));
    const QString fitted =
        painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width()) - 14);
    QRectF chip(0, 0, painter.fontMetrics().horizontalAdvance(fitted) + 14,
                painter.fontMetrics().height() + 8);
    const double gap = std::max(18.0, choice_.tool().brushRadius + 4);
    const QPointF at = pointer_->position;
    chip.moveTo(std::max(area.left(), std::min(at.x() + 12, area.right() - chip.width())),
                at.y() + gap + chip.height() < area.bottom() ? at.y() + gap : at.y() - gap - chip.height());
    painter.setPen(theme.border);
    painter.setBrush(withAlpha(theme.paper, 0.92));
    painter.drawRoundedRect(chip.translated(0.5, 0.5), 5, 5);
    painter.setPen(theme.ink);
    painter.drawText(chip, Qt::AlignCenter, fitted);
}

void PlotWidget::resizeEvent(QResizeEvent* /*event*/) {
    updatePage();
}

void PlotWidget::changeEvent(QEvent* event) {
    if (isThemeChange(*event)) {
        updatePage();
    }
}

void PlotWidget::updatePage() {
    live_.setPage({size(), devicePixelRatioF(),
                   paneTheme(currentTheme(), static_cast<int>(session_.scene().panes().size()))});
}

Pointer PlotWidget::pointerOf(const QMouseEvent& event) const {
    const bool other = event.buttons().testFlag(Qt::RightButton);
    const int otherLabel = choice_.label() == 0 ? 1 : 0;
    const bool snaps = event.modifiers().testFlag(Qt::ShiftModifier);
    return {event.position(),
            live_.viewport(),
            {},
            other ? otherLabel : choice_.label(),
            other,
            snaps ? 0.5 * gridStep(live_.viewport(), live_.theme()) : Vec2{}};
}

Drag PlotWidget::handleDrag(int handle) {
    return [this, handle, showing = live_.showing(),
            handles = live_.layer()->overlay.handles](const Pointer& pointer) mutable {
        handles.at(handle) = pointer.viewport.toModel(pointer.position);
        session_.document().continueGesture(tr("Move the starting line"), [&](Scene& scene) {
            scene.setPanes(scene.panes(), pane_);
            if (scene.model.kind == showing.frame->scene.model.kind) {
                presenterOf(scene.model).moveHandle(scene, showing, handles, handle);
            }
        });
    };
}

void PlotWidget::mousePressEvent(QMouseEvent* event) {
    if (drag_ || !live_.viewport().area().contains(event->position())) {
        return;
    }
    pointer_ = pointerOf(*event);
    pointer_->under = live_.plot().subjectAt(event->position());
    session_.hover({});
    session_.document().endGesture();
    const std::optional<int> handle = live_.plot().handleAt(event->position());
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ControlModifier)) {
        drag_ = panDrag(session_, *pointer_);
    } else if (handle && event->button() == Qt::LeftButton && live_.showing().frame->model) {
        drag_ = handleDrag(*handle);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        drag_ = choice_.tool().press(session_, *pointer_);
        if (drag_) {
            drag_(*pointer_);
        }
        if (choice_.tool().repeats) {
            repeater_.start();
        }
    }
}

void PlotWidget::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = pointerOf(*event);
    if (!drag_) {
        hoverAt(event->position());
    } else if (!repeater_.isActive()) {
        drag_(*pointer_);
    }
    update();
}

void PlotWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        drag_ = nullptr;
        repeater_.stop();
        session_.document().endGesture();
        hoverAt(event->position());
        update();
    }
}

void PlotWidget::hoverAt(QPointF position) {
    const Subject subject = live_.plot().subjectAt(position);
    session_.hover(subject);
    const bool grabs = subject.kind == Subject::Kind::Point && choice_.tool().brushRadius == 0;
    if (grabs || live_.plot().handleAt(position)) {
        setCursor(Qt::SizeAllCursor);
    } else {
        setCursor(live_.viewport().area().contains(position) ? choice_.tool().cursor : Qt::ArrowCursor);
    }
}

void PlotWidget::wheelEvent(QWheelEvent* event) {
    if (!drag_) {
        zoom(session_, live_.viewport(), event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    }
}

void PlotWidget::leaveEvent(QEvent* /*event*/) {
    if (!drag_) {
        pointer_.reset();
        session_.hover({});
        update();
    }
}

} // namespace halfplane
