#pragma once

#include "core/data/problem.h"

#include <optional>

namespace halfplane {

/// How near a fit's predictions came to the targets, in the targets' own units.
struct FitScore {
    std::vector<double> residuals; ///< y − f(x), for each point in turn.
    double rmse = 0;               ///< √(mean residual²); NaN for no points.
    /// 1 − Σ residual² / Σ (y − ȳ)², where ȳ is these points' own mean. Empty if their targets do not vary.
    std::optional<double> rSquared;
};

/// Throws std::invalid_argument unless there is a prediction for each target.
FitScore scoreFit(std::span<const double> targets, std::span<const double> predictions);

/// From a model's outputs for these samples, which are in the model's space as the samples' values are.
FitScore scoreFit(const Samples& samples, std::span<const double> outputs, const TargetScaling& target);

} // namespace halfplane
