#include "ui/figures/chart/chart_scale.h"

#include "ui/explain/number_text.h"
#include "ui/figures/ticks.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

/// Beyond these, differences and steps would leave the range of a double.
constexpr double largest = 1e300;
constexpr double smallest = 1e-300;

double tickStep(double span, int most, double leastStep) {
    return roundStep(std::max({span / std::max(1, most), leastStep, smallest}));
}

} // namespace

ChartScale ChartScale::between(double low, double high, int most, double leastStep) {
    ChartScale scale;
    scale.low_ = low;
    scale.high_ = high;
    const double step = tickStep(high - low, most, leastStep);
    for (const double value : multiplesBetween(low - 1e-9 * step, high + 1e-9 * step, step)) {
        scale.ticks_.push_back({std::clamp(scale.shareOf(value), 0.0, 1.0), numberText(value)});
    }
    return scale;
}

ChartScale ChartScale::enclosing(double low, double high, int most, double leastStep) {
    low = std::clamp(low, -largest, 0.0);
    high = std::clamp(high, 0.0, largest);
    high = high - low < smallest ? 1 : high;
    low = -low < 1e-9 * high ? 0 : low; // rounding noise earns no interval of its own
    const double step = tickStep(high - low, most, leastStep);
    return between(step * std::floor(low / step), step * std::ceil(high / step), 1000, 0.99 * step);
}

ChartScale ChartScale::logarithmic(std::span<const double> values, int most) {
    double least = largest;
    double greatest = 0;
    for (const double value : values) {
        least = value > 0 ? std::min(least, value) : least;
        greatest = std::max(greatest, value);
    }
    const double top = greatest > 0 ? std::ceil(std::log10(std::clamp(greatest, smallest, largest))) : 0;
    const double bottom = std::min(top - 1, std::floor(std::log10(std::max(least, smallest))));
    const double step = tickStep(top - bottom, most, 1);
    const double lowest = values.empty() ? 1 : std::ranges::min(values);

    ChartScale scale;
    scale.logarithmic_ = true;
    scale.high_ = top;
    scale.low_ = lowest > 0 ? bottom : bottom - (top - bottom) / std::max(2, most);
    if (lowest <= 0) {
        scale.ticks_.push_back({0, lowest < 0 ? "≤ 0" : "0"});
    }
    for (const double exponent : multiplesBetween(bottom, top, step)) {
        scale.ticks_.push_back(
            {(exponent - scale.low_) / (top - scale.low_), powerOfTenText(static_cast<int>(exponent))});
    }
    return scale;
}

std::vector<ChartScale::Tick> ChartScale::ticksAlong(const StepScale& steps, double unit, double width,
                                                     const QFontMetricsF& metrics) {
    const double last = steps.last() / unit;
    const double finest =
        last >= 2 ? 1 : 1 / unit; // parts of an epoch only if there are hardly any whole ones
    const double air = metrics.height();
    if (!steps.stretched()) {
        const double room = metrics.horizontalAdvance(numberText(last)) + 2 * air;
        return between(0, last, std::clamp(static_cast<int>(width / room), 1, 10), finest).ticks();
    }
    // The powers of ten have the first claim to the room, and the higher before the lower.
    std::vector<Tick> ticks{{0, "0"}};
    for (const double multiple : {1.0, 2.0, 5.0}) {
        for (int exponent = static_cast<int>(std::log10(last) + 1); std::pow(10.0, exponent) >= finest;
             --exponent) {
            const double value = multiple * std::pow(10.0, exponent);
            const Tick tick{steps.shareOf(value * unit), numberText(value)};
            const auto crowds = [&](const Tick& other) {
                return std::abs(other.share - tick.share) * width <
                       metrics.horizontalAdvance(other.label + tick.label) / 2 + air;
            };
            if (value <= last && std::ranges::none_of(ticks, crowds)) {
                ticks.push_back(tick);
            }
        }
    }
    std::ranges::sort(ticks, {}, &Tick::share);
    return ticks;
}

double ChartScale::shareOf(double value) const {
    if (logarithmic_ && value <= 0) {
        return 0;
    }
    return ((logarithmic_ ? std::log10(value) : value) - low_) / (high_ - low_);
}

} // namespace halfplane
