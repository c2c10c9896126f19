#include "ui/figures/plot/viewport.h"

#include <algorithm>

namespace halfplane {

Viewport::Viewport(const QRectF& area, const Extent& extent, const PlaneScaling& scaling)
    : area_(area), scaling_(scaling) {
    const Vec2 low = scaling.toModel(extent.low);
    const Vec2 high = scaling.toModel(extent.high);
    centre_ = 0.5 * (low + high);
    // Neighbouring pixels must stay different doubles, in the model's space and in the data's.
    const double magnitude = length(centre_) + std::abs(scaling.mean.x / scaling.deviation.x) +
                             std::abs(scaling.mean.y / scaling.deviation.y);
    const double finest = std::max(1e-14 * magnitude, 1e-30);
    pixelsPerUnit_ =
        1 / std::max({(high.x - low.x) / area.width(), (high.y - low.y) / area.height(), finest});
}

Grid Viewport::grid(double pixelRatio) const {
    const int width = std::max(2, qRound(area_.width() * pixelRatio));
    const int height = std::max(2, qRound(area_.height() * pixelRatio));
    const QPointF pixel(area_.width() / width, area_.height() / height);
    return {toModel(area_.topLeft() + pixel / 2),
            {pixel.x() / pixelsPerUnit_, -pixel.y() / pixelsPerUnit_},
            width,
            height};
}

} // namespace halfplane
