#pragma once

#include "ui/scene/step_scale.h"

#include <QString>

#include <span>
#include <vector>

class QFontMetricsF;

namespace halfplane {

/// One axis of a chart: where values lie along it, from 0 to 1, and its ticks.
class ChartScale {
public:
    struct Tick {
        double share = 0;
        QString label;
    };

    ChartScale() = default;

    /// Exactly from `low` to `high`, with at most about `most` intervals between round ticks.
    static ChartScale between(double low, double high, int most, double leastStep = 0);
    /// From zero, or below it, to the round numbers that enclose the range.
    static ChartScale enclosing(double low, double high, int most, double leastStep = 0);
    /// Whole decades around the values. Those that have no logarithm get a level of their own at the bottom.
    static ChartScale logarithmic(std::span<const double> values, int most);

    /// Round numbers of `unit` steps, as many as have room for their labels along this many pixels.
    static std::vector<Tick> ticksAlong(const StepScale& steps, double unit, double width,
                                        const QFontMetricsF& metrics);

    /// Beyond 0 or 1 for a value off the scale.
    double shareOf(double value) const;
    const std::vector<Tick>& ticks() const { return ticks_; }

private:
    double low_ = 0;
    double high_ = 1;
    bool logarithmic_ = false;
    std::vector<Tick> ticks_;
};

} // namespace halfplane
