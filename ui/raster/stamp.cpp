#include "ui/raster/stamp.h"

#include <QPaintEngine>
#include <QPainter>

namespace halfplane {
namespace {

constexpr double largestSprite = 200; // in pixels; a larger one would save no time
constexpr std::size_t mostSprites = 48;

} // namespace

Stamp::Stamp(const QRectF& bounds, std::function<void(QPainter&)> paint)
    : bounds_(bounds), paint_(std::move(paint)) {}

void Stamp::at(QPainter& painter, QPointF origin) {
    const QTransform& toDevice = painter.deviceTransform();
    const double ratio = toDevice.m11();
    const bool upright = toDevice.type() <= QTransform::TxScale && ratio > 0 && toDevice.m22() == ratio;
    if (painter.paintEngine()->type() != QPaintEngine::Raster || !upright ||
        ratio * std::max(bounds_.width(), bounds_.height()) > largestSprite) {
        painter.save();
        painter.translate(origin);
        paint_(painter);
        painter.restore();
        return;
    }
    const QPointF exact = toDevice.map(origin);
    const QPointF placed(std::round(4 * exact.x()) / 4, std::round(4 * exact.y()) / 4);
    const QPointF whole(std::floor(placed.x()), std::floor(placed.y()));
    const QRect pixels =
        QRectF(ratio * bounds_.topLeft(), ratio * bounds_.size()).toAlignedRect().adjusted(-1, -1, 2, 2);
    painter.drawImage(
        QRectF(origin + (whole + pixels.topLeft() - exact) / ratio, QSizeF(pixels.size()) / ratio),
        sprite(ratio, pixels, (4 * (placed - whole)).toPoint()));
}

const QImage& Stamp::sprite(double ratio, const QRect& pixels, QPoint quarters) {
    if (sprites_.size() > mostSprites) {
        sprites_.clear();
    }
    QImage& image = sprites_[{ratio, quarters.x(), quarters.y()}];
    if (image.isNull()) {
        image = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QPointF(quarters) / 4 - pixels.topLeft());
        painter.scale(ratio, ratio);
        paint_(painter);
    }
    return image;
}

} // namespace halfplane
