#pragma once

#include "core/data/hull.h"
#include "core/svm/dual_problem.h"
#include "core/svm/options.h"

namespace halfplane {

/// What a machine asks of its multipliers. The scales of ν-SVM and one-class are LIBSVM's.
enum class Formulation {
    /// (6.40): one for each point of two classes, with p = 1, the bound C times its class's weight, and a
    /// start at 0.
    C,
    /// The same points with p = 0 and the bound 1. Each class's multipliers add up to ν m / 2.
    Nu,
    /// Every point, with y = +1, p = 0 and the bound 1. The multipliers add up to ν m.
    OneClass,
    /// (6.51): first each point's α̂, with the sign +1 and p = target − ε, and then each point's α, with the
    /// sign −1
    /// and p = −target − ε. The bound is C, and the start 0.
    Regression,
};

/// The dual of one machine, and where its multipliers come from.
struct MachineProblem : DualProblem {
    /// One for each pair of classes, in the order of DecisionRule; or the only one, of a fit or a one-class
    /// SVM. The options must be completed and feasible. If it gives up, an obstacle may be missing.
    static std::vector<MachineProblem> allOf(const std::shared_ptr<const Problem>& problem,
                                             const SvmOptions& options, const GiveUp& giveUp = {});

    Formulation formulation = Formulation::C;
    std::shared_ptr<const Matrix> training;
    std::vector<int> samples; ///< Index into Problem::training of each multiplier's point.
    int negativeClass = 0;
    int positiveClass = 0;
    double c = 0;         ///< Before any class weight; ∞ for a hard margin.
    double negativeC = 0; ///< The bound of each sign's multipliers.
    double positiveC = 0;
    double nu = 0;
    double epsilon = 0;          ///< In the model's space.
    std::vector<double> targets; ///< Of a regression's points, likewise.

    bool is(Formulation other) const { return formulation == other; }
    bool hasTwoClasses() const { return is(Formulation::C) || is(Formulation::Nu); }

    /// Multiplier i belongs to point i % pointCount().
    int pointCount() const { return is(Formulation::Regression) ? size() / 2 : size(); }

    /// The inputs of multiplier i's point.
    std::span<const double> x(int i) const { return training->row(samples[i]); }

    /// Only with two inputs: the same as a place, and the hull of the points with this y.
    Vec2 place(int i) const { return training->place(samples[i]); }
    Hull hull(double label) const;

    /// The same problem on some of its points, in ascending order. Not for the result of linearOn().
    MachineProblem on(std::span<const int> points) const;

    /// The problem of a linear SVM on the points' images under any map, one row for each.
    MachineProblem linearOn(Matrix images) const;
};

} // namespace halfplane
