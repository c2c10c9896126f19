#pragma once

#include "tests/ui/window/window_user.h"

namespace halfplane::testing {

/// What is wrong with a window that has settled: a stale frame, a number that is none, a false equation.
QStringList screenFaults(WindowUser& user);

} // namespace halfplane::testing
