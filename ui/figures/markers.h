#pragma once

#include "ui/figures/theme.h"

#include <QRectF>

#include <functional>
#include <span>

class QPainter;

namespace halfplane {

/// A radius at which this many points can be told apart, before the theme's scale.
double markerRadius(qsizetype pointCount);

/// A class's own shape in its own colour, hollow for a held-out point.
void paintMarker(QPainter& painter, QPointF centre, int label, double radius, const Theme& theme,
                 bool hollow = false);

/// Paints one small picture many times: as a sprite on a raster, and as paths in a vector file.
class Stamp {
public:
    /// `paint` draws around (0, 0), no further out than `reach`.
    Stamp(QPainter& painter, double reach, std::function<void(QPainter&)> paint);
    ~Stamp();

    void at(QPointF centre);

private:
    struct Sprites;

    QPainter& painter_;
    std::function<void(QPainter&)> paint_;
    std::unique_ptr<Sprites> sprites_; ///< Null in a vector file.
};

struct Marker {
    QPointF centre;
    int label = 0;
    bool hollow = false;
};

/// How many markers a label in this rectangle would cover.
double markersUnder(const QRectF& rect, std::span<const Marker> markers, double clearance);

/// Many markers, quickly, the later over the earlier.
void paintMarkers(QPainter& painter, std::span<const Marker> markers, double radius, const Theme& theme);

} // namespace halfplane
