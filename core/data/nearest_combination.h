#pragma once

#include "core/data/effort.h"
#include "core/data/separability.h"

namespace halfplane {

/// The map z = (x − centre) / scale, feature by feature.
struct FeatureFrame {
    std::vector<double> centre;
    std::vector<double> scale;
};

/// With aᵢ = (1, yᵢ zᵢ, yᵢ), two classes' hulls meet exactly when Σ λᵢ aᵢ = (1, 0, …, 0) for some λ ≥ 0. This
/// is the λ that comes nearest. What is left over points along the ŵ of the widest margin through the origin.
struct NearestCombination {
    std::vector<HullShare> support; ///< The points with λ > 0.
    std::vector<double> plane;      ///< That ŵ for the rows themselves, not for z. It is not verified.
    bool provedExact = false;       ///< Error bounds show that an exact solution lies on the same support.
};

/// Non-negative least squares (Lawson and Hanson, 1974), in double precision. If the effort runs out, it is
/// the best so far.
NearestCombination nearestCombination(const LabelledRows& rows, const FeatureFrame& frame, Effort& effort);

/// A far cheaper way to a ŵ, where there are many features and the gap is wide: the perceptron's rule on z.
/// Empty if the effort ran out first. It is not verified.
std::vector<double> planeByCorrections(const LabelledRows& rows, const FeatureFrame& frame, Effort& effort);

} // namespace halfplane
