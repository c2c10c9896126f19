#include "core/svm/dual_problem.h"

#include "core/field/kernel_expansion.h"
#include "core/svm/kernel_columns.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

std::vector<double> reachesOf(const DualProblem& problem) {
    std::vector<double> reaches(problem.size(), 1);
    if (Kernel kernel = problem.kernel; kernel.isPolynomial()) {
        kernel.coef0 = std::abs(kernel.coef0);
        std::ranges::transform(problem.rows, reaches.begin(), [&](int row) {
            return std::sqrt(kernel.ofProduct(problem.inputs->squaredNorm(row)));
        });
    }
    return reaches;
}

/// The sum at every point of the problem. Its centres are rows of the inputs.
std::vector<double> valuesOf(const KernelSum& sum, const DualProblem& problem) {
    const Matrix& inputs = problem.inputs->matrix();
    if (!problem.inPlane()) {
        return KernelColumns::borrowing(problem.kernel, *problem.inputs, problem.rows).valuesOf(sum, inputs);
    }
    std::vector<simd::KernelTerm> terms;
    terms.reserve(sum.terms.size());
    for (const auto [row, coefficient] : sum.terms) {
        terms.push_back({inputs(row, 0), inputs(row, 1), coefficient});
    }
    std::vector<Vec2> places(problem.size());
    std::ranges::transform(problem.rows, places.begin(), [&](int row) { return inputs.place(row); });
    return KernelField(problem.kernel, std::move(terms), {0}).evaluate(places);
}

} // namespace

DualProblem::DualProblem(DualTerms terms, std::shared_ptr<const SharedInputs> points,
                         const Kernel& kernelFunction, double kktTolerance)
    : DualTerms(std::move(terms)), inputs(std::move(points)), kernel(kernelFunction), tolerance(kktTolerance),
      balance(std::inner_product(start.begin(), start.end(), y.begin(), 0.0)) {
    reach = reachesOf(*this);
    plain = !bound.empty() && std::ranges::count(linear, 1.0) == size() &&
            std::ranges::count(bound, bound.front()) == size();
    if (keepsSum) {
        sides = {y, y};
        std::ranges::replace(sides[0], 1.0, 0.0);
        std::ranges::replace(sides[1], -1.0, 0.0);
    }
}

double DualProblem::leastRho() const {
    return 1e-6 * std::min(1.0, power(std::ranges::max(reach), 2));
}

DualPoint DualPoint::origin(const DualProblem& problem) {
    DualPoint point{std::vector<double>(problem.size()), problem.y};
    std::ranges::transform(point.u, problem.linear, point.u.begin(), std::multiplies());
    return point;
}

DualPoint DualPoint::movedTo(const DualProblem& problem, std::span<const double> newAlpha) const {
    KernelSum change;
    for (const int s : simd::differences(newAlpha, alpha)) {
        change.terms.push_back({problem.rows[s], (newAlpha[s] - alpha[s]) * problem.y[s]});
    }
    if (change.terms.empty()) {
        return *this;
    }
    std::vector<double> newU = valuesOf(change, problem);
    std::ranges::transform(u, newU, newU.begin(), std::minus());
    return {{newAlpha.begin(), newAlpha.end()}, std::move(newU)};
}

BiasInterval allowedBiases(const DualProblem& problem, const DualPoint& point, double doubt) {
    const auto allowedBy = [&](const simd::DualView& view) {
        return simd::allowedBiases(view, doubt, problem.reach.data());
    };
    if (!problem.keepsSum) {
        return allowedBy(problem.view(point.alpha, point.u));
    }
    return std::ranges::max(allowedBy(problem.view(point.alpha, point.u, 1)),
                            allowedBy(problem.view(point.alpha, point.u, -1)), {}, &BiasInterval::violation);
}

} // namespace halfplane
