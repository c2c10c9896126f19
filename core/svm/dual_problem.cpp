#include "core/svm/dual_problem.h"

#include "core/field/kernel_expansion.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

using Limits = std::numeric_limits<double>;

std::vector<double> reachesOf(Kernel kernel, const std::vector<Vec2>& positions) {
    std::vector<double> reaches(positions.size(), 1);
    if (kernel.isPolynomial()) {
        kernel.coef0 = std::abs(kernel.coef0);
        std::ranges::transform(positions, reaches.begin(), [&](Vec2 x) { return std::sqrt(kernel(x, x)); });
    }
    return reaches;
}

/// The points in the space of these monomials. Their coefficients would only add rounding, and the constant
/// is the bias.
LabelledRows mappedRows(const DualProblem& problem, std::vector<Monomial> monomials) {
    std::erase_if(monomials, [](const Monomial& monomial) { return monomial.powerX + monomial.powerY == 0; });
    LabelledRows rows{static_cast<int>(monomials.size())};
    for (int i = 0; i < problem.size(); ++i) {
        for (const Monomial& monomial : monomials) {
            rows.values.push_back(Monomial{monomial.powerX, monomial.powerY}(problem.x[i]));
        }
        rows.positive.push_back(problem.y[i] > 0);
    }
    return rows;
}

/// Σ coefficient · φ(centre)ᵀφ(xᵢ) at every point, by way of one vector W.
std::vector<double> linearSums(const MappedPoints& mapped, const KernelSum& sum) {
    std::vector<double> w(mapped.front().size());
    for (const KernelSum::Term& term : sum.terms) {
        for (std::size_t k = 0; k < w.size(); ++k) {
            w[k] += term.coefficient * mapped[term.centre][k];
        }
    }
    std::vector<double> sums(mapped.size());
    std::ranges::transform(mapped, sums.begin(), [&](const auto& phi) { return dot(w, phi); });
    return sums;
}

} // namespace

double dot(std::span<const double> a, std::span<const double> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

DualProblem::DualProblem(const Samples& training, int negative, int positive, const SvmOptions& options)
    : negativeClass(negative), positiveClass(positive), kernel(options.kernelFunction()),
      c(options.hardMargin ? Limits::infinity() : options.c), tolerance(options.tolerance) {
    samples.resize(training.size());
    std::iota(samples.begin(), samples.end(), 0);
    std::erase_if(samples, [&](int sample) {
        return training.classes[sample] != negative && training.classes[sample] != positive;
    });
    samples.shrink_to_fit();
    x.resize(samples.size());
    y.resize(samples.size());
    for (int i = 0; i < size(); ++i) {
        x[i] = training.positions[samples[i]];
        y[i] = training.classes[samples[i]] == positive ? 1 : -1;
    }
    reach = reachesOf(kernel, x);
    obstacle = findObstacle();
}

std::vector<HullShare> DualProblem::findObstacle() const {
    if (!hardMargin()) {
        return {};
    }
    if (mapped) {
        LabelledRows rows{static_cast<int>(mapped->front().size())};
        for (int i = 0; i < size(); ++i) {
            rows.values.insert(rows.values.end(), (*mapped)[i].begin(), (*mapped)[i].end());
            rows.positive.push_back(y[i] > 0);
        }
        return testSeparability(rows).shares;
    }
    std::vector<HullShare> samePlace = contradiction(mappedRows(*this, {{1, 0}, {0, 1}}));
    // Nothing else stops a Gaussian: its Gram matrix on distinct positions has full rank.
    if (!samePlace.empty() || !kernel.isPolynomial()) {
        return samePlace;
    }
    return testSeparability(mappedRows(*this, featureMap(kernel))).shares;
}

DualProblem DualProblem::linearOn(MappedPoints images) const {
    DualProblem linear = *this;
    std::ranges::transform(images, linear.reach.begin(),
                           [](const auto& phi) { return std::sqrt(dot(phi, phi)); });
    linear.mapped = std::make_shared<MappedPoints>(std::move(images));
    linear.obstacle = linear.findObstacle();
    return linear;
}

Hull DualProblem::hull(double label) const {
    std::vector<Vec2> side;
    for (int i = 0; i < size(); ++i) {
        if (y[i] == label) {
            side.push_back(x[i]);
        }
    }
    return convexHull(std::move(side));
}

DualPoint DualPoint::origin(const DualProblem& problem) {
    return {std::vector<double>(problem.size()), problem.y};
}

DualPoint DualPoint::movedTo(const DualProblem& problem, std::span<const double> newAlpha) const {
    KernelSum change;
    for (const int s : simd::differences(newAlpha, alpha)) {
        change.terms.push_back({s, (newAlpha[s] - alpha[s]) * problem.y[s]});
    }
    if (change.terms.empty()) {
        return *this;
    }
    std::vector<double> newU = problem.mapped
                                   ? linearSums(*problem.mapped, change)
                                   : KernelExpansion(problem.kernel, problem.x, {change}).evaluate(problem.x);
    std::ranges::transform(u, newU, newU.begin(), std::minus());
    return {{newAlpha.begin(), newAlpha.end()}, std::move(newU)};
}

BiasInterval allowedBiases(const DualProblem& problem, const DualPoint& point) {
    return simd::allowedBiases(point.view(problem), problem.c, 0, problem.reach.data());
}

double roundingDoubt(const DualProblem& problem, const DualPoint& point) {
    // A sum is uncertain in the last places of its terms' total size, however much of it cancels. A power
    // multiplies the relative error of its base.
    const int places = problem.kernel.type == KernelType::Polynomial ? problem.kernel.degree : 1;
    return places * Limits::epsilon() * dot(point.alpha, problem.reach);
}

bool meetsKkt(const DualProblem& problem, const DualPoint& point) {
    const double doubt = roundingDoubt(problem, point);
    return simd::allowedBiases(point.view(problem), problem.c, doubt, problem.reach.data()).violation() <
           problem.tolerance;
}

} // namespace halfplane
