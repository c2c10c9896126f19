#pragma once

#include "core/data/hull.h"
#include "core/svm/dual_problem.h"
#include "core/svm/options.h"

namespace halfplane {

/// The dual of the C-SVM (6.40), for one pair of classes: a multiplier for each of their points, with p = 1,
/// the bound C times its class's weight, and a start at 0.
struct TwoClassProblem : DualProblem {
    /// One for each pair, in the order of DecisionRule. The options must be completed. If it gives up, an
    /// obstacle may be missing.
    static std::vector<TwoClassProblem> allPairs(const std::shared_ptr<const Problem>& problem,
                                                 const SvmOptions& options, const GiveUp& giveUp = {});

    std::shared_ptr<const Matrix> training;
    std::vector<int> samples; ///< Index into Problem::training of each point here, ascending.
    int negativeClass = 0;
    int positiveClass = 0;
    double c = 0;         ///< Before any class weight; ∞ for a hard margin.
    double negativeC = 0; ///< The bound of each class's multipliers.
    double positiveC = 0;

    /// The inputs of point i.
    std::span<const double> x(int i) const { return training->row(samples[i]); }
    /// Only with two inputs: the same as a place, and the hull of the points with this y.
    Vec2 place(int i) const { return training->place(samples[i]); }
    Hull hull(double label) const;

    /// The same problem on some of its points, in ascending order.
    TwoClassProblem on(std::span<const int> points) const;
    /// The problem of a linear SVM on the points' images under any map, one row for each.
    TwoClassProblem linearOn(Matrix images) const;
};

} // namespace halfplane
