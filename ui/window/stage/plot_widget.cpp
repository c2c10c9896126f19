#include "ui/window/stage/plot_widget.h"

#include "ui/explain/glossary.h"
#include "ui/explain/number_text.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/frame_display.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/stage/tool_choice.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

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
    const std::shared_ptr<const ModelLayer>& layer = live_.plot().layer();
    if (layer && layer->overlay.plane.kind != PlaneChoice::Kind::Inputs) {
        session_.setExtent(std::nullopt); // such a plane is at home around its points
    } else {
        session_.setExtent(session_.scene().aroundPoints());
    }
}

QString PlotWidget::readout() const {
    const Viewport& viewport = live_.viewport();
    if (!pointer_ || drag_ || !viewport.area().contains(pointer_->position)) {
        return {};
    }
    const Scene& scene = session_.scene();
    const Dataset& dataset = scene.data;
    const std::shared_ptr<const ModelLayer>& layer = live_.plot().layer();
    const Subject hovered = session_.hovered();
    const bool onPoint = hovered.kind == Subject::Kind::Point && hovered.index < dataset.points.size();
    if (!onPoint && live_.plot().handleAt(pointer_->position)) {
        return {}; // it would cover the handle
    }
    const int inputs = dataset.inputCount();
    const Vec2 place =
        onPoint ? dataset.axes().placeOf(dataset.points[hovered.index]) : viewport.toData(pointer_->position);
    const int digits = onPoint ? 6 : 3;
    QString where = inputs == 1 && !dataset.target
                        ? QString("(%1)").arg(numberText(place.x, digits))
                        : QString("(%1, %2)").arg(numberText(place.x, digits), numberText(place.y, digits));
    if (inputs > 2) {
        where = onPoint ? tr("Point %1 itself").arg(hovered.index + 1) : tr("On the slice at %1").arg(where);
    } else if (onPoint) {
        where = tr("Point %1 %2").arg(hovered.index + 1).arg(where);
    }
    if (!layer || !layer->frame->model || session_.view().choice("plot.readout", 2, 1) == 0) {
        return where;
    }

    Showing showing = live_.showing();
    showing.frame = layer->frame;
    const Frame& frame = *showing.frame;
    Matrix x;
    x.appendRow(onPoint ? scene.calibration.scaling.toModel(
                              dataset.encoder().encode(dataset.points[hovered.index].values.all()))
                        : layer->overlay.plane.slice.at(viewport.toModel(pointer_->position)));
    const std::vector<double> outputs = frame.shown()->evaluate(x);
    const QString symbol = presenterOf(frame).explainer.outputSymbol();
    if (frame.fits()) {
        const double value = frame.problem->target.toData(outputs.front());
        QString fitted = tr("%1   %2 = %3").arg(where, symbol, numberText(value, 4));
        if (!onPoint || !dataset.target) {
            return fitted;
        }
        const double residual = dataset.points[hovered.index].values[*dataset.target] - value;
        return tr("%1, residual %2").arg(fitted, numberText(residual));
    }
    const int decided = shownRule(showing).decide(outputs);
    const QString predicted = frame.namesClasses() ? frame.classTitle(decided)
                                                   : QStringList{tr("outside"), tr("inside")}.at(decided);
    if (outputs.size() > 1 || !std::isfinite(outputs.front())) {
        return tr("%1 → %2").arg(where, predicted);
    }
    return tr("%1   %2 = %3 → %4").arg(where, symbol, numberText(outputs.front()), predicted);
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
    if (byKeyboard_) {
        painter.setPen(QPen(theme.ink, 1.5));
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(pointer_->position + 4 * arm, pointer_->position + 14 * arm);
        }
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
    const bool roomy = plotSide(size()) >= 400 * currentTheme().scale; // then a pane needs no finer type
    live_.setPage({size(), devicePixelRatioF(),
                   paneTheme(currentTheme(), roomy ? 1 : static_cast<int>(session_.scene().panes().size()))});
}

Pointer PlotWidget::pointerAt(QPointF position, bool other, bool snaps) const {
    const int otherLabel = choice_.label() == 0 ? 1 : 0;
    return {position,
            live_.viewport(),
            &live_.plot(),
            {},
            other ? otherLabel : choice_.label(),
            other,
            snaps ? 0.5 * gridStep(live_.viewport(), live_.theme()) : Vec2{}};
}

Pointer PlotWidget::pointerOf(const QMouseEvent& event) const {
    return pointerAt(event.position(), event.buttons().testFlag(Qt::RightButton),
                     event.modifiers().testFlag(Qt::ShiftModifier));
}

Drag PlotWidget::handleDrag(int handle) {
    const QString edit = presenterOf(*live_.showing().frame).pictures.handleEdit(live_.showing(), handle);
    return [this, handle, description = edit.isEmpty() ? tr("Move the starting line") : edit,
            showing = live_.showing(),
            handles = live_.layer()->overlay.handles](const Pointer& pointer) mutable {
        handles.at(handle) = pointer.viewport.toModel(pointer.position);
        session_.document().continueGesture(description, [&](Scene& scene) {
            scene.setPanes(scene.panes(), pane_);
            const Scene& grasped = showing.frame->scene;
            if (scene.model.kind == grasped.model.kind && scene.data.columns == grasped.data.columns &&
                scene.data.target == grasped.data.target) {
                presenterOf(scene.model).pictures.moveHandle(scene, showing, handles, handle);
            }
        });
    };
}

void PlotWidget::press(bool pans) {
    pointer_->under = live_.plot().subjectAt(pointer_->position);
    session_.hover({});
    session_.document().endGesture();
    session_.player().setDragging(true);
    live_.holdPlane(true);
    update(); // without the readout
    const std::optional<int> handle = live_.plot().handleAt(pointer_->position);
    if (pans) {
        drag_ = panDrag(session_, *pointer_);
    } else if (handle && !pointer_->other && live_.showing().frame->model) {
        drag_ = handleDrag(*handle);
    } else {
        drag_ = choice_.tool().press(session_, *pointer_);
        if (drag_) {
            drag_(*pointer_);
        }
        if (choice_.tool().repeats) {
            repeater_.start();
        }
    }
}

void PlotWidget::moveTo(const Pointer& pointer) {
    pointer_ = pointer;
    if (!drag_) {
        hoverAt(pointer.position);
    } else if (!repeater_.isActive()) {
        drag_(pointer);
    }
    if (!drag_ || byKeyboard_ || choice_.tool().brushRadius > 0) { // otherwise nothing follows the pointer
        update();
    }
}

void PlotWidget::release() {
    drag_ = nullptr;
    repeater_.stop();
    session_.document().endGesture();
    live_.holdPlane(false);
    session_.player().setDragging(false);
    update();
}

void PlotWidget::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(byKeyboard_, false)) {
        release();
    }
    const bool usable = (event->button() & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton)) != 0;
    if (usable && !drag_ && live_.viewport().area().contains(event->position())) {
        pointer_ = pointerOf(*event);
        press(event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void PlotWidget::mouseMoveEvent(QMouseEvent* event) {
    if (!byKeyboard_) {
        moveTo(pointerOf(*event));
    }
}

void PlotWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        release();
        hoverAt(event->position());
    }
}

void PlotWidget::toggleKeyboardPointer() {
    release();
    byKeyboard_ = !byKeyboard_;
    pointer_.reset();
    if (byKeyboard_) {
        setFocus();
        moveTo(pointerAt(live_.viewport().area().center(), false, false));
    }
}

bool PlotWidget::event(QEvent* event) {
    const std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Escape};
    if (byKeyboard_ && event->type() == QEvent::ShortcutOverride &&
        std::ranges::count(keys, static_cast<QKeyEvent*>(event)->key()) > 0) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString term = live_.plot().legendTermAt(help->pos());
        QToolTip::showText(help->globalPos(), glossaryTip(term, session_.scene().model.kind), this);
        return true;
    }
    return QWidget::event(event);
}

void PlotWidget::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left),
                      (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (byKeyboard_ && !way.isNull()) {
        const QPointF to = pointer_->position + (shifted ? 1 : 10) * way;
        moveTo(pointerAt(live_.viewport().area().contains(to) ? to : pointer_->position, false, false));
    } else if (byKeyboard_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        // Enter is a click, except that it holds on to a point or a knob until the next Enter.
        const bool drops = drag_ != nullptr;
        const QPointF at = pointer_->position;
        const bool picksUp = !drops && !shifted && grabsAt(at, live_.plot().subjectAt(at));
        if (!drops) {
            pointer_ = pointerAt(at, shifted, false);
            press(false);
        }
        if (!picksUp) {
            release();
        }
    } else if (byKeyboard_ && key == Qt::Key_Escape) {
        toggleKeyboardPointer();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PlotWidget::focusOutEvent(QFocusEvent* /*event*/) {
    if (byKeyboard_) {
        toggleKeyboardPointer();
    }
}

bool PlotWidget::grabsAt(QPointF position, Subject there) const {
    return live_.plot().handleAt(position) ||
           (choice_.tool().brushRadius == 0 && there.kind == Subject::Kind::Point);
}

void PlotWidget::hoverAt(QPointF position) {
    const Subject there = live_.plot().subjectAt(position);
    session_.hover(there);
    if (grabsAt(position, there)) {
        setCursor(Qt::SizeAllCursor);
    } else {
        setCursor(live_.viewport().area().contains(position) ? choice_.tool().cursor : Qt::ArrowCursor);
    }
}

void PlotWidget::hideEvent(QHideEvent* /*event*/) {
    if (drag_) { // no release will reach it now
        release();
    }
}

void PlotWidget::wheelEvent(QWheelEvent* event) {
    if (!drag_) {
        zoom(session_, live_.viewport(), event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    }
}

void PlotWidget::leaveEvent(QEvent* /*event*/) {
    if (!drag_ && !byKeyboard_) {
        pointer_.reset();
        session_.hover({});
        update();
    }
}

} // namespace halfplane
