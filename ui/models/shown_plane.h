#pragma once

#include "ui/scene/view.h"

namespace halfplane {

/// The plane that the plot shows, which other views of the model follow too. A choice that cannot be met, such as
/// the normal plane of a model that has no w, gives the plane of the two axis inputs. With more than two inputs the
/// first call for a run may take a while, so it is not for the GUI thread.
Plane planeOf(const Showing& showing);

} // namespace halfplane
