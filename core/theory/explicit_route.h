#pragma once

#include "core/svm/model.h"

#include <functional>

/// The route that the kernel trick saves: map each point by φ, and work with a plane there. The maps are
/// of two inputs: a function that takes one throws std::invalid_argument for a problem with another number.
namespace halfplane {

/// A map φ with finitely many coordinates.
using ExplicitMap = std::function<std::vector<double>(Vec2)>;

ExplicitMap mapOf(std::vector<Monomial> monomials);

/// φ(x)ᵀφ(z)
double innerProduct(const ExplicitMap& phi, Vec2 x, Vec2 z);

/// f = Wᵀφ + b
struct Hyperplane {
    std::vector<double> w;
    double b = 0;

    double operator()(std::span<const double> features) const;
};

/// W = Σ α y φ(x) (6.9). It is the machine's own plane if φ(x)ᵀφ(z) is the kernel that it was trained with.
Hyperplane planeOf(const Machine& machine, const ExplicitMap& phi);

/// The plane of a linear or polynomial machine over featureMap(). It gives the machine's f even when c < 0,
/// since each weight takes the sign with which its coordinate enters K.
Hyperplane polynomialPlane(const Machine& machine);

/// The places of a problem's points, which must have two inputs.
std::vector<Vec2> placesOf(const MachineProblem& problem);

/// The same problem on at most `most` of its points.
MachineProblem thinned(const MachineProblem& problem, int most);

/// Runs SMO until it stops or has used up a fixed allowance of work. Empty if it gave up.
std::optional<Machine> solve(MachineProblem problem, const GiveUp& giveUp = {});

/// A linear SVM on the points φ(x), with the problem's labels, bounds and tolerance. It never calls the
/// kernel.
std::optional<Machine> solveLinear(const MachineProblem& problem, const ExplicitMap& phi,
                                   const GiveUp& giveUp = {});

/// How a plane over φ differs from a kernel machine on that machine's points.
struct Agreement {
    static Agreement of(const Machine& machine, const Hyperplane& plane, const ExplicitMap& phi);

    double largestGap = 0; ///< max |f(x) − Wᵀφ(x) − b|
    int sameSide = 0;
};

} // namespace halfplane
