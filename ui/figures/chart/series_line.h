#pragma once

#include "core/training/history.h"

#include <QPolygonF>

#include <span>

namespace halfplane {

/// A measure, or an error in per cent or as an RMSE, numbered as in ChartSpec::Series.
double measureOf(const Sample& sample, int measure);

/// What a chart draws of one measure. Samples lie ever further apart, so a line through them alone would make
/// a measure that jumps about seem to calm down. So it comes with the range between samples where that
/// is known, and otherwise takes such a measure at about even intervals of the axis.
struct SeriesLine {
    static SeriesLine of(std::span<const Sample> samples, int measure);

    QPolygonF corners;    ///< (step, value), in order. A value that is not finite breaks the line.
    QPolygonF band;       ///< Encloses the values of the skipped steps, as far as they are known.
    bool sampled = false; ///< Nothing is known of some steps.
    bool dotted = false;  ///< It also jumps about, so each corner must be seen to be a mere sample.
};

} // namespace halfplane
