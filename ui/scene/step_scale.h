#pragma once

#include "core/learner/learner.h"

namespace halfplane {

/// Where the steps of a run lie along the timeline and the chart. A short run is spread evenly. A long one
/// learns most in its first hundredth, so its start is stretched: a step s lies at ln(1 + s/k) / ln(1 +
/// last/k), which is about even below the knee k and logarithmic above it.
class StepScale {
public:
    explicit StepScale(double last = 1);

    double last() const { return last_; }
    bool stretched() const { return knee_ > 0; }

    /// From 0 to 1.
    double shareOf(double step) const;
    double stepAt(double share) const;

private:
    double last_;
    double knee_; ///< 0 for an even scale.
};

/// The steps a second at which Play goes on from `step` if it gathers speed. Anyone can follow the first
/// steps, and a run of any length is over in about twenty seconds.
double gatheringSpeed(Step step, Step last);

} // namespace halfplane
