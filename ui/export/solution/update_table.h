#pragma once

#include "ui/export/handout/handout.h"

namespace halfplane {

/// A perceptron's updates up to a step, as in Li Hang's tables 2.1 and 2.2, in cards that fit a page. A long
/// run has its first updates and its last.
std::vector<Card> perceptronUpdates(RunWalk& run, Step last);

} // namespace halfplane
