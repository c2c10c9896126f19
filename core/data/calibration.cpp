#include "core/data/calibration.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

/// Up to this many points are an exercise, which someone may be working by hand.
constexpr std::size_t exerciseSize = 20;

struct Spread {
    double mean = 0;
    double deviation = 0;
    double largest = 0;

    bool farFromUnitScale() const { return largest > 15 || (deviation > 0 && deviation < 0.05); }
    /// A constant coordinate has nothing to divide by, so it is only centred.
    double divisor() const { return deviation > 0 ? deviation : 1; }
};

Spread spreadOf(std::span<const Point> points, double Vec2::* coordinate) {
    // Welford's update: exact for a constant coordinate, and free of cancellation far from the origin.
    Spread spread;
    double squares = 0;
    int count = 0;
    for (const Point& point : points) {
        if (!point.heldOut) {
            const double value = point.position.*coordinate;
            const double offset = value - spread.mean;
            spread.mean += offset / ++count;
            squares += offset * (value - spread.mean);
            spread.largest = std::max(spread.largest, std::abs(value));
        }
    }
    spread.deviation = count > 0 ? std::sqrt(squares / count) : 0;
    return spread;
}

/// The training points' place and size.
struct Cloud {
    explicit Cloud(std::span<const Point> points)
        : x(spreadOf(points, &Vec2::x)), y(spreadOf(points, &Vec2::y)),
          exercise(points.size() <= exerciseSize) {}

    Vec2 centre(const Scaling& scaling) const { return scaling.toModel({x.mean, y.mean}); }
    Vec2 deviation(const Scaling& scaling) const {
        return {x.deviation / scaling.deviation.x, y.deviation / scaling.deviation.y};
    }
    Scaling standardising() const { return {{x.mean, y.mean}, {x.divisor(), y.divisor()}}; }
    bool isToBeScaled(ScaleMode mode, Units units) const {
        if (mode != ScaleMode::Auto) {
            return mode == ScaleMode::Standard;
        }
        return (units == Units::Measured && !exercise) || x.farFromUnitScale() || y.farFromUnitScale();
    }

    Calibration under(bool standardised, const Scaling& scaling) const {
        Calibration calibration{standardised, scaling};
        const double variance = dot(deviation(scaling), deviation(scaling));
        if (std::isfinite(2 / variance)) {
            calibration.gamma = 2 / variance;
            calibration.sigmoidGamma = 1 / (variance + dot(centre(scaling), centre(scaling)));
        }
        return calibration;
    }

    Spread x;
    Spread y;
    bool exercise;
};

} // namespace

Calibration calibrate(std::span<const Point> points, ScaleMode mode, Units units) {
    const Cloud cloud(points);
    return cloud.isToBeScaled(mode, units) ? cloud.under(true, cloud.standardising())
                                           : cloud.under(false, {});
}

Calibration recalibrate(const Calibration& old, std::span<const Point> points, ScaleMode mode) {
    const Cloud cloud(points);
    const Vec2 deviation = cloud.deviation(old.scaling);
    const double size = length(deviation) / std::sqrt(2);
    if (!std::isfinite(1 / (size * size))) {
        return old;
    }
    // The first few points of a drawing lie close together, so shrinking is borne longer than growing.
    const double growth = size * std::sqrt(old.gamma);
    const bool resized = growth > 4 || growth < 0.1;
    const bool mayScale = cloud.isToBeScaled(mode, old.standardised ? Units::Measured : Units::Plain);
    const bool moved = length(cloud.centre(old.scaling)) > 5 * std::max(size, 1.0) &&
                       (mayScale || (mode == ScaleMode::Auto && !cloud.exercise));
    const auto [narrow, wide] = std::minmax(deviation.x, deviation.y);
    if (mayScale && !cloud.exercise && narrow > 0 && wide > 20 * narrow) {
        return cloud.under(true, cloud.standardising());
    }
    if (moved || (resized && mayScale)) {
        return cloud.under(true, {cloud.standardising().mean, size * old.scaling.deviation});
    }
    return resized ? cloud.under(false, {}) : old;
}

} // namespace halfplane
