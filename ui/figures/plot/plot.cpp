#include "ui/figures/plot/plot.h"

#include "ui/figures/labels.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/overlay_painter.h"

#include <QPainter>

#include <algorithm>
#include <numeric>
#include <tuple>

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

/// A crossed point lies over the others, so that its cross is not taken for theirs, and a near one over a far
/// one.
auto heightOf(std::span<const ProjectedPoint> projected, int point) {
    return std::tuple(projected[point].crossed, projected[point].opacity, point);
}

/// The number line that the points of one input lie on.
void paintLineOfPoints(QPainter& painter, const Viewport& viewport, const Theme& theme) {
    if (const std::optional<QLineF> line = visiblePart({{0, 1}}, viewport)) {
        painter.setPen(QPen(theme.softInk, theme.scale));
        painter.drawLine(*line);
    }
}

/// A target's colours are light in every theme, so what stands on them is drawn dark.
Theme themeForPoints(Theme theme, const Overlay& overlay) {
    if (overlay.shaded.ofValues && theme.ink.lightness() > theme.paper.lightness()) {
        std::swap(theme.ink, theme.paper);
    }
    return theme;
}

} // namespace

Plot::Plot(Contents contents)
    : contents_(std::move(contents)), axes_(contents_.scene.data.axes()), labels_(contents_.scene.data) {
    // Markers shrink in a small pane, as they do in a crowd.
    const QRectF& area = contents_.viewport.area();
    const double unit = contents_.theme.scale;
    const double roominess = std::clamp(std::sqrt(area.width() * area.height()) / (520 * unit), 0.75, 1.1);
    radius_ = markerRadius(contents_.scene.data.points.size()) * unit * roominess;
    if (contents_.model && !sharesSpace(*contents_.model, contents_.scene)) {
        contents_.model = nullptr;
    }
    if (contents_.model && contents_.model->projection) {
        projected_ = contents_.model->projection->pointsOf(contents_.scene);
    }
}

QPointF Plot::centreOf(int point) const {
    return projected_.empty()
               ? contents_.viewport.dataToDevice(axes_.placeOf(contents_.scene.data.points[point]))
               : contents_.viewport.toDevice(projected_[point].place);
}

std::vector<int> Plot::fromTheTop() const {
    std::vector<int> order(contents_.scene.data.points.size());
    std::iota(order.rbegin(), order.rend(), 0); // the later points lie on top
    if (!projected_.empty()) {
        std::ranges::sort(order, std::greater(), [this](int point) { return heightOf(projected_, point); });
    }
    return order;
}

std::vector<Marker> Plot::visibleMarkers(std::span<const int> order) const {
    const QList<Row>& points = contents_.scene.data.points;
    const QRectF& area = contents_.viewport.area();
    std::optional<Occupancy> occupancy;
    if (points.size() > crowd) {
        occupancy.emplace(area, 1.5 * radius_);
    }
    std::vector<Marker> markers;
    for (const int point : order) {
        const QPointF centre = centreOf(point);
        if (occupancy ? occupancy->take(centre) : area.contains(centre)) {
            markers.push_back({centre, labels_.of(points[point]), points[point].heldOut,
                               projected_.empty() ? 1 : projected_[point].opacity});
        }
    }
    std::ranges::reverse(markers);
    return markers;
}

std::vector<Marker> Plot::patches(std::span<const int> order) const {
    std::vector<Marker> patches;
    if (projected_.empty()) {
        return patches;
    }
    Occupancy occupancy(contents_.viewport.area(), std::ssize(projected_) > crowd ? 1.5 * radius_ : 1);
    // Where points coincide, the one on top says whether there is a patch, and which.
    for (const int point : order) {
        const QPointF centre = centreOf(point);
        if (occupancy.take(centre) && projected_[point].patch != ProjectedPoint::noPatch) {
            patches.push_back({centre, projected_[point].patch});
        }
    }
    std::ranges::reverse(patches);
    return patches;
}

bool Plot::hasRoomFor(const Legend::Entries& entries) const {
    return !Legend::inCorner(contents_.scene.data, entries, visibleMarkers(fromTheTop()), {},
                             contents_.viewport.area(), contents_.theme)
                .inTheWay();
}

const Overlay& Plot::overlay() const {
    static const Overlay nothing;
    return contents_.model ? contents_.model->overlay : nothing;
}

std::vector<Marker> Plot::placesOfArrows() const {
    std::vector<Marker> arrows;
    for (const QPointF place : placesOnArrows(overlay(), contents_.viewport)) {
        arrows.push_back({place});
    }
    return arrows;
}

std::optional<Legend> Plot::legend(std::span<const Marker> markers) const {
    if (!contents_.withLegend) {
        return std::nullopt;
    }
    const Dataset& data = contents_.scene.data;
    return contents_.legendStrip.isEmpty()
               ? Legend::inCorner(data, overlay().legend, markers, placesOfArrows(),
                                  contents_.viewport.area(), contents_.theme)
               : Legend::inStrip(data, overlay().legend, contents_.legendStrip, contents_.theme);
}

QString Plot::legendTermAt(QPointF position) const {
    const std::optional<Legend> key = legend(visibleMarkers(fromTheTop()));
    return key ? key->termAt(position) : QString();
}

void Plot::paint(QPainter& painter) const {
    const auto& [scene, viewport, theme, model, dimmed, withLegend, legendStrip] = contents_;
    const double modelOpacity = dimmed ? dimmedOpacity : 1;
    const std::vector<int> order = fromTheTop();
    std::vector<Marker> markers = visibleMarkers(order);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(viewport.area(), Qt::IntersectClip);
    if (model) {
        painter.setOpacity(modelOpacity);
        paintRegionsOf(painter, *model, viewport);
        painter.setOpacity(1);
    }
    if (axes_.up) {
        paintGrid(painter, viewport, theme);
    } else {
        paintLineOfPoints(painter, viewport, theme);
    }
    if (model) {
        painter.setOpacity(modelOpacity);
        paintPatches(painter, patches(order), radius_, theme);
        paintCurvesOf(painter, *model, viewport, theme);
        paintMarks(painter, true);
        painter.setOpacity(1);
    }
    paintMarkers(painter, markers, radius_, themeForPoints(theme, overlay()));

    if (model) {
        painter.setOpacity(modelOpacity);
        paintMarks(painter, false);
        paintArrowsOf(painter, overlay(), viewport, theme);
        painter.setOpacity(1);
    }
    const std::optional<Legend> key = legend(markers);
    const bool inCorner = key && legendStrip.isEmpty();
    if (inCorner) {
        key->paint(painter);
    }
    if (model) {
        std::ranges::copy(placesOfArrows(), std::back_inserter(markers));
        paintLabels(painter, *model, markers, inCorner ? key->rect() : QRectF(), viewport, theme);
        paintHandles(painter);
    }
    painter.restore();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, viewport, scene.data, overlay().axisTitles, theme);
    if (key && !inCorner) {
        key->paint(painter);
    }
    painter.restore();
}

void Plot::paintMarks(QPainter& painter, bool chosen) const {
    // A mark follows a point that is being dragged, unless the points have been renumbered since.
    const ModelLayer& layer = *contents_.model;
    const qsizetype count = layer.frame->scene.data.points.size();
    const bool follows = contents_.scene.data.points.size() == count;
    const Viewport& viewport = contents_.viewport;

    for (const Mark mark : {Mark::Chosen, Mark::Box, Mark::Ring, Mark::Mistake}) {
        if ((mark == Mark::Chosen) != chosen) {
            continue;
        }
        const bool fades = layer.projection && (mark == Mark::Box || mark == Mark::Ring);
        std::vector<QPointF> centres;
        std::vector<double> opacities;
        Occupancy occupancy(viewport.area(), count > crowd ? 5 * radius_ : 1);
        for (const auto& [point, kind] : layer.overlay.marks) {
            if (kind != mark) {
                continue;
            }
            const QPointF centre = follows ? centreOf(point) : viewport.toDevice(layer.placeOf(point));
            if (occupancy.take(centre)) {
                centres.push_back(centre);
                opacities.push_back(fades ? layer.projection->points()[point].opacity : 1);
            }
        }
        double radius = radius_;
        if (layer.projection && mark == Mark::Mistake && !centres.empty()) {
            // On a slice only its cross tells that a point is wrong. A few stay large among small markers,
            // and hundreds, as before training, are pale enough to show the points.
            radius = std::max(radius, 0.85 * markerRadius(std::ssize(centres)) * contents_.theme.scale);
            std::ranges::fill(opacities,
                              std::clamp(std::sqrt(60 / static_cast<double>(centres.size())), 0.5, 1.0));
        }
        halfplane::paintMarks(painter, mark, centres, radius, themeForPoints(contents_.theme, overlay()),
                              opacities);
    }
}

void Plot::paintHandles(QPainter& painter) const {
    const Theme& theme = contents_.theme;
    painter.setPen(QPen(theme.ink, 2 * theme.scale));
    painter.setBrush(withAlpha(theme.paper, 0.35)); // a centre often lies on a point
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
        const auto lendsItsCross = [&](const ProjectedPoint& other) {
            return other.crossed &&
                   QLineF(contents_.viewport.toDevice(other.place), centre).length() < radius;
        };
        if (std::ranges::any_of(projected_, lendsItsCross) && !projected_[subject.index].crossed) {
            painter.setBrush(theme.paper); // over the cross of a point that lies in the same place
            painter.drawEllipse(centre, radius + 9 * theme.scale, radius + 9 * theme.scale);
        }
        painter.setBrush(theme.lit);
        painter.drawEllipse(centre, radius + 9 * theme.scale, radius + 9 * theme.scale);
        paintMarker(painter, centre, labels_.of(point), radius, theme, point.heldOut);
    }
}

Subject Plot::subjectAt(QPointF position) const {
    const Viewport& viewport = contents_.viewport;
    if (!viewport.area().contains(position)) {
        return {};
    }
    const QList<Row>& points = contents_.scene.data.points;
    Subject nearest;
    double least = std::pow(radius_ + 3 * contents_.theme.scale, 2);
    for (int index = 0; index < points.size(); ++index) {
        const QPointF offset = centreOf(index) - position;
        const double squared = QPointF::dotProduct(offset, offset);
        const bool covered = squared == least && nearest && !projected_.empty() &&
                             heightOf(projected_, index) < heightOf(projected_, nearest.index);
        if (squared <= least && !covered) {
            least = squared;
            nearest = Subject::point(index);
        }
    }
    if (!nearest && contents_.model) {
        return subjectNear(position, 2.5 * contents_.theme.scale, *contents_.model, viewport);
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
