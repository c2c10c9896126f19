#pragma once

class QColor;
class QPainter;
class QPolygonF;

namespace halfplane {

/// Fills one of many polygons that share their edges, and leaves no seam between them.
void fillTile(QPainter& painter, const QPolygonF& corners, const QColor& colour);

} // namespace halfplane
