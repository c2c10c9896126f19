#include "ui/figures/labels.h"

#include "ui/figures/clipping.h"
#include "ui/figures/plot/overlay_painter.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

/// From an anchor to its label, in pixels before the theme's scale.
constexpr std::array distances{12.0, 19.0, 32.0, 50.0};
constexpr int directions = 16;

QRectF grown(const QRectF& rect, double by) {
    return rect.adjusted(-by, -by, by, by);
}

/// The shortest line from a place to a rectangle.
QLineF gapBetween(QPointF place, const QRectF& rect) {
    return {
        place,
        {std::clamp(place.x(), rect.left(), rect.right()), std::clamp(place.y(), rect.top(), rect.bottom())}};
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
        add(contours_, layer.curves);
        for (const Overlay::MarkedPoint& marked : layer.overlay.marks) {
            if (marked.mark == Mark::Chosen) {
                chosen_.push_back({viewport.toDevice(layer.placeOf(marked.point))});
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

    /// Whether a label here could be taken for that of another point than the one at `anchor`.
    bool misleads(const QRectF& rect, QPointF anchor) const {
        const double own = gapBetween(anchor, rect).length();
        return std::ranges::any_of(markers_, [&](const Marker& other) {
            return isOther(other, anchor) && gapBetween(other.centre, rect).length() < own + 5 * unit_;
        });
    }

    /// The further cost for the label of a point, which must be plainly that point's.
    double doubtOf(const QRectF& rect, QPointF anchor) const {
        const QLineF leader = gapBetween(anchor, rect);
        const auto grazed = [&](const Marker& other) {
            const QPointF way = leader.p2() - anchor;
            const double along =
                QPointF::dotProduct(other.centre - anchor, way) / QPointF::dotProduct(way, way);
            return isOther(other, anchor) && along > 0 &&
                   QLineF(leader.pointAt(std::min(along, 1.0)), other.centre).length() < 9 * unit_;
        };
        const double mistaken = leader.length() < 18 * unit_ ? 8 : 3; // so short a leader is easily missed
        return (crossesBoundary(leader) ? 3 : 0) + (misleads(rect, anchor) ? mistaken : 0) +
               (std::ranges::any_of(markers_, grazed) ? 5 : 0);
    }

private:
    bool crossesBoundary(const QLineF& line) const {
        const auto crosses = [&](QPointF from, QPointF to) {
            return line.intersects({from, to}) == QLineF::BoundedIntersection;
        };
        return std::ranges::any_of(boundary_, [&](const QPolygonF& curve) {
            return std::ranges::adjacent_find(curve, crosses) != curve.end();
        });
    }

    /// Points in one place share their labels.
    bool isOther(const Marker& marker, QPointF anchor) const {
        return QLineF(marker.centre, anchor).length() > unit_;
    }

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
            const double angle = (direction - 2) * 2 * std::numbers::pi / directions;
            const QPointF way(std::cos(angle), std::sin(angle));
            places.emplace_back(QPointF(), size)
                .moveCenter(anchor + distance * unit * way +
                            QPointF(side(way.x()) * size.width(), side(way.y()) * size.height()));
        }
    }
    return places;
}

bool isOfAPoint(const Overlay::Label& label, const ModelLayer& layer) {
    const int count = layer.frame ? static_cast<int>(layer.frame->scene.data.points.size()) : 0;
    for (int point = 0; point < count; ++point) {
        if (layer.placeOf(point) == label.anchor) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<PlacedLabel> placeLabels(const ModelLayer& layer, std::span<const Marker> markers,
                                     const QRectF& taken, const Viewport& viewport, const Theme& theme) {
    const double unit = theme.scale;
    std::vector<PlacedLabel> placed;
    for (const Overlay::Label& label : layer.overlay.labels) {
        const QPointF anchor = viewport.toDevice(label.anchor);
        const bool ofPoint = isOfAPoint(label, layer);
        if (ofPoint && !viewport.area().contains(anchor)) {
            continue;
        }
        PlacedLabel best{{label.text, 15 * unit}, label.colour.isValid() ? label.colour : theme.ink, anchor};
        const QSizeF size(best.text.width() + 6 * unit, best.text.height() + 4 * unit);
        const QRectF reach =
            grown({anchor, anchor}, size.width() + size.height() + 2 * distances.back() * unit);
        const Surroundings surroundings(layer, markers, reach, viewport, unit);

        double least = std::numeric_limits<double>::infinity();
        double remoteness = 0;
        for (const QRectF& rect : placesAround(anchor, size, unit)) {
            remoteness += 0.03;
            if (remoteness >= least || !viewport.area().contains(rect)) {
                continue;
            }
            const auto clashes = [&](const PlacedLabel& other) {
                return other.rect.intersects(rect) || (other.leader && clipSegment(*other.leader, rect)) ||
                       (ofPoint && clipSegment(gapBetween(anchor, rect), other.rect));
            };
            const double cost =
                surroundings.costOf(rect) + remoteness + (ofPoint ? surroundings.doubtOf(rect, anchor) : 0) +
                1e6 * static_cast<double>(std::ranges::count_if(placed, clashes) + taken.intersects(rect));
            if (cost < least) {
                least = cost;
                best.rect = rect;
            }
        }
        if (best.rect.isNull()) {
            continue;
        }
        if (const QLineF gap = gapBetween(anchor, best.rect);
            ofPoint && (gap.length() > 15 * unit || surroundings.misleads(best.rect, anchor))) {
            best.leader = QLineF(gap.pointAt(5 * unit / gap.length()), gap.p2());
        }
        placed.push_back(best);
    }
    return placed;
}

void paintLabels(QPainter& painter, const ModelLayer& layer, std::span<const Marker> markers,
                 const QRectF& taken, const Viewport& viewport, const Theme& theme) {
    const double unit = theme.scale;
    for (const PlacedLabel& label : placeLabels(layer, markers, taken, viewport, theme)) {
        if (label.leader) {
            painter.setPen(QPen(theme.ink, unit));
            painter.drawLine(*label.leader);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.paper, 0.55));
        painter.drawRoundedRect(label.rect, 4 * unit, 4 * unit);
        label.text.paint(painter, label.rect.topLeft() + QPointF(3, 2) * unit, label.colour);
    }
}

} // namespace halfplane
