#pragma once

#include "core/data/point.h"

#include <span>

namespace halfplane {

enum class ScaleMode { Auto, None, Standard };

/// The map from the data's own units to the space that the model sees: (x − mean) / deviation.
struct Scaling {
    Vec2 mean;
    Vec2 deviation{1, 1};

    Vec2 toModel(Vec2 p) const { return {(p.x - mean.x) / deviation.x, (p.y - mean.y) / deviation.y}; }
    Vec2 toData(Vec2 p) const { return {p.x * deviation.x + mean.x, p.y * deviation.y + mean.y}; }

    friend bool operator==(const Scaling&, const Scaling&) = default;
};

/// What is worked out from the training points when data is loaded or split. An edit does not redo it, so
/// that moving one point changes only that point.
struct Calibration {
    bool standardised = false;
    Scaling scaling;
    double gamma = 1; ///< 2 / (var x₁ + var x₂) in the model's space: a kernel as wide as the data.

    friend bool operator==(const Calibration&, const Calibration&) = default;
};

/// Uses population variances and ignores held-out points. Auto standardises only data far from unit scale: a
/// coordinate beyond ±15, or one that varies with a standard deviation under 0.05.
Calibration calibrate(std::span<const Point> points, ScaleMode mode);

} // namespace halfplane
