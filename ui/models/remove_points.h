#pragma once

#include "ui/scene/frame.h"

namespace halfplane {

/// Removes the points with these ascending indices. If the boundary that the frame shows at the end of its
/// run rested on one of them, it stays as a ghost.
void removePoints(Scene& scene, const Frame& frame, const std::vector<int>& indices);

} // namespace halfplane
