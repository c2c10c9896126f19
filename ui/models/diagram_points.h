#pragma once

#include "ui/figures/heat_map.h"
#include "ui/figures/markers.h"
#include "ui/scene/view.h"

namespace halfplane {

/// The training points, for NetworkDiagram::points. None if the plot is a slice that they lie off. In a fit
/// of one input the pictures are graphs, which span `graphRange`.
std::vector<Marker> diagramPoints(const Showing& showing, const Plane& plane, HeatRange graphRange = {});

} // namespace halfplane
