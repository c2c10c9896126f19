#pragma once

#include "core/data/point.h"

#include <span>

namespace halfplane {

enum class ScaleMode { Auto, None, Standard };

/// Whether the size of the coordinates is an accident of how they were measured, or they were drawn or
/// generated as the numbers that they are.
enum class Units { Measured, Plain };

/// The map from the data's own units to the space that the model sees: (x − mean) / deviation.
struct Scaling {
    Vec2 mean;
    Vec2 deviation{1, 1};

    Vec2 toModel(Vec2 p) const { return {(p.x - mean.x) / deviation.x, (p.y - mean.y) / deviation.y}; }
    Vec2 toData(Vec2 p) const { return {p.x * deviation.x + mean.x, p.y * deviation.y + mean.y}; }

    friend bool operator==(const Scaling&, const Scaling&) = default;
};

/// What is worked out from the training points when data is loaded or split. A usual edit does not redo it,
/// so that moving one point changes only that point.
struct Calibration {
    bool standardised = false;
    Scaling scaling;
    double gamma = 1; ///< 2 / (var x₁ + var x₂) in the model's space: a kernel as wide as the data.
    /// 1 / mean ‖x‖² in the model's space. It keeps γ xᵀz near ±1, where tanh has a slope.
    double sigmoidGamma = 0.5;

    friend bool operator==(const Calibration&, const Calibration&) = default;
};

/// Uses population variances and ignores held-out points. Auto standardises measured data, so that its units
/// cannot matter. Plain numbers and exercises of up to 20 points keep their own, so that a hand calculation
/// matches, unless a coordinate goes beyond ±15 or varies with a standard deviation under 0.05.
Calibration calibrate(std::span<const Point> points, ScaleMode mode, Units units = Units::Measured);

/// The calibration after an edit: `old`, unless the points have left it far behind. They have when they are 4
/// times as wide or 10 times as narrow, or lie 5 deviations off centre and may be scaled. Both
/// coordinates are then scaled by one factor, so that the picture keeps its shape, unless one of them has
/// become 20 times as wide as the other.
Calibration recalibrate(const Calibration& old, std::span<const Point> points, ScaleMode mode);

} // namespace halfplane
