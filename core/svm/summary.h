#pragma once

#include "core/svm/dual_problem.h"
#include "core/svm/loops/dual_totals.h"

#include <optional>

namespace halfplane {

/// The numbers that sum up a machine at one step.
struct MachineSummary : simd::DualTotals, simd::SlackTotals {
    /// `allowed` are the biases that KKT allows at these α and u.
    static MachineSummary of(const DualProblem& problem, std::span<const double> alpha,
                             std::span<const double> u, BiasInterval allowed);
    static MachineSummary of(const DualProblem& problem, const DualPoint& point);

    BiasInterval allowed; ///< Its violation() falls under the tolerance as the machine converges.
    double b = 0;         ///< The mean u of the free support vectors; with none, the middle of `allowed`.
    /// The margin of a ν-SVM, whose classes' u settle at b − ρ and b + ρ, each found as b is. Otherwise 0.
    double rho = 0;
    double dual = 0; ///< Q(α) = Σ p α − ½‖w‖².

    /// The objective of a feasible machine, so never under the dual. Soft margin: ½‖w‖² + Σ Cᵢ ξᵢ + b Σ α y −
    /// ρ Σ α. Hard margin: ½‖w‖²/ρ², that of (w, b)/ρ; while ρ ≤ 0 no multiple of (w, b) is feasible, and
    /// there is none.
    std::optional<double> primal;

    std::optional<double> gap() const { return primal ? std::optional(*primal - dual) : std::nullopt; }
};

} // namespace halfplane
