#pragma once

#include <QImage>
#include <QRectF>

#include <functional>
#include <map>

class QPainter;

namespace halfplane {

/// A small shape that is painted in many places. A raster gets copies of a picture of it, which is ten times
/// as fast, and any other device gets the shape itself. One thread may use it.
class Stamp {
public:
    /// `paint` draws the shape at the origin, inside `bounds`.
    Stamp(const QRectF& bounds, std::function<void(QPainter&)> paint);

    void at(QPainter& painter, QPointF origin);

private:
    const QImage& sprite(double ratio, const QRect& pixels, QPoint quarters);

    QRectF bounds_;
    std::function<void(QPainter&)> paint_;
    /// Sprites land on whole pixels, so there is one for each magnification and each quarter of a pixel.
    std::map<std::tuple<double, int, int>, QImage> sprites_;
};

} // namespace halfplane
