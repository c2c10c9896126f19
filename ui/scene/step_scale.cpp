#include "ui/scene/step_scale.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

/// Up to this many steps, each has a few pixels of its own.
constexpr double longestEvenRun = 100;

/// The knee moves out with a very long run, of which a single step shows nothing.
double kneeOf(double last) {
    return last > longestEvenRun ? std::max(10.0, last / 2000) : 0;
}

} // namespace

StepScale::StepScale(double last) : last_(std::max(1.0, last)), knee_(kneeOf(last)) {}

double StepScale::shareOf(double step) const {
    step = std::clamp(step, 0.0, last_);
    return stretched() ? std::log1p(step / knee_) / std::log1p(last_ / knee_) : step / last_;
}

double StepScale::stepAt(double share) const {
    share = std::clamp(share, 0.0, 1.0);
    return stretched() ? knee_ * std::expm1(share * std::log1p(last_ / knee_)) : share * last_;
}

double gatheringSpeed(Step step, Step last) {
    // With ds/dt = v₀ + g s, the run lasts ln(1 + g·last/v₀) / g. For a long one g/v₀ is about a quarter.
    constexpr double firstSpeed = 1.5;
    constexpr double leastGrowth = 0.15;
    constexpr double seconds = 20;
    const double growth = std::max(leastGrowth, std::log1p(static_cast<double>(last) / 4) / seconds);
    return firstSpeed + growth * static_cast<double>(step);
}

} // namespace halfplane
