#include "ui/figures/space3d.h"

#include "ui/explain/number_text.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/markers.h"
#include "ui/figures/plot/overlay_painter.h"
#include "ui/figures/space_ground.h"
#include "ui/figures/space_surface.h"
#include "ui/raster/tile.h"

#include <QPainter>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace halfplane {
namespace {

// Below, the box is the cube from −1 to 1 on each axis.

constexpr double quarterTurn = std::numbers::pi / 2;

struct Segment {
    Vec3 from;
    Vec3 to;
};

/// Edges 4k to 4k + 3 run along axis k.
Segment cubeEdge(int index) {
    const int axis = index / 4;
    Segment edge{};
    edge.from[(axis + 1) % 3] = index % 2 == 0 ? -1 : 1;
    edge.from[(axis + 2) % 3] = index % 4 < 2 ? -1 : 1;
    edge.to = edge.from;
    edge.from[axis] = -1;
    edge.to[axis] = 1;
    return edge;
}

std::optional<Segment> insideCube(const Segment& segment) {
    constexpr double wall = 1 + 1e-9;
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double start = segment.from[axis];
        const double run = segment.to[axis] - start;
        if (run != 0) {
            enter = std::max(enter, (-std::copysign(wall, run) - start) / run);
            leave = std::min(leave, (std::copysign(wall, run) - start) / run);
        } else if (std::abs(start) > wall) {
            return std::nullopt;
        }
    }
    if (enter > leave) {
        return std::nullopt;
    }
    return Segment{between(segment.from, segment.to, enter), between(segment.from, segment.to, leave)};
}

class SpaceFigure : public Figure, public Turnable {
public:
    SpaceFigure(const Space& space, Camera camera, const Showing& showing, const Page& page)
        : axes_(space.axes), theme_(page.theme), flat_(space.flat),
          radius_(std::min(4.0, markerRadius(std::ssize(space.dots))) * theme_.scale),
          hovered_(showing.hovered), selected_(showing.view.selected), camera_(camera) {
        aim(flat_ ? Camera{0, quarterTurn} : camera, addCaption(space.caption, page.size));
        radius_ *= std::clamp(unit_ / (100 * theme_.scale), 0.8, 1.0);
        for (int axis = 0; axis < (flat_ ? 2 : 3); ++axis) {
            addAxis(axis);
        }
        if (space.ground) {
            addGround(space);
        }
        if (space.surface) {
            addSurface(space);
        }
        for (const Space::Curve& curve : space.curves) {
            addCurve(space, curve);
        }
        for (const Space::Bead& bead : space.beads) {
            const QPointF at = beads_.emplace_back(project(space.toCube(bead.position)), bead).first;
            const QPointF aside(beads_.size() % 2 == 1 ? -15 : 6, beads_.size() < 3 ? -18 : 2);
            texts_.emplace_back(FormulaBox(bead.name, 13 * theme_.scale), at + theme_.scale * aside);
        }
        for (const Space::Plane& plane : space.planes) {
            addPlane(plane);
        }
        addDots(space);
    }

    void paint(QPainter& painter) const override {
        painter.save();
        paintBox(painter);
        paintFacets(painter, facets_);
        painter.setPen(QPen(theme_.softInk, theme_.scale));
        painter.drawLines(ticks_);
        paintDots(painter, std::span(dots_).first(dotsBehind_));
        for (const Drawn& plane : planes_) {
            painter.setPen(penOf(plane.stroke));
            painter.setBrush(plane.fill.isValid() ? QBrush(plane.fill) : QBrush());
            painter.drawPolygon(plane.corners);
        }
        paintFacets(painter, nearFacets_);
        if (surface_ && !planes_.empty()) { // the plane's rim shows through
            painter.setPen(QPen(withAlpha(theme_.ink, 0.3), theme_.scale));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(planes_.front().corners);
        }
        for (const Drawn& curve : curves_) {
            painter.setPen(penOf(curve.stroke));
            painter.drawPolyline(curve.corners);
        }
        paintDots(painter, std::span(dots_).subspan(dotsBehind_));
        for (const auto& [at, bead] : beads_) {
            const double radius = (bead.hollow ? 3 : 5) * theme_.scale;
            painter.setPen(QPen(bead.hollow ? bead.colour : theme_.paper, 1.3 * theme_.scale));
            painter.setBrush(bead.hollow ? theme_.paper : bead.colour);
            painter.drawEllipse(at, radius, radius);
        }
        for (const auto& [box, at] : texts_) {
            box.paint(painter, at, theme_.softInk, theme_.accent);
        }
        painter.restore();
    }

    Camera camera() const override { return camera_; }

    Subject subjectAt(QPointF position) const override {
        const auto distance = [position](const Placed& placed) {
            return QLineF(placed.at, position).length();
        };
        const auto nearest = std::ranges::min_element(dots_, {}, distance);
        return nearest != dots_.end() && distance(*nearest) <= 7 * theme_.scale ? nearest->dot.subject
                                                                                : Subject();
    }

private:
    struct Drawn {
        QPolygonF corners;
        Stroke stroke;
        QColor fill;
        QList<QLineF> rules;
    };
    struct Placed {
        Space::Dot dot;
        QPointF at;
        std::pair<bool, double> nearness; ///< In front of the first plane; towards the eye.
        bool hidden = false;
    };

    QPointF project(const Vec3& p) const {
        return centre_ + unit_ * QPointF(dot(p, seen_.right), -dot(p, seen_.up));
    }

    /// Returns the room that is left.
    QRectF addCaption(const Formula& caption, QSizeF size) {
        const FormulaBox box(caption, 12 * theme_.scale, std::max(40.0, size.width() - 8));
        texts_.emplace_back(box, QPointF((size.width() - box.width()) / 2, size.height() - box.height() - 2));
        return {0, 0, size.width(), size.height() - box.height() - 4};
    }

    void aim(Camera camera, const QRectF& room) {
        const double pitch = camera.pitch;
        seen_ = camera.axes();
        // The size does not depend on the yaw, so the cube does not breathe as it spins.
        const QSizeF reach = flat_
                                 ? QSizeF(1, 1)
                                 : QSizeF(std::numbers::sqrt2,
                                          std::numbers::sqrt2 * std::abs(std::sin(pitch)) + std::cos(pitch));
        const QRectF area = room.marginsRemoved(theme_.scale * QMarginsF(40, 10, 14, flat_ ? 30 : 22));
        centre_ = area.center();
        unit_ = std::max(1.0, std::min(area.width() / reach.width(), area.height() / reach.height()) / 2);
    }

    /// Labels the lowest of the edges along an axis, or for an axis that looks upright the leftmost.
    void addAxis(int axis) {
        if (axes_[axis].name.empty()) {
            return;
        }
        const bool upright = axis == (flat_ ? 1 : 2);
        const auto prominence = [&](int index) {
            // Seen from the side, edges tie. Only the near ones run side by side, and not over one another.
            const Vec3 middle = between(cubeEdge(index).from, cubeEdge(index).to, 0.5);
            return (upright ? -dot(middle, seen_.right) : -dot(middle, seen_.up)) +
                   1e-6 * dot(middle, seen_.towards);
        };
        const Segment chosen =
            cubeEdge(std::ranges::max({4 * axis, 4 * axis + 1, 4 * axis + 2, 4 * axis + 3}, {}, prominence));
        const QLineF edge(project(chosen.from), project(chosen.to));
        if (edge.length() < 50 * theme_.scale) {
            return;
        }
        QPointF outwards = QPointF(edge.dy(), -edge.dx()) / edge.length();
        outwards *= QPointF::dotProduct(outwards, edge.center() - centre_) < 0 ? -1 : 1;
        const QPointF along = (edge.p2() - edge.p1()) / edge.length();
        const auto label = [&](const Formula& text, double pixels, double share, double distance) {
            const FormulaBox box(text, pixels * theme_.scale);
            const QPointF half(box.width() / 2, box.height() / 2);
            const auto reach = [half](QPointF way) {
                return std::abs(way.x()) * half.x() + std::abs(way.y()) * half.y();
            };
            // Two axes meet at a corner, so an end's value stands on its own axis's side of the tick.
            const double inwards = flat_ ? 0 : (1 - 2 * share) * (reach(along) + 2 * theme_.scale);
            const QPointF at = edge.pointAt(share) + along * inwards +
                               outwards * (reach(outwards) + distance * theme_.scale) - half;
            texts_.emplace_back(box, QPointF(std::max(0.0, at.x()), at.y()));
        };
        for (const auto& [share, value] :
             {std::pair(0.0, axes_[axis].low), std::pair(1.0, axes_[axis].high)}) {
            const QPointF end = edge.pointAt(share);
            ticks_.emplace_back(end, end + outwards * (flat_ ? 3 : 13) * theme_.scale);
            label(words(axes_[axis].textOf(value)), 11, share, 5);
        }
        label(axes_[axis].name, 14, 0.5, 8);
    }

    bool isHidden(const Vec3& p) const {
        return (ground_ && ground_->hides(p)) || (surface_ && surface_->hides(p));
    }

    bool isBeforePlane(const Space& space, const Vec3& p) const {
        const Space::Plane plane = space.planes.empty() || flat_ ? Space::Plane() : space.planes.front();
        return valueAt(plane, p) * (valueAt(plane, seen_.towards) - valueAt(plane, {})) >= 0;
    }

    void addSurface(const Space& space) {
        const QTransform toPage(unit_, 0, 0, -unit_, centre_.x(), centre_.y());
        for (const SurfaceMesh::Facet& facet : surface_.emplace(space, seen_, theme_).facets()) {
            Drawn drawn{toPage.map(facet.corners), {}, facet.colour};
            for (const QLineF& rule : facet.rules) {
                drawn.rules << toPage.map(rule);
            }
            (isBeforePlane(space, facet.middle) ? nearFacets_ : facets_).push_back(drawn);
        }
    }

    void addGround(const Space& space) {
        for (const auto& [corners, colour] : ground_.emplace(space, seen_.towards).facets()) {
            facets_.push_back({QPolygonF({project(corners[0]), project(corners[1]), project(corners[2]),
                                          project(corners[3])}),
                               {},
                               colour});
        }
    }

    void addCurve(const Space& space, const Space::Curve& curve) {
        bool joined = false;
        for (std::size_t index = 1; index < curve.corners.size(); ++index) {
            const Segment whole{space.toCube(curve.corners[index - 1]), space.toCube(curve.corners[index])};
            const std::optional<Segment> part = insideCube(whole);
            Stroke stroke = curve.stroke;
            if (part && isHidden(between(part->from, part->to, 0.5))) {
                stroke.colour = withAlpha(stroke.colour, 0.35 * stroke.colour.alphaF());
            }
            if (part && (!joined || stroke.colour != curves_.back().stroke.colour)) {
                curves_.push_back({QPolygonF({project(part->from)}), stroke});
            }
            if (part) {
                curves_.back().corners << project(part->to);
            }
            joined = part && part->to == whole.to;
        }
    }

    /// The plane's value at a point of the cube.
    double valueAt(const Space::Plane& plane, Vec3 p) const {
        for (int axis = 0; axis < 3; ++axis) {
            p[axis] = std::lerp(axes_[axis].low, axes_[axis].high, (p[axis] + 1) / 2);
        }
        return dot(plane.normal, p) + plane.offset;
    }

    /// A plane cuts the cube in a convex polygon whose corners lie on the cube's edges.
    void addPlane(const Space::Plane& plane) {
        QPolygonF corners;
        for (int index = 0; index < 12; ++index) {
            const Segment edge = cubeEdge(index);
            const double from = valueAt(plane, edge.from);
            const double to = valueAt(plane, edge.to);
            if ((from < 0) != (to < 0)) {
                corners << project(between(edge.from, edge.to, from / (from - to)));
            }
        }
        if (corners.isEmpty()) {
            return;
        }
        const QPointF middle =
            std::accumulate(corners.begin(), corners.end(), QPointF()) / static_cast<double>(corners.size());
        std::ranges::sort(corners, {}, [middle](QPointF corner) { return QLineF(middle, corner).angle(); });
        planes_.push_back({corners, plane.stroke, plane.fill});
    }

    void addDots(const Space& space) {
        dots_.reserve(space.dots.size());
        for (const Space::Dot& each : space.dots) {
            const Vec3 p = space.toCube(each.position);
            dots_.push_back(
                {each,
                 project(p),
                 {isBeforePlane(space, p), flat_ ? static_cast<double>(dots_.size()) : dot(p, seen_.towards)},
                 isHidden(p)});
        }
        std::ranges::sort(dots_, {}, &Placed::nearness);
        dotsBehind_ =
            surface_ ? 0 : // or the near side of the surface would cover them
                std::ranges::count_if(dots_, [](const Placed& placed) { return !placed.nearness.first; });
    }

    QPen penOf(const Stroke& stroke) const {
        return stroke.colour.isValid() ? QPen(stroke.colour, stroke.width * theme_.scale, stroke.style,
                                              Qt::FlatCap, Qt::RoundJoin)
                                       : QPen(Qt::NoPen);
    }

    /// The three far walls, which make the cube look solid from any side.
    void paintBox(QPainter& painter) const {
        painter.setPen(QPen(theme_.border, theme_.scale));
        for (int axis = flat_ ? 2 : 0; axis < 3; ++axis) {
            QPolygonF wall;
            for (const int index : {0, 1, 3, 2}) {
                const Segment edge = cubeEdge(4 * axis + index);
                wall << project(seen_.towards[axis] > 0 ? edge.from : edge.to);
            }
            painter.setBrush(withAlpha(theme_.ink, 0.012 * (1 + axis)));
            painter.drawPolygon(wall);
        }
    }

    void paintFacets(QPainter& painter, const std::vector<Drawn>& facets) const {
        for (const Drawn& facet : facets) {
            fillTile(painter, facet.corners, facet.fill);
            if (!facet.rules.isEmpty()) {
                painter.setPen(QPen(facet.fill.darker(116), 0.8 * theme_.scale));
                painter.drawLines(facet.rules);
            }
        }
    }

    void paintMarks(QPainter& painter, std::span<const Placed> dots) const {
        std::map<Mark, std::vector<QPointF>> places;
        for (const Placed& placed : dots) {
            if (placed.dot.mark) {
                places[*placed.dot.mark].push_back(placed.at);
            }
        }
        for (const auto& [mark, centres] : places) {
            halfplane::paintMarks(painter, mark, centres, 0.85 * radius_, theme_);
        }
    }

    void paintDots(QPainter& painter, std::span<const Placed> dots) const {
        std::vector<Marker> markers;
        markers.reserve(dots.size());
        for (const Placed& placed : dots) {
            markers.push_back({placed.at, placed.dot.label, placed.dot.hollow, placed.hidden ? 0.45 : 1});
        }
        paintMarkers(painter, markers, radius_, theme_);
        paintMarks(painter, dots);
        const double ring = radius_ + 3.5 * theme_.scale;
        painter.setBrush(Qt::NoBrush);
        for (const auto& [each, at, nearness, hidden] : dots) {
            if (each.subject && (each.subject == hovered_ || each.subject == selected_)) {
                painter.setPen(QPen(theme_.lit, 7 * theme_.scale));
                painter.drawEllipse(at, ring, ring);
            }
            if (each.ring.isValid()) {
                painter.setPen(QPen(each.ring, 1.5 * theme_.scale));
                painter.drawEllipse(at, ring, ring);
            }
        }
    }

    std::array<Space::Axis, 3> axes_;
    Theme theme_;
    bool flat_;
    double radius_;
    Subject hovered_;
    Subject selected_;
    Camera camera_;
    Camera::Axes seen_;
    std::optional<GroundMesh> ground_;
    std::optional<SurfaceMesh> surface_;
    QPointF centre_;
    double unit_ = 1;
    QList<QLineF> ticks_;
    std::vector<Drawn> facets_;
    std::vector<Drawn> nearFacets_; ///< In front of the first plane.
    std::vector<Drawn> curves_;
    std::vector<std::pair<QPointF, Space::Bead>> beads_;
    std::vector<Drawn> planes_;
    std::vector<Placed> dots_;
    std::size_t dotsBehind_ = 0;
    std::vector<std::pair<FormulaBox, QPointF>> texts_;
};

} // namespace

QString Space::Axis::textOf(double value) const {
    const double lengths = std::abs(value) / (high - low);
    return numberText(value, 3 + static_cast<int>(std::log10(std::clamp(lengths, 1.0, 1e12))));
}

Vec3 Space::toCube(Vec3 position) const {
    for (int axis = 0; axis < 3; ++axis) {
        position[axis] = 2 * (position[axis] - axes[axis].low) / (axes[axis].high - axes[axis].low) - 1;
    }
    return position;
}

std::shared_ptr<const Figure> spaceFigure(const Space& space, Camera camera, const Showing& showing,
                                          const Page& page) {
    return std::make_shared<SpaceFigure>(space, camera, showing, page);
}

} // namespace halfplane
