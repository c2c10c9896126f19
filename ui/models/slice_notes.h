#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/scene/view.h"

/// What keeps the plot truthful when the points do not all lie on its plane.
namespace halfplane {

/// Makes this the overlay's plane, and titles its axes. A normal plane that w has turned away from is no
/// longer taken for one.
void setPlane(Overlay& overlay, const Plane& plane, const Showing& showing);

/// Crosses the points that the whole model gets wrong under this rule, and no others.
void crossWrongPoints(Overlay& overlay, const Frame& frame, const DecisionRule& rule);

/// The same for the points that a one-class model leaves out.
void crossOutsiders(Overlay& overlay, const Frame& frame);

/// Says in the legend how the points are shown, and where the slice lies.
void explainSlice(Overlay& overlay, const Showing& showing);

} // namespace halfplane
