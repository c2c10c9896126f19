#include "ui/figures/plot/overlay_painter.h"

#include "ui/figures/clipping.h"
#include "ui/raster/long_curve.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace halfplane {
namespace {

void strokeCurve(QPainter& painter, const QPolygonF& curve, const QRectF& area) {
    for (const QPolygonF& piece : clipCurve(curve, area)) {
        if (!piece.boundingRect().isNull()) { // Qt writes a line of no length as invalid PDF
            drawLongCurve(painter, piece);
        }
    }
}

void strokeCurves(QPainter& painter, const std::vector<Polyline>& curves, const Stroke& stroke,
                  const Viewport& viewport, const Theme& theme) {
    painter.setPen(penOf(stroke, theme));
    for (const Polyline& curve : curves) {
        strokeCurve(painter, toDevice(curve, viewport), viewport.area());
    }
}

/// Paints a head at `tip`, and returns where the shaft should stop so that it does not blunt the head.
QPointF paintArrowHead(QPainter& painter, QPointF tail, QPointF tip, const QPen& pen, const QRectF& area) {
    const double shaft = QLineF(tail, tip).length();
    if (!(shaft > 0.5) || !area.contains(tip)) {
        return tip;
    }
    const double size = std::min(3 * pen.widthF() + 5, 0.45 * shaft);
    const QPointF along = (tip - tail) * (size / shaft);
    const QPointF across = 0.42 * QPointF(-along.y(), along.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(clipPolygon(QPolygonF{tip, tip - along + across, tip - along - across}, area));
    return tip - 0.9 * along;
}

bool isArrow(const Overlay::Path& path) {
    return path.ends == Overlay::Path::Ends::Arrow || path.ends == Overlay::Path::Ends::BothArrows;
}

void paintPath(QPainter& painter, const Overlay::Path& path, const Viewport& viewport, const Theme& theme) {
    using Ends = Overlay::Path::Ends;
    QPolygonF corners = toDevice(path.corners, viewport);
    if (corners.size() < 2) {
        return;
    }
    const QPen pen = penOf(path.stroke, theme);
    const QRectF& area = viewport.area();
    if (path.ends == Ends::Closed) {
        if (path.fill.isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(path.fill);
            painter.drawPolygon(clipPolygon(corners, area));
        }
        corners << QPointF(corners.first());
    } else if (path.ends != Ends::Plain) {
        const QPointF second = corners[1];
        corners.last() = paintArrowHead(painter, corners[corners.size() - 2], corners.last(), pen, area);
        if (path.ends == Ends::BothArrows) {
            corners.first() = paintArrowHead(painter, second, corners.first(), pen, area);
        }
    }
    painter.setPen(pen);
    strokeCurve(painter, corners, area);
}

Overlay::Path pathOf(const Overlay::Circle& circle, const Viewport& viewport) {
    // So many corners keep it within a tenth of a pixel of the circle.
    const double wanted = 7 * std::sqrt(circle.radius * viewport.pixelsPerUnit());
    const int count = wanted > 16 ? static_cast<int>(std::min(wanted, 2000.0)) : 16;
    Overlay::Path path{{}, circle.stroke, Overlay::Path::Ends::Closed, circle.fill};
    for (int corner = 0; std::isfinite(wanted + length(circle.centre)) && corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / count;
        path.corners.push_back(circle.centre + circle.radius * Vec2{std::cos(angle), std::sin(angle)});
    }
    return path;
}

/// A curve, raised by this much, on the device. Far outside the plot it runs level, so that it stays finite.
QPolygonF raised(const Polyline& curve, double by, const Viewport& viewport) {
    constexpr double farOff = 1e6;
    QPolygonF polygon;
    polygon.reserve(std::ssize(curve));
    for (const Vec2 corner : curve) {
        const QPointF place = viewport.toDevice({corner.x, corner.y + by});
        polygon << QPointF(place.x(), std::clamp(place.y(), -farOff, farOff));
    }
    return polygon;
}

void paintCurve(QPainter& painter, const Overlay::Curve& curve, const Polyline& middle,
                const Viewport& viewport, const Theme& theme) {
    if (middle.empty()) {
        return;
    }
    std::vector edges{raised(middle, curve.halfWidth.value_or(0), viewport)};
    if (curve.halfWidth) {
        edges.push_back(raised(middle, -*curve.halfWidth, viewport));
        std::ranges::reverse(edges.back());
        if (curve.fill.isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(curve.fill);
            painter.drawPolygon(clipPolygon(edges.front() + edges.back(), viewport.area()));
        }
    }
    painter.setPen(penOf(curve.stroke, theme));
    for (const QPolygonF& edge : edges) {
        strokeCurve(painter, edge, viewport.area());
    }
}

double distanceBetween(QPointF position, const QLineF& line) {
    const QPointF offset = position - line.p1();
    return std::abs(offset.x() * line.dy() - offset.y() * line.dx()) / line.length();
}

} // namespace

Subject subjectNear(QPointF position, double reach, const ModelLayer& layer, const Viewport& viewport) {
    const Overlay& overlay = layer.overlay;
    for (const Overlay::Line& line : overlay.lines) {
        const std::optional<QLineF> part = visiblePart(line, viewport);
        if (line.subject && part && distanceBetween(position, *part) < reach) {
            return line.subject;
        }
    }
    for (const Overlay::Circle& circle : overlay.circles) {
        const double fromRim = length(viewport.toModel(position) - circle.centre) - circle.radius;
        if (circle.subject && std::abs(fromRim) * viewport.pixelsPerUnit() < reach) {
            return circle.subject;
        }
    }
    const QRectF around(position - QPointF(reach, reach), position + QPointF(reach, reach));
    for (std::size_t index = 0; index < layer.curves.size(); ++index) {
        const Subject subject = overlay.curves[index].subject;
        if (subject && !clipCurve(raised(layer.curves[index], 0, viewport), around).empty()) {
            return subject;
        }
    }
    return {};
}

QPen penOf(const Stroke& stroke, const Theme& theme) {
    if (!stroke.colour.isValid()) {
        return {Qt::NoPen};
    }
    QPen pen(stroke.colour, stroke.width * theme.scale, stroke.style, Qt::FlatCap, Qt::BevelJoin);
    if (stroke.style == Qt::DotLine) {
        pen.setDashPattern({1.2, 2});
    }
    return pen;
}

QPolygonF toDevice(const std::vector<Vec2>& corners, const Viewport& viewport) {
    QPolygonF polygon;
    polygon.reserve(std::ssize(corners));
    for (const Vec2 corner : corners) {
        polygon << viewport.toDevice(corner);
    }
    return polygon;
}

std::optional<QLineF> visiblePart(const Overlay::Line& line, const Viewport& viewport) {
    const double norm = length(line.w);
    if (!(norm > 0)) {
        return std::nullopt;
    }
    // From the foot of the perpendicular through the plot's centre, far enough both ways to leave the plot.
    const QRectF& area = viewport.area();
    const QPointF normal(line.w.x / norm, -line.w.y / norm);
    const double distance = (dot(line.w, viewport.centre()) + line.b) / norm * viewport.pixelsPerUnit();
    const QPointF foot = area.center() - distance * normal;
    const QPointF reach = (area.width() + area.height()) * QPointF(-normal.y(), normal.x());
    return clipSegment({foot - reach, foot + reach}, area);
}

void paintRegionsOf(QPainter& painter, const ModelLayer& layer, const Viewport& viewport) {
    if (!layer.field) {
        return;
    }
    for (const PaintedField::Patch& patch : layer.field->patches) {
        QPainterPath path;
        for (const Polyline& ring : patch.outline) {
            path.addPolygon(clipPolygon(toDevice(ring, viewport), viewport.area()));
        }
        painter.fillPath(path, patch.colour);
    }
    const QImage& image = layer.field->regions;
    if (image.isNull()) {
        return;
    }
    const QRectF& made = layer.viewport.area();
    if (layer.viewport == viewport) {
        painter.drawImage(made, image);
        return;
    }
    const QRectF placed(viewport.toDevice(layer.viewport.toModel(made.topLeft())),
                        viewport.toDevice(layer.viewport.toModel(made.bottomRight())));
    if (const QRectF seen = placed & viewport.area(); !seen.isEmpty()) {
        const double across = image.width() / placed.width();
        const double down = image.height() / placed.height();
        painter.drawImage(seen, image,
                          QRectF((seen.left() - placed.left()) * across, (seen.top() - placed.top()) * down,
                                 seen.width() * across, seen.height() * down));
    }
}

void paintCurvesOf(QPainter& painter, const ModelLayer& layer, const Viewport& viewport, const Theme& theme) {
    const Overlay& overlay = layer.overlay;
    for (const Overlay::Path& path : overlay.paths) {
        if (!isArrow(path)) {
            paintPath(painter, path, viewport, theme);
        }
    }
    for (const Overlay::Circle& circle : overlay.circles) {
        paintPath(painter, pathOf(circle, viewport), viewport, theme);
    }
    for (std::size_t index = 0; index < layer.curves.size(); ++index) {
        paintCurve(painter, overlay.curves[index], layer.curves[index], viewport, theme);
    }
    for (std::size_t index = 0; index < layer.boundaries.size(); ++index) {
        strokeCurves(painter, layer.boundaries[index]->boundary, overlay.boundaries[index].stroke, viewport,
                     theme);
    }
    for (const Overlay::Line& line : overlay.lines) {
        if (const std::optional<QLineF> part = visiblePart(line, viewport)) {
            painter.setPen(penOf(line.stroke, theme));
            painter.drawLine(*part);
        }
    }
    if (layer.field) {
        for (std::size_t index = 0; index < layer.field->contours.size(); ++index) {
            strokeCurves(painter, layer.field->contours[index], overlay.contours[index].stroke, viewport,
                         theme);
        }
        if (overlay.boundaryStroke.colour.isValid()) {
            strokeCurves(painter, layer.field->boundary, overlay.boundaryStroke, viewport, theme);
        }
    }
}

void paintArrowsOf(QPainter& painter, const Overlay& overlay, const Viewport& viewport, const Theme& theme) {
    for (const Overlay::Path& path : overlay.paths) {
        if (isArrow(path)) {
            paintPath(painter, path, viewport, theme);
        }
    }
}

std::vector<QPointF> placesOnArrows(const Overlay& overlay, const Viewport& viewport) {
    constexpr double spacing = 6;
    std::vector<QPointF> places;
    for (const Overlay::Path& path : overlay.paths) {
        if (!isArrow(path) || path.corners.empty()) {
            continue;
        }
        const QLineF whole(viewport.toDevice(path.corners.front()), viewport.toDevice(path.corners.back()));
        const QLineF shaft = clipSegment(whole, viewport.area()).value_or(QLineF());
        for (int place = 0; place * spacing < shaft.length(); ++place) {
            places.push_back(shaft.pointAt(1 - place * spacing / shaft.length()));
        }
    }
    return places;
}

} // namespace halfplane
