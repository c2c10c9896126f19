#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

/// Geometry is clipped before it is painted: an SVG ignores the painter's clip, and dashing a line that a
/// zoom has made a billion pixels long would never end.
namespace halfplane {

std::optional<QLineF> clipSegment(const QLineF& segment, const QRectF& area);

/// The pieces of an open curve that lie inside.
std::vector<QPolygonF> clipCurve(const QPolygonF& curve, const QRectF& area);

double lengthInside(const std::vector<QPolygonF>& curves, const QRectF& area);

QPolygonF clipPolygon(QPolygonF polygon, const QRectF& area);

} // namespace halfplane
