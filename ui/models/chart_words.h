#pragma once

#include "ui/figures/chart/chart_spec.h"
#include "ui/scene/view.h"

namespace halfplane {

/// The model's chart, named as the cards at the view's level name things.
ChartSpec chartOf(const Showing& showing);

} // namespace halfplane
