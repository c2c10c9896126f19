#include "ui/raster/long_curve.h"

#include <QPaintEngine>
#include <QPainter>

namespace halfplane {

// Qt fills an outline in bands of rows, and walks all of the outline for each band, so short pieces cost less
// than the whole. Each runs a pixel into the next to leave no seam, which only opaque ink hides.
void drawLongCurve(QPainter& painter, const QPolygonF& curve) {
    constexpr double pieceLength = 50;
    const QPen given = painter.pen();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || !given.brush().isOpaque() ||
        painter.opacity() < 1) {
        painter.drawPolyline(curve);
        return;
    }
    QPen pen = given;
    QPolygonF piece{curve.first()};
    double travelled = 0;
    double pieceStart = 0;
    for (qsizetype corner = 1; corner < curve.size(); ++corner) {
        const QLineF side(curve[corner - 1], curve[corner]);
        const double length = side.length();
        if (travelled - pieceStart > pieceLength && length > 1) {
            painter.drawPolyline(piece << side.pointAt(1 / length));
            piece = {side.p1()};
            pieceStart = travelled;
            if (!pen.dashPattern().isEmpty()) {
                pen.setDashOffset(travelled / pen.widthF());
                painter.setPen(pen);
            }
        }
        piece << side.p2();
        travelled += length;
    }
    painter.drawPolyline(piece);
    painter.setPen(given);
}

} // namespace halfplane
