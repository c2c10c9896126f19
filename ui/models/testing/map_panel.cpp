#include "ui/models/testing/map_panel.h"

#include "ui/models/registry.h"
#include "ui/models/shown_model.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace halfplane {
namespace {

/// In columns and rows; null for any key but an arrow.
QPoint directionOf(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down)};
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

MapPanel::MapPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), progress_(plainLabel({}, "soft")),
      button_(plainButton({}, "remedy")) {
    setAccessibleName(tr("Accuracy map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(progress_, 1);
    row->addWidget(button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addStretch();
    column->addLayout(row);
    connect(button_, &QPushButton::clicked, this, &MapPanel::toggle);
    connect(&session.player(), &Player::frameChanged, this, &MapPanel::followFrame);
}

MapFigure MapPanel::figure() const {
    return {*map_, frame_, {QSizeF(width(), button_->y()), devicePixelRatioF(), currentTheme()}, pointed_};
}

void MapPanel::followFrame() {
    const FramePtr previous = std::exchange(frame_, session_.player().frame());
    if (previous && previous->problem == frame_->problem) {
        return; // another step of the same run
    }
    const Presenter& presenter = presenterOf(*frame_);
    const std::optional<OptionGrid> grid =
        frame_->answer == Answer::Inside ? std::nullopt : presenter.words.optionGrid(*frame_);
    if (!grid || !map_ || !map_->holdsFor(*frame_, *grid)) {
        job_.cancel();
        filling_ = false;
        pointed_.reset();
        map_ = grid ? std::optional(AccuracyMap(*frame_, presenter.kind, *grid)) : std::nullopt;
    }
    // Edits made while the map is out of sight cost no training until it is looked at again.
    if (isVisible()) {
        fillNextCell();
    }
}

void MapPanel::toggle() {
    wanted_ = !wanted_;
    job_.cancel();
    filling_ = false;
    fillNextCell();
}

void MapPanel::fillNextCell() {
    if (wanted_ && !filling_ && map_ && map_->hasWorkLeft()) {
        filling_ = true;
        job_.start([map = *map_](const std::stop_token& stop) { return map.scoreNextCell(stop); },
                   [this](const std::optional<ValidationScore>& score) {
                       map_->add(*score);
                       filling_ = false;
                       fillNextCell();
                   });
    }
    showProgress();
}

void MapPanel::showProgress() {
    const bool possible = map_ && map_->possible();
    const bool workLeft = possible && map_->hasWorkLeft();
    button_->setEnabled(workLeft);
    if (wanted_ && workLeft) {
        button_->setText(tr("Cancel"));
    } else {
        button_->setText(workLeft && map_->scored() > 0 ? tr("Continue") : tr("Fill the map"));
    }
    if (workLeft) {
        progress_->setText(tr("%1 of %2 cells").arg(map_->scored()).arg(map_->grid().size()));
    } else {
        progress_->setText(possible ? tr("Click a cell to use its values.") : QString());
    }
    update();
}

void MapPanel::pointAt(std::optional<int> cell) {
    pointed_ = cell;
    setCursor(cell ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(cell ? map_->reading(*cell) : QString());
    update();
}

void MapPanel::usePointedCell() {
    if (!pointed_) {
        return;
    }
    setShownOptions(session_, tr("Use %1").arg(map_->valuesText(*pointed_)), map_->grid().at(*pointed_));
}

bool MapPanel::event(QEvent* event) {
    // With the focus, the arrows move over the map instead of stepping the run.
    if (event->type() == QEvent::ShortcutOverride && hasFocus()) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        event->setAccepted(!directionOf(key).isNull() || isEnter(key));
        return true;
    }
    if (event->type() == QEvent::FocusIn && map_ && map_->possible()) {
        pointAt(map_->bestCell().value_or(0));
    } else if (event->type() == QEvent::FocusOut) {
        pointAt({});
    }
    return QWidget::event(event);
}

void MapPanel::paintEvent(QPaintEvent* /*event*/) {
    if (map_) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        figure().paint(painter);
    }
}

void MapPanel::showEvent(QShowEvent* /*event*/) {
    followFrame();
    fillNextCell();
}

void MapPanel::mouseMoveEvent(QMouseEvent* event) {
    pointAt(map_ ? figure().cellAt(event->position()) : std::nullopt);
}

void MapPanel::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton) {
        usePointedCell();
    }
}

void MapPanel::keyPressEvent(QKeyEvent* event) {
    const QPoint direction = directionOf(*event);
    if (isEnter(*event)) {
        usePointedCell();
    } else if (!direction.isNull() && map_ && map_->possible()) {
        const int rows = map_->grid().rows();
        const int cell = pointed_.value_or(0);
        pointAt(std::clamp(cell / rows + direction.x(), 0, map_->grid().columns() - 1) * rows +
                std::clamp(cell % rows + direction.y(), 0, rows - 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MapPanel::leaveEvent(QEvent* /*event*/) {
    pointAt({});
}

} // namespace halfplane
