#include "core/data/calibration.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <stdexcept>

namespace halfplane {
namespace {

/// Up to this many points are an exercise, which someone may be working by hand.
constexpr int exerciseSize = 20;

struct Spread {
    double mean = 0;
    double deviation = 0;
    double largest = 0;

    bool farFromUnitScale() const { return largest > 15 || (deviation > 0 && deviation < 0.05); }
    /// A constant input has nothing to divide by, so it is only centred.
    double divisor() const { return deviation > 0 ? deviation : 1; }
};

std::vector<Spread> spreadsOf(const Matrix& inputs, const std::vector<bool>& heldOut) {
    // Welford's update: exact for a constant input, and free of cancellation far from the origin.
    std::vector<Spread> spreads(inputs.columns());
    std::vector<double> squares(inputs.columns());
    int count = 0;
    for (int i = 0; i < inputs.rows(); ++i) {
        if (isFlagged(heldOut, i)) {
            continue;
        }
        ++count;
        for (int k = 0; k < inputs.columns(); ++k) {
            Spread& spread = spreads[k];
            const double offset = inputs(i, k) - spread.mean;
            spread.mean += offset / count;
            squares[k] += offset * (inputs(i, k) - spread.mean);
            spread.largest = std::max(spread.largest, std::abs(inputs(i, k)));
        }
    }
    for (int k = 0; count > 0 && k < inputs.columns(); ++k) {
        spreads[k].deviation = std::sqrt(squares[k] / count);
    }
    return spreads;
}

std::optional<Spread> spreadOf(std::span<const double> targets, const std::vector<bool>& heldOut) {
    if (targets.empty()) {
        return std::nullopt;
    }
    Matrix column(static_cast<int>(targets.size()), 1);
    for (int i = 0; i < column.rows(); ++i) {
        column(i, 0) = targets[i];
    }
    return spreadsOf(column, heldOut).front();
}

/// The training points' place and size.
struct Cloud {
    Cloud(const Matrix& inputs, const std::vector<bool>& heldOut, const std::vector<bool>& indicators,
          std::span<const double> targets)
        : spreads(spreadsOf(inputs, heldOut)), target(spreadOf(targets, heldOut)),
          exercise(inputs.rows() <= exerciseSize) {
        if (target && std::ssize(targets) != inputs.rows()) {
            throw std::invalid_argument("halfplane: each point needs one target");
        }
        for (int k = 0; k < inputCount(); ++k) {
            if (!isFlagged(indicators, k)) {
                numbers.push_back(k);
            }
        }
    }

    int inputCount() const { return static_cast<int>(spreads.size()); }
    double centre(const Scaling& scaling, int k) const { return scaling.toModel(k, spreads[k].mean); }
    double deviation(const Scaling& scaling, int k) const {
        return spreads[k].deviation / scaling.deviation[k];
    }

    double variance(const Scaling& scaling) const {
        double sum = 0;
        for (int k = 0; k < inputCount(); ++k) {
            sum += deviation(scaling, k) * deviation(scaling, k);
        }
        return sum;
    }

    /// γ · Σ var xₖ. With many inputs no point has close neighbours, and the kernel must be wider to reach
    /// any.
    double sharpness() const { return 1 + 2.0 / std::max(inputCount(), 2); }

    bool isToBeScaled(ScaleMode mode, Units units) const {
        if (mode != ScaleMode::Auto) {
            return mode == ScaleMode::Standard;
        }
        const auto asksForIt = [&](const Spread& spread) {
            return (units == Units::Measured && !exercise) || spread.farFromUnitScale();
        };
        return (target && asksForIt(*target)) ||
               std::ranges::any_of(numbers, [&](int k) { return asksForIt(spreads[k]); });
    }

    Calibration under(bool scaled, const Scaling& scaling) const {
        Calibration calibration{scaled, scaling};
        if (scaled && target) {
            calibration.target = {target->mean, target->divisor()};
        }
        double offCentre = 0;
        for (int k = 0; k < inputCount(); ++k) {
            offCentre += centre(scaling, k) * centre(scaling, k);
        }
        if (const double total = variance(scaling); std::isfinite(2 / total)) {
            calibration.gamma = sharpness() / total;
            calibration.sigmoidGamma = 1 / (total + offCentre);
        }
        return calibration;
    }

    /// Centres each number k, and divides it by divisor(k).
    template <class Divisor>
    Calibration centred(Divisor divisor) const {
        Scaling scaling = Scaling::none(inputCount());
        for (const int k : numbers) {
            scaling.mean[k] = spreads[k].mean;
            scaling.deviation[k] = divisor(k);
        }
        return under(true, scaling);
    }

    bool targetHasLeft(const TargetScaling& scaling) const {
        if (!target) {
            return false;
        }
        const double size = target->deviation / scaling.deviation;
        return size > 4 || (size > 0 && size < 0.1) ||
               std::abs(scaling.toModel(target->mean)) > 5 * std::max(size, 1.0);
    }

    Calibration standardised() const {
        return centred([this](int k) { return spreads[k].divisor(); });
    }
    Calibration unscaled() const { return under(false, Scaling::none(inputCount())); }

    std::vector<Spread> spreads;
    std::optional<Spread> target;
    std::vector<int> numbers; ///< The inputs that are not indicators.
    bool exercise;
};

/// How a cloud's numbers lie in the model's space.
struct Shape {
    Shape(const Cloud& cloud, const Scaling& scaling) {
        for (const int k : cloud.numbers) {
            const double deviation = cloud.deviation(scaling, k);
            size = std::hypot(size, deviation);
            offCentre = std::hypot(offCentre, cloud.centre(scaling, k));
            narrowest = deviation > 0 ? std::min(narrowest, deviation) : narrowest;
            widest = std::max(widest, deviation);
        }
        const double count = std::max(1.0, static_cast<double>(cloud.numbers.size()));
        size /= std::sqrt(count);
        offCentre /= std::sqrt(count / 2);
    }

    double size = 0;      ///< The root mean square of the deviations.
    double offCentre = 0; ///< The centre's distance from the origin, in a typical plane.
    double narrowest = std::numeric_limits<double>::infinity(); ///< Of the inputs that vary.
    double widest = 0;
};

} // namespace

Calibration calibrate(const Matrix& inputs, const std::vector<bool>& heldOut,
                      const std::vector<bool>& indicators, ScaleMode mode, Units units,
                      std::span<const double> targets) {
    const Cloud cloud(inputs, heldOut, indicators, targets);
    return cloud.isToBeScaled(mode, units) ? cloud.standardised() : cloud.unscaled();
}

Calibration calibrate(std::span<const Point> points, ScaleMode mode, Units units) {
    return calibrate(positionsOf(points), heldOutOf(points), {}, mode, units);
}

Calibration recalibrate(const Calibration& old, const Matrix& inputs, const std::vector<bool>& heldOut,
                        const std::vector<bool>& indicators, ScaleMode mode,
                        std::span<const double> targets) {
    if (old.scaling.inputCount() != inputs.columns()) {
        throw std::invalid_argument("halfplane: the calibration is for another number of inputs");
    }
    const Cloud cloud(inputs, heldOut, indicators, targets);
    const bool mayScale = cloud.isToBeScaled(mode, old.standardised ? Units::Measured : Units::Plain);
    if (mayScale && cloud.targetHasLeft(old.target)) {
        return cloud.standardised();
    }
    const double variance = cloud.variance(old.scaling);
    if (!std::isfinite(2 / variance)) {
        return old;
    }
    // The first few points of a drawing lie close together, so shrinking is borne longer than growing.
    const double growth = std::sqrt(variance / cloud.sharpness() * old.gamma);
    const bool resized = growth > 4 || growth < 0.1;
    const Shape shape(cloud, old.scaling);
    const bool moved = shape.offCentre > 5 * std::max(shape.size, 1.0) &&
                       (mayScale || (mode == ScaleMode::Auto && !cloud.exercise));
    if (mayScale && !cloud.exercise && shape.widest > 20 * shape.narrowest) {
        return cloud.standardised();
    }
    if (moved || (resized && mayScale)) {
        const double factor = shape.size > 0 ? shape.size : 1;
        return cloud.centred([&](int k) { return factor * old.scaling.deviation[k]; });
    }
    return resized ? cloud.unscaled() : old;
}

} // namespace halfplane
