#include "core/theory/explicit_route.h"

#include "core/svm/smo.h"
#include "core/theory/sample.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr std::size_t cacheBytes = std::size_t{8} << 20;
/// In the units of Smo::stepCost().
constexpr Step mostWork = 500'000'000;

} // namespace

ExplicitMap mapOf(std::vector<Monomial> monomials) {
    return [monomials = std::move(monomials)](Vec2 x) {
        std::vector<double> features(monomials.size());
        std::ranges::transform(monomials, features.begin(), [x](const Monomial& phi) { return phi(x); });
        return features;
    };
}

double innerProduct(const ExplicitMap& phi, Vec2 x, Vec2 z) {
    return dot(phi(x), phi(z));
}

double Hyperplane::operator()(std::span<const double> features) const {
    return dot(w, features) + b;
}

Hyperplane planeOf(const Machine& machine, const ExplicitMap& phi) {
    const MachineProblem& problem = machine.problem();
    const std::vector<Vec2> x = placesOf(problem);
    Hyperplane plane{std::vector<double>(phi({}).size()), machine.bias()};
    for (const int s : machine.supportVectors()) {
        const std::vector<double> features = phi(x[s]);
        for (std::size_t k = 0; k < features.size(); ++k) {
            plane.w[k] += machine.coefficient(s) * features[k];
        }
    }
    return plane;
}

Hyperplane polynomialPlane(const Machine& machine) {
    const std::vector<Monomial> monomials = featureMap(machine.problem().kernel);
    Hyperplane plane = planeOf(machine, mapOf(monomials));
    for (std::size_t k = 0; k < monomials.size(); ++k) {
        const bool constant = monomials[k].powerX + monomials[k].powerY == 0; // its weight has Σ α y
        plane.w[k] =
            constant && !machine.problem().is(Formulation::OneClass) ? 0 : plane.w[k] * monomials[k].sign;
    }
    return plane;
}

std::vector<Vec2> placesOf(const MachineProblem& problem) {
    return problem.training->picked(std::span(problem.samples).first(problem.pointCount())).places();
}

MachineProblem thinned(const MachineProblem& problem, int most) {
    std::vector<int> sides(problem.pointCount());
    std::ranges::transform(std::span(problem.y).first(sides.size()), sides.begin(),
                           [](double y) { return y > 0 ? 1 : 0; });
    std::vector<int> kept = sampleByClass(sides, most);
    std::ranges::sort(kept);
    return problem.on(kept);
}

std::optional<Machine> solve(MachineProblem problem, const GiveUp& giveUp) {
    const auto shared = std::make_shared<MachineProblem>(std::move(problem));
    Smo smo(shared, cacheBytes);
    for (Step work = 0; smo.status() == Status::Running && work < mostWork; work += smo.stepCost()) {
        if (givesUp(giveUp)) {
            return std::nullopt;
        }
        smo.advance(1);
    }
    return Machine(shared, smo.current(), smo.status() == Status::Running ? Status::StepLimit : smo.status(),
                   smo.status() == Status::StepLimit);
}

std::optional<Machine> solveLinear(const MachineProblem& problem, const ExplicitMap& phi,
                                   const GiveUp& giveUp) {
    Matrix images;
    for (const Vec2 x : placesOf(problem)) {
        images.appendRow(phi(x));
    }
    return solve(problem.linearOn(std::move(images)), giveUp);
}

Agreement Agreement::of(const Machine& machine, const Hyperplane& plane, const ExplicitMap& phi) {
    const std::vector<Vec2> x = placesOf(machine.problem());
    Agreement agreement;
    for (int i = 0; i < machine.problem().pointCount(); ++i) {
        const double value = plane(phi(x[i]));
        agreement.largestGap = std::max(agreement.largestGap, std::abs(value - machine.output(i)));
        agreement.sameSide += (value >= 0) == (machine.output(i) >= 0) ? 1 : 0;
    }
    return agreement;
}

} // namespace halfplane
