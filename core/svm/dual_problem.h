#pragma once

#include "core/data/kernel.h"
#include "core/data/separability.h"
#include "core/svm/loops/dual_totals.h"
#include "core/svm/shared_inputs.h"

#include <array>

namespace halfplane {

/// What a kind of SVM says of each of its multipliers.
struct DualTerms {
    std::vector<int> rows;      ///< Its point, among the inputs. Two multipliers may share one.
    std::vector<double> y;      ///< Its sign, ±1.
    std::vector<double> linear; ///< pᵢ
    std::vector<double> bound;  ///< Cᵢ > 0. Either all are ∞ or none.
    std::vector<double> start;  ///< From 0 to Cᵢ.
    /// Whether Σ α too keeps its value. Then so does that of each sign, and a pair must have one sign.
    bool keepsSum = false;
};

/// What SMO solves: maximise Q(α) = Σ pᵢ αᵢ − ½ ΣΣ αᵢ αⱼ yᵢ yⱼ K(xᵢ, xⱼ) with 0 ≤ αᵢ ≤ Cᵢ, while Σ α y keeps
/// the value that it has at the start. With p = 1 and a start at 0, this is (6.40).
///
/// The solver follows uᵢ = yᵢ pᵢ − Σ αₛ yₛ K(xᵢ, xₛ) = b − Eᵢ: the bias that would put point i on its margin.
/// KKT (6.41) asks for b ≥ uᵢ wherever αᵢ yᵢ can still rise, and for b ≤ uᵢ wherever it can still fall.
struct DualProblem : DualTerms {
    DualProblem(DualTerms terms, std::shared_ptr<const SharedInputs> points, const Kernel& kernelFunction,
                double kktTolerance);

    std::shared_ptr<const SharedInputs> inputs;
    Kernel kernel;
    double tolerance = 0;
    double balance = 0; ///< Σ α y
    bool plain = false; ///< As in DualView.

    /// A bound rᵢ for each point with |K(xᵢ, xⱼ)| ≤ rᵢ rⱼ, even if no terms inside K cancel.
    std::vector<double> reach;
    /// With keepsSum: y where it is −1 and 0 elsewhere, and the same for +1. The loops pass over a y of 0.
    std::array<std::vector<double>, 2> sides;

    /// If Q is proved to have no maximum: points whose hulls meet in feature space. Otherwise empty.
    std::vector<HullShare> obstacle;

    int size() const { return static_cast<int>(y.size()); }
    int inputCount() const { return inputs->matrix().columns(); }
    /// Two inputs have faster ways to sum a kernel over many points.
    bool inPlane() const { return inputCount() == 2; }
    bool hardMargin() const { return std::isinf(bound.front()); }

    /// xᵢ, as the kernel sees it.
    std::span<const double> point(int i) const { return inputs->matrix().row(rows[i]); }

    simd::DualView view(std::span<const double> alpha, std::span<const double> u) const {
        return {y.data(), linear.data(), bound.data(), alpha.data(), u.data(), alpha.size(), plain};
    }

    /// With keepsSum, of the multipliers of one sign.
    simd::DualView view(std::span<const double> alpha, std::span<const double> u, int sign) const {
        simd::DualView side = view(alpha, u);
        side.y = sides[sign > 0 ? 1 : 0].data();
        return side;
    }

    /// With keepsSum, a margin ρ under this is taken for none.
    double leastRho() const;
};

/// The multipliers, and the u of every point that follows from them.
struct DualPoint {
    std::vector<double> alpha;
    std::vector<double> u;

    /// α = 0.
    static DualPoint origin(const DualProblem& problem);

    /// At other multipliers, for at most one kernel value per point and changed multiplier.
    DualPoint movedTo(const DualProblem& problem, std::span<const double> newAlpha) const;
};

/// With keepsSum each sign has an interval of its own, and this is the one that is violated more. `doubt` is
/// that of simd::allowedBiases().
BiasInterval allowedBiases(const DualProblem& problem, const DualPoint& point, double doubt = 0);

} // namespace halfplane
