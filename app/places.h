#pragma once

#include "app/command_line.h"
#include "ui/scene/dataset.h"

namespace halfplane {

/// A row of coded inputs for each --at, in the data's own units. Throws UsageError.
Matrix placesOf(const CommandLine& line, const Dataset& data);

} // namespace halfplane
