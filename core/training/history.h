#pragma once

#include "core/learner/learner.h"

#include <optional>
#include <vector>

namespace halfplane {

/// The extremes of each measure over a stretch of steps.
struct MeasureRange {
    Measures lowest{};
    Measures highest{};
};

/// One point of a run's chart.
struct Sample {
    Step step = 0;
    Measures measures{};
    /// The share of points misclassified, or a fit's RMSE in the target's units; NaN where it is not
    /// followed.
    double trainingError = 0;
    double testError = 0;
    /// Over the steps since the sample before, this one included. Empty unless each of them was measured.
    std::optional<MeasureRange> range;
};

/// What is known of a run as a whole, wherever in it one is looking.
struct History {
    std::vector<Sample> samples;     ///< Every step at first, then ever further apart; the last step too.
    Step furthest = 0;               ///< How far the run has been worked out.
    Status ending = Status::Running; ///< The status there.

    bool complete() const { return ending != Status::Running; }
};

} // namespace halfplane
