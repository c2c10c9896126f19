#pragma once

#include "ui/export/solution/solution.h"

namespace halfplane {

/// The end of a worked solution: how the frame's model does on the training and the held-out points.
Handout::Section scoreSection(const Frame& frame);

} // namespace halfplane
