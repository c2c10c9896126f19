#include "ui/raster/tile.h"

#include <QPaintEngine>
#include <QPainter>

namespace halfplane {

// Smoothed edges let the paper show through. Whole pixels meet exactly, and are several times as quick. A
// vector file's viewer will smooth regardless, so there each tile has a rim of its own colour.
void fillTile(QPainter& painter, const QPolygonF& corners, const QColor& colour) {
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const bool smooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, smooth && !raster);
    painter.setPen(raster ? QPen(Qt::NoPen) : QPen(colour, 1, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.setBrush(colour);
    painter.drawPolygon(corners);
    painter.setRenderHint(QPainter::Antialiasing, smooth);
}

} // namespace halfplane
