#include "ui/figures/chart/chart_canvas.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>

namespace halfplane {

ChartCanvas::ChartCanvas(const QRectF& plot, const Theme& theme)
    : plot_(plot), theme_(theme), chart_(new QChart) {
    scene_.addItem(chart_);
    chart_->setBackgroundVisible(false);
    chart_->legend()->hide();
}

/// Every axis runs from 0 to 1, since Qt's own logarithmic axis drops a series that holds a zero.
void ChartCanvas::addAxis(const std::vector<ChartScale::Tick>& ticks, Qt::Alignment side) {
    auto* axis = new QCategoryAxis;
    axis->setRange(0, 1);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const ChartScale::Tick& tick : ticks) {
        axis->append(tick.label, tick.share);
    }
    axis->setTruncateLabels(false);
    axis->setLabelsFont(theme_.font(labelSize));
    axis->setLabelsColor(side == Qt::AlignRight ? theme_.warning : theme_.softInk);
    axis->setLinePen(QPen(theme_.border, theme_.scale));
    axis->setGridLinePen(QPen(theme_.grid, theme_.scale));
    axis->setGridLineVisible(side != Qt::AlignRight);
    chart_->addAxis(axis, side);
}

void ChartCanvas::addCurve(const QPolygonF& points, const QPen& pen) {
    auto* line = new QLineSeries;
    const QTransform fromShares(plot_.width(), 0, 0, -plot_.height(), plot_.left(), plot_.bottom());
    line->replace(fromShares.inverted().map(points));
    line->setPen(pen);
    line->setPointsVisible(points.size() == 1);
    line->setMarkerSize(1.5 * pen.widthF());
    chart_->addSeries(line);
    line->attachAxis(chart_->axes(Qt::Horizontal).constFirst());
    line->attachAxis(chart_->axes(Qt::Vertical).constFirst());
}

/// QChart::setPlotArea() leaves the axes behind, so the chart is laid out once and grown by what is missing.
void ChartCanvas::paint(QPainter& painter) {
    chart_->setGeometry(plot_.adjusted(-200, -200, 200, 200));
    chart_->layout()->activate();
    const QRectF got = chart_->plotArea().translated(chart_->pos());
    chart_->setGeometry(
        QRectF(chart_->pos() + plot_.topLeft() - got.topLeft(), chart_->size() + plot_.size() - got.size()));
    chart_->layout()->activate();
    scene_.render(&painter, chart_->geometry(), chart_->geometry());
}

} // namespace halfplane
