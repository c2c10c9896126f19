#include "ui/figures/clipping.h"

#include <array>
#include <cmath>

namespace halfplane {
namespace {

/// One side of a rectangle, as the half-plane normal · p ≥ offset.
struct Side {
    QPointF normal;
    double offset = 0;

    double depth(QPointF p) const { return QPointF::dotProduct(normal, p) - offset; }
    /// Measured from the end that is inside, which is the accurate one when the other is very far away.
    QPointF crossing(QPointF inside, QPointF outside) const {
        return inside + (outside - inside) * (depth(inside) / (depth(inside) - depth(outside)));
    }
};

std::array<Side, 4> sidesOf(const QRectF& area) {
    return {
        {{{1, 0}, area.left()}, {{-1, 0}, -area.right()}, {{0, 1}, area.top()}, {{0, -1}, -area.bottom()}}};
}

} // namespace

std::optional<QLineF> clipSegment(const QLineF& segment, const QRectF& area) {
    QPointF from = segment.p1();
    QPointF to = segment.p2();
    if (!std::isfinite(segment.dx() + segment.dy())) {
        return std::nullopt;
    }
    for (const Side& side : sidesOf(area)) {
        const bool fromOutside = side.depth(from) < 0;
        const bool toOutside = side.depth(to) < 0;
        if (fromOutside && toOutside) {
            return std::nullopt;
        }
        if (fromOutside) {
            from = side.crossing(to, from);
        } else if (toOutside) {
            to = side.crossing(from, to);
        }
    }
    return QLineF(from, to);
}

std::vector<QPolygonF> clipCurve(const QPolygonF& curve, const QRectF& area) {
    std::vector<QPolygonF> pieces;
    for (qsizetype corner = 1; corner < curve.size(); ++corner) {
        if (const std::optional<QLineF> part = clipSegment({curve[corner - 1], curve[corner]}, area)) {
            if (pieces.empty() || pieces.back().last() != part->p1()) {
                pieces.emplace_back() << part->p1();
            }
            pieces.back() << part->p2();
        }
    }
    return pieces;
}

double lengthInside(const std::vector<QPolygonF>& curves, const QRectF& area) {
    double length = 0;
    for (const QPolygonF& curve : curves) {
        for (qsizetype i = 1; i < curve.size(); ++i) {
            length += clipSegment({curve[i - 1], curve[i]}, area).value_or(QLineF()).length();
        }
    }
    return length;
}

QPolygonF clipPolygon(QPolygonF polygon, const QRectF& area) {
    for (const Side& side : sidesOf(area)) {
        QPolygonF kept;
        for (qsizetype corner = 0; corner < polygon.size(); ++corner) {
            const QPointF from = polygon[corner];
            const QPointF to = polygon[(corner + 1) % polygon.size()];
            if (side.depth(from) >= 0) {
                kept << from;
                if (side.depth(to) < 0) {
                    kept << side.crossing(from, to);
                }
            } else if (side.depth(to) >= 0) {
                kept << side.crossing(to, from);
            }
        }
        polygon = kept;
    }
    return polygon;
}

} // namespace halfplane
