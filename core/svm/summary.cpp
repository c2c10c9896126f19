#include "core/svm/summary.h"

#include <numeric>

namespace halfplane {
namespace {

std::optional<double> primalObjective(const DualProblem& problem, const MachineSummary& summary) {
    if (!problem.hardMargin()) {
        return summary.wSquared / 2 + summary.penalty + summary.b * problem.balance -
               summary.rho * summary.alphaSum;
    }
    const double scaled = summary.wSquared / 2 / summary.leastMargin / summary.leastMargin;
    return summary.leastMargin > 0 && std::isfinite(scaled) ? std::optional(scaled) : std::nullopt;
}

/// Where KKT wants the u of free support vectors (6.18).
double settledU(const simd::DualTotals& totals, BiasInterval allowed) {
    if (totals.freeCount > 0) {
        return totals.freeSum / totals.freeCount;
    }
    // At the largest ν every multiplier of a sign is at its bound, which leaves one end open.
    if (std::isinf(allowed.low) || std::isinf(allowed.high)) {
        return std::isinf(allowed.low) ? allowed.high : allowed.low;
    }
    return std::midpoint(allowed.low, allowed.high);
}

void addMargin(MachineSummary& summary, const DualProblem& problem, const simd::DualView& positives,
               const simd::DualView& negatives) {
    const auto settle = [&](const simd::DualView& side) {
        const double level =
            settledU(simd::dualTotals(side), simd::allowedBiases(side, 0, problem.reach.data()));
        const simd::SlackTotals slack = simd::slackTotals(side, level);
        summary.slackSum += slack.slackSum;
        summary.penalty += slack.penalty;
        return level;
    };
    const double positive = settle(positives);
    const double negative = settle(negatives);
    summary.b = (negative + positive) / 2;
    summary.rho = (negative - positive) / 2;
}

} // namespace

MachineSummary MachineSummary::of(const DualProblem& problem, std::span<const double> alpha,
                                  std::span<const double> u, BiasInterval allowed) {
    const simd::DualView view = problem.view(alpha, u);
    const simd::DualTotals totals = simd::dualTotals(view);
    MachineSummary summary{totals, {}, allowed};
    if (problem.keepsSum) {
        addMargin(summary, problem, problem.view(alpha, u, 1), problem.view(alpha, u, -1));
    } else {
        summary.b = settledU(totals, allowed);
        summary.SlackTotals::operator=(simd::slackTotals(view, summary.b));
    }
    summary.dual = totals.linearSum - totals.wSquared / 2;
    summary.primal = primalObjective(problem, summary);
    return summary;
}

MachineSummary MachineSummary::of(const DualProblem& problem, const DualPoint& point) {
    return of(problem, point.alpha, point.u, allowedBiases(problem, point));
}

} // namespace halfplane
