#pragma once

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/markers.h"
#include "ui/figures/plot/model_layer.h"

#include <QLineF>

namespace halfplane {

struct PlacedLabel {
    FormulaBox text;
    QColor colour;
    QPointF anchor;
    QRectF rect;
    std::optional<QLineF> leader; ///< From its point, if it stands off or another point is about as near.
};

/// Sets each of the layer's labels beside its anchor where it covers least of the markers and the boundary,
/// and clear of `taken` and of the others.
std::vector<PlacedLabel> placeLabels(const ModelLayer& layer, std::span<const Marker> markers,
                                     const QRectF& taken, const Viewport& viewport, const Theme& theme);

void paintLabels(QPainter& painter, const ModelLayer& layer, std::span<const Marker> markers,
                 const QRectF& taken, const Viewport& viewport, const Theme& theme);

} // namespace halfplane
