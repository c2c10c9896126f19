#include "ui/figures/diagram_wire.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <limits>

namespace halfplane {
namespace {

constexpr double bend = 0.4; ///< How far across a curve's control points lie from its ends.

} // namespace

QPointF DiagramWire::at(double share) const {
    if (!curved) {
        return ends.pointAt(share);
    }
    // The cubic Bézier curve through (0, 0), (bend, 0), (1 − bend, 1) and (1, 1).
    const double rest = 1 - share;
    const double across = 3 * rest * share * (rest * bend + share * (1 - bend)) + share * share * share;
    return ends.p1() + QPointF(ends.dx() * across, ends.dy() * share * share * (3 - 2 * share));
}

double DiagramWire::distanceTo(QPointF position) const {
    const int pieces = curved ? 12 : 1;
    double least = std::numeric_limits<double>::infinity();
    for (int index = 0; index < pieces; ++index) {
        const QLineF piece(at(1.0 * index / pieces), at((index + 1.0) / pieces));
        const QPointF along = piece.p2() - piece.p1();
        const double share =
            QPointF::dotProduct(position - piece.p1(), along) / QPointF::dotProduct(along, along);
        least = std::min(least, QLineF(piece.pointAt(std::clamp(share, 0.0, 1.0)), position).length());
    }
    return least;
}

void DiagramWire::paint(QPainter& painter, const Theme& theme) const {
    QPainterPath path(ends.p1());
    if (curved) {
        const QPointF pull(bend * ends.dx(), 0);
        path.cubicTo(ends.p1() + pull, ends.p2() - pull, ends.p2());
    } else {
        path.lineTo(ends.p2());
    }
    const auto stroke = [&](const QColor& ink, double pixels) {
        painter.strokePath(path, QPen(ink, pixels * theme.scale, Qt::SolidLine, Qt::FlatCap));
    };
    const double width = 0.6 + (curved ? 5.5 : 4) * strength * thinning;
    if (lit) {
        stroke(theme.lit, width + 8);
    } else if (edge.glow > 0.3 && !faded) {
        stroke(withAlpha(theme.accent, 0.28 * edge.glow * thinning), width + 7 * thinning);
    }
    const QColor colour = theme.tint(weightless ? theme.softInk : signColour(edge.weight, theme),
                                     (0.6 + 0.4 * strength) * std::sqrt(thinning));
    stroke(withAlpha(colour, faded ? 0.15 : 1), width);
    if (std::abs(edge.flow) > 0.05 && !faded) {
        const double reach = (2 + (curved ? 5 : 3.5) * std::abs(edge.flow) * thinning) * theme.scale;
        const QPointF place = at(curved ? 0.5 : 0.62);
        const QLineF way(at(0.49), at(0.51));
        const QPointF ahead = (way.p2() - way.p1()) * std::copysign(reach / way.length(), edge.flow);
        const QPointF aside = 0.8 * QPointF(ahead.y(), -ahead.x());
        painter.setPen(QPen(theme.paper, 0.7 * theme.scale));
        painter.setBrush(theme.accent);
        painter.drawPolygon(QPolygonF({place + ahead, place - ahead + aside, place - ahead - aside}));
    }
}

QColor signColour(double value, const Theme& theme) {
    return value < 0 ? theme.negative() : theme.positive();
}

} // namespace halfplane
