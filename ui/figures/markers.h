#pragma once

#include "ui/figures/theme.h"

#include <QRectF>

#include <span>

class QPainter;

namespace halfplane {

/// A radius at which this many points can be told apart, before the theme's scale.
double markerRadius(qsizetype pointCount);

/// Points without a class have labels of their own for the painters below: this one, and after it one for
/// each shade of a target.
inline constexpr int classlessLabel = maxClasses;
inline constexpr int valueShades = 32;

/// For a value on the theme's scale from 0 to 1.
int valueLabel(double share);

/// A class's own shape in its own colour, hollow for a held-out point.
void paintMarker(QPainter& painter, QPointF centre, int label, double radius, const Theme& theme,
                 bool hollow = false);

/// What is drawn around a point.
enum class Mark {
    Ring,    ///< A free support vector.
    Box,     ///< A bounded one.
    Mistake, ///< A misclassified point.
    Chosen,  ///< This step's point, in the accent colour.
    // Only for legends, which explain with them how a slice shows its points.
    Faded,
    Patch,
};

/// A mark around a marker of this radius, at (0, 0).
void paintMark(QPainter& painter, Mark mark, double markerRadius, const Theme& theme);

/// One kind of mark around many markers, quickly.
void paintMarks(QPainter& painter, Mark mark, std::span<const QPointF> centres, double markerRadius,
                const Theme& theme, std::span<const double> opacities = {});

struct Marker {
    QPointF centre;
    int label = 0;
    bool hollow = false;
    double opacity = 1;
};

/// How many markers a label in this rectangle would cover.
double markersUnder(const QRectF& rect, std::span<const Marker> markers, double clearance);

/// Many markers, quickly, the later over the earlier.
void paintMarkers(QPainter& painter, std::span<const Marker> markers, double radius, const Theme& theme);

/// Discs in the colour of each label's region, for markers of this radius to stand on.
void paintPatches(QPainter& painter, std::span<const Marker> patches, double markerRadius,
                  const Theme& theme);

} // namespace halfplane
