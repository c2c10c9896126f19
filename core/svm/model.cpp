#include "core/svm/model.h"

#include "core/svm/convergence.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

std::vector<KernelSum> decisionFunctions(const std::vector<Machine>& machines) {
    std::vector<KernelSum> sums(machines.size());
    std::ranges::transform(machines, sums.begin(), &Machine::decisionFunction);
    return sums;
}

} // namespace

Machine::Machine(std::shared_ptr<const MachineProblem> problem, std::shared_ptr<const DualPoint> point,
                 Status status, bool precisionExhausted)
    : problem_(std::move(problem)), point_(std::move(point)),
      summary_(MachineSummary::of(*problem_, *point_)),
      scale_(summary_.rho > problem_->leastRho() ? 1 / summary_.rho : 1), status_(status),
      precisionExhausted_(precisionExhausted) {}

double Machine::coefficient(int i) const {
    if (problem_->is(Formulation::Regression)) {
        return alpha()[i] - alpha()[i + problem_->pointCount()];
    }
    return scale_ * alpha()[i] * problem_->y[i];
}

KktCase Machine::kktCase(int i) const {
    if (alpha()[i] == 0) {
        return KktCase::Zero;
    }
    return alpha()[i] < problem_->bound[i] ? KktCase::Free : KktCase::Bounded;
}

bool Machine::meetsKkt(int i) const {
    const double excess = -shortfall(i);
    return (kktCase(i) == KktCase::Bounded || excess > -problem_->tolerance) &&
           (kktCase(i) == KktCase::Zero || excess < problem_->tolerance);
}

std::pair<double, double> Machine::outputRange() const {
    std::pair range{output(0), output(0)};
    for (int i = 1; i < problem_->size(); ++i) {
        range = {std::min(range.first, output(i)), std::max(range.second, output(i))};
    }
    return range;
}

std::vector<int> Machine::supportVectors() const {
    std::vector<int> indices;
    for (int i = 0; i < problem_->pointCount(); ++i) {
        if (coefficient(i) != 0) {
            indices.push_back(i);
        }
    }
    return indices;
}

std::optional<std::vector<double>> Machine::w() const {
    if (problem_->kernel.type != KernelType::Linear) {
        return std::nullopt;
    }
    return decisionFunction().weights(problem_->inputs->matrix());
}

std::optional<double> Machine::norm() const {
    if (!satisfiesMercer(problem_->kernel)) {
        return std::nullopt;
    }
    if (summary_.alphaSum == 0) {
        return 0;
    }
    // Each term of w is about α r long, and each term of ‖w‖² is α r times as uncertain as that.
    const double doubt = 4 * roundingDoubt(*problem_, *point_);
    if (const std::optional<std::vector<double>> normal = w()) {
        const double length = std::accumulate(normal->begin(), normal->end(), 0.0,
                                              [](double a, double b) { return std::hypot(a, b); });
        return length > scale_ * doubt ? length : 0;
    }
    const double size = std::inner_product(alpha().begin(), alpha().end(), problem_->reach.begin(), 0.0);
    return summary_.wSquared > doubt * size ? scale_ * std::sqrt(summary_.wSquared) : 0;
}

std::optional<double> Machine::marginWidth() const {
    const double length = norm().value_or(0);
    return length > 0 ? std::optional(2 / length) : std::nullopt;
}

std::optional<std::vector<Machine::PolynomialTerm>> Machine::polynomial() const {
    if (!problem_->inPlane() || !problem_->kernel.isPolynomial()) {
        return std::nullopt;
    }
    constexpr double cancelled = 1e-11;
    const std::vector<int> support = supportVectors();
    std::vector<PolynomialTerm> terms;
    // The constant feature has the weight Σ α y, which only a one-class SVM does not keep at 0.
    if (const double constant = bias() + problem_->balance * problem_->kernel.ofProduct(0);
        std::abs(constant) > cancelled) {
        terms.push_back({0, 0, constant});
    }
    for (const Monomial& feature : featureMap(problem_->kernel)) {
        double weight = 0; // one component of W = Σ α y φ(x)
        double size = 0;
        for (const int s : support) {
            const double share = coefficient(s) * feature(problem_->place(s));
            weight += share;
            size += std::abs(share);
        }
        if (feature.powerX + feature.powerY > 0 && std::abs(weight) > cancelled * size) {
            terms.push_back({feature.powerX, feature.powerY, feature.sign * feature.coefficient * weight});
        }
    }
    return terms;
}

KernelSum Machine::decisionFunction() const {
    KernelSum sum{{}, bias()};
    for (const int s : supportVectors()) {
        sum.terms.push_back({problem_->rows[s], coefficient(s)});
    }
    return sum;
}

SvmModel::SvmModel(std::vector<Machine> machines)
    : KernelExpansion(machines.front().problem().kernel, machines.front().problem().training,
                      decisionFunctions(machines)),
      machines_(std::move(machines)) {}

} // namespace halfplane
