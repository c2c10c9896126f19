#include "ui/figures/chart/series_line.h"

#include "ui/figures/chart/chart_choice.h"
#include "ui/scene/step_scale.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

QPointF cornerOf(const Sample& sample, int measure) {
    return {static_cast<double>(sample.step), measureOf(sample, measure)};
}

bool hasRange(const Sample& sample, int measure) {
    return sample.range && measure < trainingErrorMeasure;
}

/// Whether more than one sample in five stands out from both its neighbours, by a twentieth of its value.
bool jumpsAbout(std::span<const Sample> samples, int measure) {
    std::size_t spikes = 0;
    for (std::size_t index = 1; index + 1 < samples.size(); ++index) {
        const double value = measureOf(samples[index], measure);
        const double rise = value - measureOf(samples[index - 1], measure);
        const double fall = value - measureOf(samples[index + 1], measure);
        spikes += rise * fall > 0 && 20 * std::min(std::abs(rise), std::abs(fall)) > std::abs(value);
    }
    return 5 * spikes > samples.size();
}

QPolygonF evenlySpaced(std::span<const Sample> samples, int measure) {
    constexpr double spacing = 1.0 / 128;
    const StepScale scale(static_cast<double>(samples.back().step));
    QPolygonF corners;
    double next = 0;
    for (const Sample& sample : samples) {
        if (const double share = scale.shareOf(static_cast<double>(sample.step));
            share >= next || &sample == &samples.back()) {
            corners << cornerOf(sample, measure);
            next = share + spacing;
        }
    }
    return corners;
}

/// Along the highest values, and back along the lowest. Empty if no range spans more than one step.
QPolygonF bandOf(std::span<const Sample> samples, int measure) {
    QPolygonF upper;
    QPolygonF lower;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        if (!hasRange(sample, measure) || !std::isfinite(measureOf(sample, measure))) {
            break;
        }
        const double lowest = sample.range->lowest.at(measure);
        const double highest = sample.range->highest.at(measure);
        if (lowest < highest || !upper.isEmpty()) {
            for (const Step step : {samples[index - 1].step, sample.step}) {
                upper << QPointF(static_cast<double>(step), highest);
                lower.prepend({static_cast<double>(step), lowest});
            }
        }
    }
    return upper << lower;
}

} // namespace

double measureOf(const Sample& sample, int measure) {
    if (measure < trainingErrorMeasure) {
        return sample.measures.at(measure);
    }
    if (measure >= trainingRmseMeasure) {
        return measure == trainingRmseMeasure ? sample.trainingError : sample.testError;
    }
    return 100 * (measure == trainingErrorMeasure ? sample.trainingError : sample.testError);
}

SeriesLine SeriesLine::of(std::span<const Sample> samples, int measure) {
    const auto firstGap = std::ranges::adjacent_find(samples, [&](const Sample& one, const Sample& next) {
        return next.step > one.step + 1 && !hasRange(next, measure);
    });
    SeriesLine line{.sampled = firstGap != samples.end()};
    line.dotted = jumpsAbout({firstGap, samples.end()}, measure);
    if (line.dotted) {
        line.corners = evenlySpaced(samples, measure);
        return line;
    }
    line.band = bandOf(samples, measure);
    for (const Sample& sample : samples) {
        line.corners << cornerOf(sample, measure);
    }
    return line;
}

} // namespace halfplane
