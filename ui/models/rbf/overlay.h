#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// A switch among the view's settings.
inline constexpr auto rbfUnitsKey = "rbf.units";

/// Its handles are the centres, in their order.
void addRbfOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme);

/// Fixes every centre where it is shown, but for one, which moves along the plane to this place.
void placeCentre(Scene& scene, const Showing& showing, int unit, Vec2 place);

} // namespace halfplane
