#pragma once

#include "ui/figures/markers.h"
#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"

namespace halfplane {

/// Sets each label beside its anchor where it covers the fewest markers, and clear of `taken` and of the
/// others.
void paintLabels(QPainter& painter, const std::vector<Overlay::Label>& labels,
                 std::span<const Marker> markers, const QRectF& taken, const Viewport& viewport,
                 const Theme& theme);

} // namespace halfplane
