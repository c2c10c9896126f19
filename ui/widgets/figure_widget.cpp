#include "ui/widgets/figure_widget.h"

#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

/// Type and lines grow with a large figure, in tenths.
Theme themeFor(QSize size) {
    Theme theme = currentTheme();
    const double room = std::min(size.width() / 530.0, size.height() / 370.0) / theme.scale;
    theme.scale *= std::clamp(std::floor(10 * room) / 10, 1.0, 1.4);
    return theme;
}

} // namespace

FigureWidget::FigureWidget(Session& session, FigureMaker maker, QWidget* parent)
    : QWidget(parent), session_(session), maker_(std::make_shared<FigureMaker>(std::move(maker))) {
    setMouseTracking(true);
    connect(&session.player(), &Player::frameChanged, this, &FigureWidget::refresh);
    connect(&session, &Session::viewChanged, this, &FigureWidget::refresh);
    connect(&session, &Session::hoverChanged, this, &FigureWidget::refresh);
}

void FigureWidget::refresh() {
    if (!isVisible() || size().isEmpty()) {
        return;
    }
    job_.start([maker = maker_, showing = session_.showing(),
                page = Page{size(), devicePixelRatioF(), themeFor(size())}](
                   const std::stop_token& stop) { return (*maker)(showing, page, stop); },
               [this](const std::shared_ptr<const Figure>& made) {
                   figure_ = made;
                   update();
                   emit figureChanged();
               });
}

void FigureWidget::paintEvent(QPaintEvent* /*event*/) {
    if (figure_) {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        figure_->paint(painter);
    }
}

void FigureWidget::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void FigureWidget::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FigureWidget::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
}

void FigureWidget::changeEvent(QEvent* event) {
    if (isThemeChange(*event)) {
        refresh();
    }
}

void FigureWidget::mouseMoveEvent(QMouseEvent* event) {
    const Subject subject = subjectAt(event->position());
    setCursor(subject ? Qt::PointingHandCursor : Qt::ArrowCursor);
    session_.hover(subject);
}

void FigureWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        session_.toggleSelection(subjectAt(event->position()));
    }
}

void FigureWidget::leaveEvent(QEvent* /*event*/) {
    session_.hover({});
}

} // namespace halfplane
