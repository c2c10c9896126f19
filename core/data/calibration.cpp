#include "core/data/calibration.h"

#include <algorithm>

namespace halfplane {
namespace {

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

} // namespace

Calibration calibrate(std::span<const Point> points, ScaleMode mode) {
    const Spread x = spreadOf(points, &Vec2::x);
    const Spread y = spreadOf(points, &Vec2::y);

    Calibration calibration;
    calibration.standardised = mode == ScaleMode::Standard ||
                               (mode == ScaleMode::Auto && (x.farFromUnitScale() || y.farFromUnitScale()));
    if (calibration.standardised) {
        calibration.scaling = {{x.mean, y.mean}, {x.divisor(), y.divisor()}};
    }
    const Vec2 deviation{x.deviation / calibration.scaling.deviation.x,
                         y.deviation / calibration.scaling.deviation.y};
    if (const double gamma = 2 / dot(deviation, deviation); std::isfinite(gamma)) {
        calibration.gamma = gamma;
    }
    return calibration;
}

} // namespace halfplane
