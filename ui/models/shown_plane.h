#pragma once

#include "ui/scene/view.h"

namespace halfplane {

/// The plane that the plot shows, which other views of the model follow too. A choice that cannot be met,
/// such as the normal plane of a model that has no w, gives the principal plane, whose units are the same.
/// With more than two inputs the first call for a run may take a while, so it is not for the GUI thread.
Plane planeOf(const Showing& showing);

/// The selected point, if the view asks for the plane to pass through it.
std::optional<int> anchoringPoint(const Showing& showing);

/// The parallel plane through that point, if there is one.
Plane throughSelection(Plane plane, const Showing& showing);

/// The columns that a slider can hold: the inputs, but for numbers along the axes.
std::vector<int> heldColumns(const Dataset& data);

/// Those of a choice's sliders that place the plane of the two axis inputs.
std::map<int, double> slidersInUse(const Dataset& data, const PlaneChoice& choice);

} // namespace halfplane
