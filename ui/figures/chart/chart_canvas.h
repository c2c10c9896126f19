#pragma once

#include "ui/figures/chart/chart_scale.h"
#include "ui/figures/theme.h"

#include <QGraphicsScene>

class QChart;

namespace halfplane {

/// Has Qt Charts draw axes and curves around a plot area that is given to the pixel. Only on the GUI thread.
class ChartCanvas {
public:
    static constexpr double labelSize = 12;

    ChartCanvas(const QRectF& plot, const Theme& theme);

    void addAxis(const std::vector<ChartScale::Tick>& ticks, Qt::Alignment side);
    /// In the painter's coordinates. There must be a horizontal and a vertical axis.
    void addCurve(const QPolygonF& points, const QPen& pen);
    void paint(QPainter& painter);

private:
    QRectF plot_;
    Theme theme_;
    QGraphicsScene scene_;
    QChart* chart_; ///< The scene's.
};

} // namespace halfplane
