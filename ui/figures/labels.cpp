#include "ui/figures/labels.h"

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/clipping.h"
#include "ui/figures/plot/overlay_painter.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

/// From an anchor to its label, in pixels before the theme's scale.
constexpr std::array distances{12.0, 19.0, 32.0};
constexpr int directions = 8;

QRectF grown(const QRectF& rect, double by) {
    return rect.adjusted(-by, -by, by, by);
}

/// What one label should keep clear of, within its reach.
class Surroundings {
public:
    Surroundings(const ModelLayer& layer, std::span<const Marker> markers, const QRectF& reach,
                 const Viewport& viewport, double unit)
        : unit_(unit) {
        std::ranges::copy_if(markers, std::back_inserter(markers_),
                             [&](const Marker& marker) { return reach.contains(marker.centre); });
        const auto add = [&](std::vector<QPolygonF>& pieces, const std::vector<Polyline>& curves) {
            for (const Polyline& curve : curves) {
                std::ranges::move(clipCurve(toDevice(curve, viewport), reach), std::back_inserter(pieces));
            }
        };
        if (layer.field) {
            add(boundary_, layer.field->boundary);
            for (const std::vector<Polyline>& contour : layer.field->contours) {
                add(contours_, contour);
            }
        }
        for (const Overlay::MarkedPoint& marked : layer.overlay.marks) {
            if (marked.mark == Mark::Chosen) {
                chosen_.push_back({viewport.toDevice(layer.frame->modelPosition(marked.point))});
            }
        }
    }

    /// In markers covered.
    double costOf(const QRectF& rect) const {
        const auto crossed = [&](const std::vector<QPolygonF>& curves) {
            return lengthInside(curves, grown(rect, unit_)) > 0 ? 1.0 : 0.0;
        };
        return markersUnder(rect, markers_, 8 * unit_) + markersUnder(rect, chosen_, 14 * unit_) +
               2.5 * crossed(boundary_) + 0.5 * crossed(contours_);
    }

private:
    double unit_;
    std::vector<Marker> markers_;
    std::vector<Marker> chosen_; ///< These have a wide ring.
    std::vector<QPolygonF> boundary_;
    std::vector<QPolygonF> contours_;
};

/// Places around an anchor, the nearest first.
std::vector<QRectF> placesAround(QPointF anchor, QSizeF size, double unit) {
    const auto side = [](double component) { return std::clamp(1.5 * component, -1.0, 1.0) / 2; };
    std::vector<QRectF> places;
    for (const double distance : distances) {
        for (int direction = 0; direction < directions; ++direction) {
            const double angle = (direction - 1) * 2 * std::numbers::pi / directions;
            const QPointF way(std::cos(angle), std::sin(angle));
            places.emplace_back(QPointF(), size)
                .moveCenter(anchor + distance * unit * way +
                            QPointF(side(way.x()) * size.width(), side(way.y()) * size.height()));
        }
    }
    return places;
}

/// The label of a marked point gets a line to it if it had to stand off, since it may be nearer to another.
void paintLeader(QPainter& painter, const ModelLayer& layer, const Overlay::Label& label, const QRectF& place,
                 const Viewport& viewport, const Theme& theme) {
    const QPointF anchor = viewport.toDevice(label.anchor);
    const QLineF gap(anchor, {std::clamp(anchor.x(), place.left(), place.right()),
                              std::clamp(anchor.y(), place.top(), place.bottom())});
    const auto isAnchor = [&](const Overlay::MarkedPoint& marked) {
        return layer.frame->modelPosition(marked.point) == label.anchor;
    };
    if (gap.length() > 20 * theme.scale && std::ranges::any_of(layer.overlay.marks, isAnchor)) {
        painter.setPen(QPen(theme.ink, theme.scale));
        painter.drawLine(gap.pointAt(8 * theme.scale / gap.length()), gap.p2());
    }
}

} // namespace

void paintLabels(QPainter& painter, const ModelLayer& layer, std::span<const Marker> markers,
                 const QRectF& taken, const Viewport& viewport, const Theme& theme) {
    const double unit = theme.scale;
    std::vector<QRectF> placed{taken};
    for (const Overlay::Label& label : layer.overlay.labels) {
        const QPointF anchor = viewport.toDevice(label.anchor);
        const FormulaBox box(label.text, 15 * unit);
        const QSizeF size(box.width() + 6 * unit, box.height() + 4 * unit);
        const QRectF reach =
            grown({anchor, anchor}, size.width() + size.height() + 1.5 * distances.back() * unit);
        const Surroundings surroundings(layer, markers, reach, viewport, unit);

        QRectF best;
        double least = std::numeric_limits<double>::infinity();
        double remoteness = 0;
        for (const QRectF& rect : placesAround(anchor, size, unit)) {
            remoteness += 0.06;
            const auto clashes =
                std::ranges::count_if(placed, [&](const QRectF& other) { return other.intersects(rect); });
            const double cost = surroundings.costOf(rect) + remoteness + 1e6 * static_cast<double>(clashes);
            if (viewport.area().contains(rect) && cost < least) {
                least = cost;
                best = rect;
            }
        }
        if (!best.isNull()) {
            placed.push_back(best);
            paintLeader(painter, layer, label, best, viewport, theme);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme.paper, 0.55));
            painter.drawRoundedRect(best, 4 * unit, 4 * unit);
            box.paint(painter, best.topLeft() + QPointF(3, 2) * unit,
                      label.colour.isValid() ? label.colour : theme.ink);
        }
    }
}

} // namespace halfplane
