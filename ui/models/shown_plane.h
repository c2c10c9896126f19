#pragma once

#include "ui/scene/view.h"

namespace halfplane {

/// The plane that the plot shows, which other views of the model follow too. A choice that cannot be met,
/// such as the normal plane of a model that has no w, gives the principal plane, whose units are the same.
/// With more than two inputs the first call for a run may take a while, so it is not for the GUI thread.
Plane planeOf(const Showing& showing);

/// The parallel plane through the selected point, if the view asks for that.
Plane throughSelection(Plane plane, const Showing& showing);

} // namespace halfplane
