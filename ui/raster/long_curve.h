#pragma once

class QPainter;
class QPolygonF;

namespace halfplane {

/// QPainter::drawPolyline for a pen with flat caps, but three times as fast on a raster.
void drawLongCurve(QPainter& painter, const QPolygonF& curve);

} // namespace halfplane
