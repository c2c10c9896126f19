#include "core/svm/summary.h"

#include <numeric>

namespace halfplane {
namespace {

std::optional<double> primalObjective(const DualProblem& problem, const MachineSummary& summary) {
    if (!problem.hardMargin()) {
        return summary.wSquared / 2 + summary.penalty + summary.b * problem.balance;
    }
    const double scaled = summary.wSquared / 2 / summary.leastMargin / summary.leastMargin;
    return summary.leastMargin > 0 && std::isfinite(scaled) ? std::optional(scaled) : std::nullopt;
}

} // namespace

MachineSummary MachineSummary::of(const DualProblem& problem, std::span<const double> alpha,
                                  std::span<const double> u, BiasInterval allowed) {
    const simd::DualView view = problem.view(alpha, u);
    const simd::DualTotals totals = simd::dualTotals(view);
    const double b = totals.freeCount > 0 ? totals.freeSum / totals.freeCount // (6.18)
                                          : std::midpoint(allowed.low, allowed.high);
    MachineSummary summary{totals, simd::slackTotals(view, b), allowed, b,
                           totals.linearSum - totals.wSquared / 2};
    summary.primal = primalObjective(problem, summary);
    return summary;
}

MachineSummary MachineSummary::of(const DualProblem& problem, const DualPoint& point) {
    return of(problem, point.alpha, point.u, allowedBiases(problem, point));
}

} // namespace halfplane
