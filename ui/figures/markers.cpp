#include "ui/figures/markers.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <numbers>
#include <optional>

namespace halfplane {
namespace {

/// Corners at `outer` and, between them if it is given, at `inner`; the first points up unless turned.
QPolygonF star(int corners, double outer, double inner = 0, double turn = 0) {
    QPolygonF polygon;
    const int count = inner > 0 ? 2 * corners : corners;
    for (int corner = 0; corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(corner) / count);
        polygon << (inner > 0 && corner % 2 == 1 ? inner : outer) *
                       QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

/// Shapes of about equal weight; empty for the circle.
QPolygonF shapeOf(int label, double radius) {
    switch (label) {
    case 0:
        return star(3, 1.35 * radius);
    case 1:
        return {};
    case 2:
        return star(4, 1.25 * radius);
    case 3:
        return star(3, 1.35 * radius, 0, 0.5);
    case 4:
        return star(4, 1.25 * radius, 0, 0.125);
    case 5:
        return star(5, 1.45 * radius, 0.7 * radius);
    case 6:
        return star(4, 1.5 * radius, 0.6 * radius, 0.125);
    default:
        return star(5, 1.15 * radius);
    }
}

} // namespace

double markerRadius(qsizetype pointCount) {
    return std::clamp(12.5 / std::pow(static_cast<double>(pointCount) + 1, 0.2), 1.3, 6.0);
}

void paintMarker(QPainter& painter, QPointF centre, int label, double radius, const Theme& theme,
                 bool hollow) {
    const QColor colour = theme.classes.at(label);
    // A rim of paper keeps overlapping markers apart. Tiny ones would be all rim.
    const double rimShare = theme.inkedMarkers ? 0.14 : 0.22;
    const double rim = radius > 2.2 * theme.scale ? rimShare * radius : 0;
    const QColor rimColour = theme.inkedMarkers ? theme.ink : theme.paper;
    const QPen outline(hollow ? colour : rimColour, hollow ? 0.33 * radius : rim, Qt::SolidLine, Qt::RoundCap,
                       Qt::RoundJoin);
    painter.setPen(outline.widthF() > 0 ? outline : QPen(Qt::NoPen));
    painter.setBrush(hollow ? theme.paper : colour);
    const double size = hollow ? 0.8 * radius : radius;
    if (const QPolygonF shape = shapeOf(label, size); shape.isEmpty()) {
        painter.drawEllipse(centre, size, size);
    } else {
        painter.drawPolygon(shape.translated(centre));
    }
}

/// Sprites land on whole device pixels, so there is one for each of a few offsets within a pixel.
struct Stamp::Sprites {
    static constexpr int offsets = 3;

    QTransform toDevice;
    double ratio = 1;
    int half = 0;
    std::array<QImage, std::size_t{offsets} * offsets> images;
};

Stamp::Stamp(QPainter& painter, double reach, std::function<void(QPainter&)> paint)
    : painter_(painter), paint_(std::move(paint)) {
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        const QTransform toDevice = painter.deviceTransform();
        const double ratio = std::hypot(toDevice.m11(), toDevice.m12());
        sprites_ = std::make_unique<Sprites>(Sprites{toDevice, ratio, static_cast<int>(reach * ratio) + 2});
    }
}

Stamp::~Stamp() = default;

void Stamp::at(QPointF centre) {
    if (!sprites_) {
        painter_.save();
        painter_.translate(centre);
        paint_(painter_);
        painter_.restore();
        return;
    }
    const QPointF device = sprites_->toDevice.map(centre);
    const QPointF pixel(std::floor(device.x()), std::floor(device.y()));
    const auto across =
        std::min(static_cast<int>((device.x() - pixel.x()) * Sprites::offsets), Sprites::offsets - 1);
    const auto down =
        std::min(static_cast<int>((device.y() - pixel.y()) * Sprites::offsets), Sprites::offsets - 1);
    const int half = sprites_->half;
    QImage& sprite = sprites_->images.at(down * Sprites::offsets + across);
    if (sprite.isNull()) {
        sprite = QImage(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(half + (across + 0.5) / Sprites::offsets, half + (down + 0.5) / Sprites::offsets);
        painter.scale(sprites_->ratio, sprites_->ratio);
        paint_(painter);
        painter.end();
        sprite.setDevicePixelRatio(sprites_->ratio);
    }
    painter_.drawImage(centre + (pixel - QPointF(half, half) - device) / sprites_->ratio, sprite);
}

double markersUnder(const QRectF& rect, std::span<const Marker> markers, double clearance) {
    const QRectF wide = rect.adjusted(-clearance, -clearance, clearance, clearance);
    return static_cast<double>(std::ranges::count_if(markers, [&](const Marker& marker) {
        const QPointF p = marker.centre;
        return p.x() > wide.left() && p.x() < wide.right() && p.y() > wide.top() && p.y() < wide.bottom();
    }));
}

void paintMarkers(QPainter& painter, std::span<const Marker> markers, double radius, const Theme& theme) {
    std::array<std::optional<Stamp>, std::size_t{2} * maxClasses> stamps;
    for (const Marker& marker : markers) {
        std::optional<Stamp>& stamp = stamps.at(2 * marker.label + (marker.hollow ? 1 : 0));
        if (!stamp) {
            stamp.emplace(painter, 1.65 * radius, [&theme, marker, radius](QPainter& target) {
                paintMarker(target, {}, marker.label, radius, theme, marker.hollow);
            });
        }
        stamp->at(marker.centre);
    }
}

} // namespace halfplane
