#include "ui/figures/chart/chart_geometry.h"

#include "ui/figures/clipping.h"

#include <QFontMetricsF>

#include <algorithm>

namespace halfplane {

QPolygonF thinned(const QPolygonF& points) {
    QPolygonF kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto last =
            std::find_if(first, points.end(), [first](QPointF point) { return point.x() >= first->x() + 2; });
        const auto [low, high] =
            std::minmax_element(first, last, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        for (const auto point :
             {first == points.begin() ? first : std::min(low, high), std::min(low, high), std::max(low, high),
              last == points.end() ? last - 1 : std::max(low, high)}) {
            if (kept.isEmpty() || kept.last() != *point) {
                kept << *point;
            }
        }
        first = last;
    }
    return kept;
}

double widestOf(const QStringList& texts, const QFontMetricsF& metrics) {
    double widest = 0;
    for (const QString& text : texts) {
        widest = std::max(widest, metrics.horizontalAdvance(text));
    }
    return widest;
}

bool blots(const std::vector<QPolygonF>& curves, const QRectF& plot, double unit) {
    const double width = 24 * unit;
    for (QRectF strip(plot.topLeft(), QSizeF(width, plot.height())); strip.left() < plot.right();
         strip.translate(width, 0)) {
        if (lengthInside(curves, strip) > std::max(7 * width, 1.2 * plot.height())) {
            return true;
        }
    }
    return false;
}

QRectF clearestPlace(QSizeF size, const QRectF& plot, const std::vector<QPolygonF>& curves) {
    const QSizeF spare = plot.size() - size - QSizeF(4, 4);
    std::vector<QRectF> places;
    for (const QPointF share : {QPointF(1, 0), {1, 1}, {0, 0}, {0, 1}, {1, 0.5}, {0.5, 0}, {0.5, 1}}) {
        places.emplace_back(
            plot.topLeft() + QPointF(2 + share.x() * spare.width(), 2 + share.y() * spare.height()), size);
    }
    return std::ranges::min(places, {},
                            [&curves](const QRectF& place) { return lengthInside(curves, place); });
}

std::vector<QRectF> legendRows(const QStringList& names, const QRectF& plot, const QFontMetricsF& metrics) {
    const auto count = static_cast<double>(names.size());
    const QSizeF size(2.3 * metrics.height() + widestOf(names, metrics), metrics.height());
    const bool across = count * size.height() > plot.height() / 2 && count * size.width() < plot.width() - 4;
    std::vector<QRectF> rows;
    rows.reserve(names.size());
    for (int index = 0; index < names.size(); ++index) {
        rows.emplace_back(index * (across ? QPointF(size.width(), 0) : QPointF(0, size.height())), size);
    }
    return rows;
}

std::optional<QPointF> crossing(const std::vector<QPolygonF>& pieces, double x) {
    constexpr double slack = 0.01;
    for (const QPolygonF& piece : pieces) {
        const auto next = std::ranges::lower_bound(piece, x - slack, {}, &QPointF::x);
        if (next != piece.end() && next->x() <= x + slack) {
            return *next;
        }
        if (next != piece.end() && next != piece.begin()) {
            const QLineF segment(*(next - 1), *next);
            return segment.pointAt((x - segment.x1()) / segment.dx());
        }
    }
    return std::nullopt;
}

} // namespace halfplane
