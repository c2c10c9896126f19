#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"
#include "ui/scene/frame.h"

#include <stop_token>

namespace halfplane {

/// Each curve from the left of the viewport to its right, in the model's space; empty for one that is no
/// number somewhere. The result is incomplete after a stop request.
std::vector<Polyline> traceCurves(std::span<const Overlay::Curve> curves, const Frame& frame,
                                  const Viewport& viewport, const std::stop_token& stop = {});

} // namespace halfplane
