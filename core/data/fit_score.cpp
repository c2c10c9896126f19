#include "core/data/fit_score.h"

#include <cmath>
#include <limits>
#include <stdexcept>

namespace halfplane {

FitScore scoreFit(std::span<const double> targets, std::span<const double> predictions) {
    if (targets.size() != predictions.size()) {
        throw std::invalid_argument("halfplane: each target needs one prediction");
    }
    FitScore score{.rmse = std::numeric_limits<double>::quiet_NaN()};
    score.residuals.reserve(targets.size());
    double count = 0;
    double mean = 0;
    double unexplained = 0;
    double total = 0; // by Welford's update, which is exactly 0 for a constant target
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const double residual = score.residuals.emplace_back(targets[i] - predictions[i]);
        unexplained += residual * residual;
        const double offset = targets[i] - mean;
        mean += offset / ++count;
        total += offset * (targets[i] - mean);
    }
    if (count > 0) {
        score.rmse = std::sqrt(unexplained / count);
    }
    if (total > 0) {
        score.rSquared = 1 - unexplained / total;
    }
    return score;
}

FitScore scoreFit(const Samples& samples, std::span<const double> outputs, const TargetScaling& target) {
    FitScore score = scoreFit(samples.values, outputs);
    for (double& residual : score.residuals) {
        residual *= target.deviation;
    }
    score.rmse *= target.deviation;
    return score;
}

} // namespace halfplane
