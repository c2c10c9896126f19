#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// Each point's part in the machine on show.
std::vector<PointColumn> svmPointColumns(const Showing& showing);

} // namespace halfplane
