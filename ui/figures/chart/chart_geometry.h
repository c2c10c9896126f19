#pragma once

#include <QPolygonF>
#include <QRectF>
#include <QStringList>

#include <optional>
#include <vector>

class QFontMetricsF;

/// Curves and legends in a chart's pixels.
namespace halfplane {

/// Keeps the ends, and the highest and lowest point of every two pixels' width, so that no spike is lost.
QPolygonF thinned(const QPolygonF& points);

double widestOf(const QStringList& texts, const QFontMetricsF& metrics);

/// Whether the curves zigzag so closely, anywhere along the plot, that dashes would run together.
bool blots(const std::vector<QPolygonF>& curves, const QRectF& plot, double unit);

/// The place along the edges of the plot that hides least of the curves.
QRectF clearestPlace(QSizeF size, const QRectF& plot, const std::vector<QPolygonF>& curves);

/// From (0, 0): one under the other, or side by side if the plot is low and wide.
std::vector<QRectF> legendRows(const QStringList& names, const QRectF& plot, const QFontMetricsF& metrics);

/// Where a curve that runs from left to right passes `x`.
std::optional<QPointF> crossing(const std::vector<QPolygonF>& pieces, double x);

} // namespace halfplane
