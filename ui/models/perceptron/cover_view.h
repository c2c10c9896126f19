#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// Cover's experiment on the user's points, beside his formula.
ModelView coverView();

/// Rings the points of Cover's experiment while its tab is open.
void addCoverMarks(Overlay& overlay, const Showing& showing);

} // namespace halfplane
