#pragma once

#include "core/data/hull.h"
#include "core/data/separability.h"
#include "core/simd/dual_totals.h"
#include "core/svm/options.h"

#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// φ(xᵢ) for each point.
using MappedPoints = std::vector<std::vector<double>>;

/// What one two-class machine solves: maximise Q(α) = Σ α − ½ ΣΣ αᵢ αⱼ yᵢ yⱼ K(xᵢ, xⱼ) with 0 ≤ α ≤ C and
/// Σ α y = 0 (6.40).
///
/// The solver follows uᵢ = yᵢ − Σ αₛ yₛ K(xᵢ, xₛ) = b − Eᵢ: the bias that would put point i on its margin.
/// KKT (6.41) asks for b ≥ uᵢ wherever αᵢ yᵢ can still rise, and for b ≤ uᵢ wherever it can still fall.
struct DualProblem {
    /// The options must be completed.
    DualProblem(const Samples& training, int negative, int positive, const SvmOptions& options);

    int negativeClass = 0;
    int positiveClass = 0;
    std::vector<int> samples; ///< Index into Problem::training of each point here, ascending.
    std::vector<Vec2> x;
    std::vector<double> y; ///< ±1
    Kernel kernel;
    double c = 0; ///< ∞ for a hard margin.
    double tolerance = 0;

    /// A bound rᵢ for each point with |K(xᵢ, xⱼ)| ≤ rᵢ rⱼ, even if no terms inside K cancel.
    std::vector<double> reach;
    /// If a hard margin is proved impossible: points whose hulls meet in feature space. Otherwise empty.
    std::vector<HullShare> obstacle;

    int size() const { return static_cast<int>(y.size()); }
    bool hardMargin() const { return std::isinf(c); }

    /// For whoever changes the points or their space.
    std::vector<HullShare> findObstacle() const;

    /// In the plane, of the points with this y.
    Hull hull(double label) const;

    /// The problem of a linear SVM on the points' images under any map, this kernel's or not.
    DualProblem linearOn(MappedPoints images) const;
    /// If there are any, the solver takes their inner products and never calls `kernel`.
    std::shared_ptr<const MappedPoints> mapped;
};

double dot(std::span<const double> a, std::span<const double> b);

/// The multipliers, and the u of every point that follows from them.
struct DualPoint {
    std::vector<double> alpha;
    std::vector<double> u;

    /// α = 0.
    static DualPoint origin(const DualProblem& problem);

    simd::DualView view(const DualProblem& problem) const {
        return {problem.y.data(), alpha.data(), u.data(), alpha.size()};
    }

    /// At other multipliers, for one kernel value per point and changed multiplier.
    DualPoint movedTo(const DualProblem& problem, std::span<const double> newAlpha) const;
};

BiasInterval allowedBiases(const DualProblem& problem, const DualPoint& point);

/// How far rounding may have taken a freshly computed uᵢ from the truth, in units of rᵢ.
double roundingDoubt(const DualProblem& problem, const DualPoint& point);

/// Whether freshly computed u are within the tolerance, even if their rounding has all gone the wrong way.
bool meetsKkt(const DualProblem& problem, const DualPoint& point);

} // namespace halfplane
