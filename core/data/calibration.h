#pragma once

#include "core/data/scaling.h"

namespace halfplane {

enum class ScaleMode { Auto, None, Standard };

/// Whether the size of the inputs is an accident of how they were measured, or they were drawn or generated
/// as the numbers that they are.
enum class Units { Measured, Plain };

/// What is worked out from the training points when data is loaded or split. A usual edit does not redo it,
/// so that moving one point changes only that point.
struct Calibration {
    bool standardised = false;
    Scaling scaling;
    /// A kernel as wide as the data: (1 + 2/d) / Σ var xₖ in the model's space, and 2 / var x for one input.
    double gamma = 1;
    /// 1 / mean ‖x‖² in the model's space. It keeps γ xᵀz near ±1, where tanh has a slope.
    double sigmoidGamma = 0.5;
    TargetScaling target; ///< Of a fit. It is standardised exactly when the inputs are.

    friend bool operator==(const Calibration&, const Calibration&) = default;
};

/// Uses population variances, and ignores the rows flagged in `heldOut`. The inputs flagged in `indicators`
/// stay 0 or 1 and have no say in whether the others are scaled. Either list may be empty.
///
/// Auto standardises measured data, so that its units cannot matter. Plain numbers and exercises of up to 20
/// points keep their own, so that a hand calculation matches, unless an input goes beyond ±15 or varies with
/// a standard deviation under 0.05.
///
/// For a fit, `targets` has a value for each row, and the same say in that decision as an input.
Calibration calibrate(const Matrix& inputs, const std::vector<bool>& heldOut,
                      const std::vector<bool>& indicators, ScaleMode mode, Units units = Units::Measured,
                      std::span<const double> targets = {});

/// The same for points in the plane.
Calibration calibrate(std::span<const Point> points, ScaleMode mode, Units units = Units::Measured);

/// The calibration after an edit: `old`, unless the points have left it far behind. They have when they are 4
/// times as wide or 10 times as narrow, or lie 5 deviations off centre and may be scaled. All inputs are then
/// scaled by one factor, so that the picture keeps its shape, unless one of them has become 20 times as wide
/// as another. The targets of a fit can leave it behind in the same ways, and all is then standardised
/// afresh.
Calibration recalibrate(const Calibration& old, const Matrix& inputs, const std::vector<bool>& heldOut,
                        const std::vector<bool>& indicators, ScaleMode mode,
                        std::span<const double> targets = {});

} // namespace halfplane
