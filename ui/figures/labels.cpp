#include "ui/figures/labels.h"

#include "ui/explain/typesetting/formula_box.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace halfplane {

void paintLabels(QPainter& painter, const std::vector<Overlay::Label>& labels,
                 std::span<const Marker> markers, const QRectF& taken, const Viewport& viewport,
                 const Theme& theme) {
    std::vector<QRectF> placed{taken};
    for (const Overlay::Label& label : labels) {
        const QPointF anchor = viewport.toDevice(label.anchor);
        const FormulaBox box(label.text, 15 * theme.scale);
        const QSizeF size(box.width() + 6 * theme.scale, box.height() + 4 * theme.scale);
        std::vector<Marker> nearby;
        std::ranges::copy_if(markers, std::back_inserter(nearby), [&](const Marker& marker) {
            return (marker.centre - anchor).manhattanLength() < size.width() + 120 * theme.scale;
        });

        QRectF best;
        double least = std::numeric_limits<double>::infinity();
        for (int candidate = 0; candidate < 16; ++candidate) {
            const double angle = (candidate - 1) * std::numbers::pi / 4;
            const double distance = (candidate < 8 ? 14 : 30) * theme.scale;
            const QPointF way(std::cos(angle), std::sin(angle));
            const auto side = [](double component) { return std::clamp(1.5 * component, -1.0, 1.0) / 2; };
            QRectF rect({}, size);
            rect.moveCenter(anchor + distance * way +
                            QPointF(side(way.x()) * size.width(), side(way.y()) * size.height()));
            const auto clashes =
                std::ranges::count_if(placed, [&](const QRectF& other) { return other.intersects(rect); });
            const double cost = markersUnder(rect, nearby, 4 * theme.scale) + 0.06 * candidate +
                                1e6 * static_cast<double>(clashes);
            if (viewport.area().contains(rect) && cost < least) {
                least = cost;
                best = rect;
            }
        }
        if (!best.isNull()) {
            placed.push_back(best);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme.paper, 0.55));
            painter.drawRoundedRect(best, 4 * theme.scale, 4 * theme.scale);
            box.paint(painter, best.topLeft() + QPointF(3, 2) * theme.scale,
                      label.colour.isValid() ? label.colour : theme.ink);
        }
    }
}

} // namespace halfplane
