#include "ui/figures/plot/plot.h"

#include "ui/figures/labels.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/overlay_painter.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

namespace halfplane {
namespace {

constexpr double dimmedOpacity = 0.45;

/// In a crowd, most markers are wholly covered. This tells which of them are the first in their cell.
class Occupancy {
public:
    Occupancy(const QRectF& area, double cell)
        : area_(area), cell_(cell), columns_(static_cast<std::size_t>(area.width() / cell) + 1),
          taken_(columns_ * (static_cast<std::size_t>(area.height() / cell) + 1)) {}

    /// False outside the area, and for a cell that is already taken.
    bool take(QPointF position) {
        if (!area_.contains(position)) {
            return false;
        }
        const QPointF offset = (position - area_.topLeft()) / cell_;
        auto cell =
            taken_[static_cast<std::size_t>(offset.y()) * columns_ + static_cast<std::size_t>(offset.x())];
        const bool wasFree = !cell;
        cell = true;
        return wasFree;
    }

private:
    QRectF area_;
    double cell_;
    std::size_t columns_;
    std::vector<bool> taken_;
};

constexpr qsizetype crowd = 5000;

std::vector<Marker> visibleMarkers(const Dataset& data, const Viewport& viewport, double radius) {
    const QList<Row>& points = data.points;
    const Axes axes = data.axes();
    std::optional<Occupancy> occupancy;
    if (points.size() > crowd) {
        occupancy.emplace(viewport.area(), 1.5 * radius);
    }
    std::vector<Marker> markers;
    for (const Row& point : std::views::reverse(points)) { // the later points lie on top
        const QPointF centre = viewport.dataToDevice(axes.placeOf(point));
        if (occupancy ? occupancy->take(centre) : viewport.area().contains(centre)) {
            markers.push_back({centre, point.label, point.heldOut});
        }
    }
    std::ranges::reverse(markers);
    return markers;
}

double distanceBetween(QPointF position, const QLineF& line) {
    const QPointF offset = position - line.p1();
    return std::abs(offset.x() * line.dy() - offset.y() * line.dx()) / line.length();
}

} // namespace

Plot::Plot(Contents contents) : contents_(std::move(contents)) {
    // Markers shrink in a small pane, as they do in a crowd.
    const QRectF& area = contents_.viewport.area();
    const double unit = contents_.theme.scale;
    const double roominess = std::clamp(std::sqrt(area.width() * area.height()) / (520 * unit), 0.6, 1.1);
    radius_ = markerRadius(contents_.scene.data.points.size()) * unit * roominess;
    if (contents_.model && contents_.model->viewport.scaling() != contents_.viewport.scaling()) {
        contents_.model = nullptr; // it lies in another space
    }
}

QPointF Plot::centreOf(int point) const {
    const Dataset& data = contents_.scene.data;
    return contents_.viewport.dataToDevice(data.axes().placeOf(data.points[point]));
}

std::vector<QPointF> Plot::centres() const {
    const std::vector<Vec2> places = contents_.scene.data.places();
    std::vector<QPointF> all(places.size());
    std::ranges::transform(places, all.begin(),
                           [&](Vec2 place) { return contents_.viewport.dataToDevice(place); });
    return all;
}

bool Plot::hasRoomFor(const Legend::Entries& entries) const {
    const Dataset& data = contents_.scene.data;
    const std::vector<Marker> markers = halfplane::visibleMarkers(data, contents_.viewport, radius_);
    return !Legend::inCorner(data, entries, markers, {}, contents_.viewport.area(), contents_.theme)
                .inTheWay();
}

void Plot::paint(QPainter& painter) const {
    const auto& [scene, viewport, theme, model, dimmed, withLegend, legendStrip] = contents_;
    const double modelOpacity = dimmed ? dimmedOpacity : 1;
    std::vector<Marker> markers = halfplane::visibleMarkers(scene.data, viewport, radius_);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(viewport.area(), Qt::IntersectClip);
    if (model) {
        painter.setOpacity(modelOpacity);
        paintRegionsOf(painter, *model, viewport);
        painter.setOpacity(1);
    }
    paintGrid(painter, viewport, theme);
    if (model) {
        painter.setOpacity(modelOpacity);
        paintCurvesOf(painter, *model, viewport, theme);
        paintMarks(painter, true);
        painter.setOpacity(1);
    }
    paintMarkers(painter, markers, radius_, theme);

    static const Overlay nothing;
    const Overlay& overlay = model ? model->overlay : nothing;
    if (model) {
        painter.setOpacity(modelOpacity);
        paintMarks(painter, false);
        paintArrowsOf(painter, overlay, viewport, theme);
        painter.setOpacity(1);
    }
    std::vector<Marker> arrows;
    for (const QPointF place : placesOnArrows(overlay, viewport)) {
        arrows.push_back({place});
    }
    QRectF legendRect;
    if (withLegend && legendStrip.isEmpty()) {
        const Legend legend =
            Legend::inCorner(scene.data, overlay.legend, markers, arrows, viewport.area(), theme);
        legend.paint(painter);
        legendRect = legend.rect();
    }
    if (model) {
        markers.insert(markers.end(), arrows.begin(), arrows.end());
        paintLabels(painter, *model, markers, legendRect, viewport, theme);
        paintHandles(painter);
    }
    painter.restore();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, viewport, scene.data, overlay.axisTitles, theme);
    if (withLegend && !legendStrip.isEmpty()) {
        Legend::inStrip(scene.data, overlay.legend, legendStrip, theme).paint(painter);
    }
    painter.restore();
}

void Plot::paintMarks(QPainter& painter, bool chosen) const {
    // A mark follows a point that is being dragged, unless the points have been renumbered since.
    const QList<Row>& trained = contents_.model->frame->scene.data.points;
    const QList<Row>& present = contents_.scene.data.points;
    const QList<Row>& points = present.size() == trained.size() ? present : trained;
    const Viewport& viewport = contents_.viewport;
    const Axes axes = contents_.scene.data.axes();

    for (const Mark mark : {Mark::Chosen, Mark::Box, Mark::Ring, Mark::Mistake}) {
        if ((mark == Mark::Chosen) != chosen) {
            continue;
        }
        std::vector<QPointF> centres;
        Occupancy occupancy(viewport.area(), points.size() > crowd ? 5 * radius_ : 1);
        for (const Overlay::MarkedPoint& marked : contents_.model->overlay.marks) {
            if (marked.mark == mark) {
                if (const QPointF centre = viewport.dataToDevice(axes.placeOf(points[marked.point]));
                    occupancy.take(centre)) {
                    centres.push_back(centre);
                }
            }
        }
        halfplane::paintMarks(painter, mark, centres, radius_, contents_.theme);
    }
}

void Plot::paintHandles(QPainter& painter) const {
    const Theme& theme = contents_.theme;
    painter.setPen(QPen(theme.ink, 2 * theme.scale));
    painter.setBrush(theme.paper);
    for (const Vec2 handle : contents_.model->overlay.handles) {
        if (const QPointF centre = contents_.viewport.toDevice(handle);
            contents_.viewport.area().contains(centre)) {
            painter.drawEllipse(centre, 6.5 * theme.scale, 6.5 * theme.scale);
        }
    }
}

void Plot::paintLit(QPainter& painter, Subject subject) const {
    const QList<Row>& points = contents_.scene.data.points;
    if (subject.kind != Subject::Kind::Point || subject.index >= points.size()) {
        return;
    }
    const Row& point = points[subject.index];
    if (const QPointF centre = centreOf(subject.index); contents_.viewport.area().contains(centre)) {
        const Theme& theme = contents_.theme;
        const double radius = std::max(radius_, 4 * theme.scale) + theme.scale;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.lit);
        painter.drawEllipse(centre, radius + 9 * theme.scale, radius + 9 * theme.scale);
        paintMarker(painter, centre, point.label, radius, theme, point.heldOut);
    }
}

Subject Plot::subjectAt(QPointF position) const {
    const Viewport& viewport = contents_.viewport;
    if (!viewport.area().contains(position)) {
        return {};
    }
    const QList<Row>& points = contents_.scene.data.points;
    const std::vector<QPointF> all = centres();
    Subject nearest;
    double least = std::pow(radius_ + 3 * contents_.theme.scale, 2);
    for (int index = 0; index < points.size(); ++index) {
        const QPointF offset = all[index] - position;
        if (const double squared = QPointF::dotProduct(offset, offset); squared <= least) {
            least = squared;
            nearest = Subject::point(index);
        }
    }
    if (!nearest && contents_.model) {
        for (const Overlay::Line& line : contents_.model->overlay.lines) {
            const std::optional<QLineF> part = visiblePart(line, viewport);
            if (line.subject && part && distanceBetween(position, *part) < 2.5 * contents_.theme.scale) {
                return line.subject;
            }
        }
    }
    return nearest;
}

std::optional<int> Plot::handleAt(QPointF position) const {
    if (contents_.model) {
        const std::vector<Vec2>& handles = contents_.model->overlay.handles;
        for (int index = 0; index < std::ssize(handles); ++index) {
            if (QLineF(contents_.viewport.toDevice(handles[index]), position).length() <
                10 * contents_.theme.scale) {
                return index;
            }
        }
    }
    return std::nullopt;
}

} // namespace halfplane
