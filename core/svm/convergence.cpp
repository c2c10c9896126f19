#include "core/svm/convergence.h"

#include "core/svm/summary.h"

#include <algorithm>
#include <limits>

namespace halfplane {
namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// The most that rounding can have moved any u from its fresh value.
double largestDrift(const DualProblem& problem, Step steps) {
    // Each update, and each term of a sum that starts or catches up, rounds a number no larger than
    // |p| + r² Σ α a few times.
    const Step started = problem.size() - std::ranges::count(problem.start, 0.0);
    const auto terms = static_cast<double>(2 * steps + started);
    const auto [least, most] = std::ranges::minmax(problem.linear);
    const double reach = std::ranges::max(problem.reach);
    const double alphaSum = std::ranges::max(problem.bound) * std::min<double>(terms, problem.size());
    return 4 * terms * epsilon * (std::max(-least, most) + reach * reach * alphaSum);
}

} // namespace

double roundingDoubt(const DualProblem& problem, const DualPoint& point) {
    // A sum is uncertain in the last places of its terms' total size, however much of it cancels. A power
    // multiplies the relative error of its base, which grows like a random walk with the inputs.
    const int degree = problem.kernel.type == KernelType::Polynomial ? problem.kernel.degree : 1;
    const double places = degree * std::sqrt(std::max(problem.inputCount(), 2) / 2.0);
    return places * epsilon * dot(point.alpha, problem.reach);
}

double toleranceUnit(const DualProblem& problem, const DualPoint& point) {
    return problem.keepsSum ? std::clamp(MachineSummary::of(problem, point).rho, problem.leastRho(), 1.0) : 1;
}

bool meetsKkt(const DualProblem& problem, const DualPoint& point) {
    return allowedBiases(problem, point, roundingDoubt(problem, point)).violation() <
           problem.tolerance * toleranceUnit(problem, point);
}

DualPoint freshPoint(const DualProblem& problem, const ActiveSet& active, std::span<const double> alpha) {
    // Collapsed, a polynomial's rounding is nearly the same at every point, and so cancels in a violation.
    const DualPoint origin = DualPoint::origin(problem);
    return collapses(problem) ? origin.movedTo(problem, alpha) : active.moved(problem, origin, alpha);
}

bool freshPointIsSlow(const DualProblem& problem) {
    // In the plane, Gaussians have a transform.
    const bool hasTransform = problem.inPlane() && problem.kernel.type == KernelType::Gaussian;
    return !collapses(problem) && !hasTransform;
}

bool closeCasesMeetKkt(const DualProblem& problem, ActiveSet& active, DualPoint point, BiasInterval allowed,
                       Step steps) {
    const double drift = largestDrift(problem, steps);
    const std::vector<int> close = simd::possibleViolators(
        active.packed(), allowed, 2 * drift, static_cast<int>(std::min<Step>(steps, problem.size())));
    for (std::span<const int> left = close; !left.empty(); left = left.subspan(1)) {
        const int i = left.front();
        const double* row = active.firstRowOf(left);
        double u = problem.y[i] * problem.linear[i];
        for (int s = 0; s < problem.size(); ++s) {
            u -= point.alpha[s] * problem.y[s] * row[s];
        }
        point.u[i] = u;
    }
    return !close.empty() && meetsKkt(problem, point);
}

} // namespace halfplane
