#pragma once

#include "core/learner/learner.h"

#include <vector>

namespace halfplane {

/// One point of a run's chart.
struct Sample {
    Step step = 0;
    Measures measures{};
    double trainingError = 0; ///< The share of points misclassified; NaN where it is not followed.
    double testError = 0;
};

/// What is known of a run as a whole, wherever in it one is looking.
struct History {
    std::vector<Sample> samples;     ///< Every step at first, then ever further apart; the last step too.
    Step furthest = 0;               ///< How far the run has been worked out.
    Status ending = Status::Running; ///< The status there.

    bool complete() const { return ending != Status::Running; }
};

} // namespace halfplane
