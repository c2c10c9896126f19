#pragma once

#include "ui/figures/markers.h"
#include "ui/figures/plot/model_layer.h"

namespace halfplane {

/// Sets each of the layer's labels beside its anchor where it covers least of the markers and the boundary,
/// and clear of `taken` and of the others.
void paintLabels(QPainter& painter, const ModelLayer& layer, std::span<const Marker> markers,
                 const QRectF& taken, const Viewport& viewport, const Theme& theme);

} // namespace halfplane
