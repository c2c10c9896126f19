#pragma once

#include "core/field/grid.h"
#include "ui/scene/scene.h"

#include <QRectF>

namespace halfplane {

/// Maps the model's space onto the plot's rectangle, with one scale on both axes so that right angles look
/// right.
class Viewport {
public:
    Viewport() = default;
    Viewport(const QRectF& area, const Extent& extent, const PlaneScaling& scaling);

    const QRectF& area() const { return area_; }
    const PlaneScaling& scaling() const { return scaling_; }
    Vec2 centre() const { return centre_; }
    double pixelsPerUnit() const { return pixelsPerUnit_; }

    QPointF toDevice(Vec2 p) const {
        return area_.center() + pixelsPerUnit_ * QPointF(p.x - centre_.x, centre_.y - p.y);
    }
    Vec2 toModel(QPointF p) const {
        const QPointF offset = (p - area_.center()) / pixelsPerUnit_;
        return centre_ + Vec2{offset.x(), -offset.y()};
    }
    QPointF dataToDevice(Vec2 p) const { return toDevice(scaling_.toModel(p)); }
    Vec2 toData(QPointF p) const { return scaling_.toData(toModel(p)); }

    /// What a rectangle of the device shows.
    Extent extentOf(const QRectF& rectangle) const {
        return {toData(rectangle.bottomLeft()), toData(rectangle.topRight())};
    }

    /// One node at the centre of each device pixel of the area.
    Grid grid(double pixelRatio) const;

    friend bool operator==(const Viewport&, const Viewport&) = default;

private:
    QRectF area_;
    PlaneScaling scaling_;
    Vec2 centre_;
    double pixelsPerUnit_ = 1;
};

} // namespace halfplane
