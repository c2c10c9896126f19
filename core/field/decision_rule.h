#pragma once

#include <span>
#include <vector>

namespace halfplane {

/// How a model's outputs become a class. With two classes there is one output, and class 1 wins from `level`
/// up.
struct DecisionRule {
    enum class ManyClasses {
        LargestOutput, ///< One output per class; a tie goes to the first.
        PairVotes,     ///< One output per pair (0,1), (0,2) … (1,2) …, for its later class from `level` up.
    };

    int classCount = 2;
    ManyClasses manyClasses = ManyClasses::LargestOutput;
    double level = 0;
    /// The two classes are then outlier (0) and inlier (1). They are none of the problem's, whose labels the
    /// model has never seen and cannot be judged by.
    bool findsOutliers = false;

    int outputCount() const;
    /// The class of one point.
    int decide(std::span<const double> outputs) const;
    /// The class of each point, from outputs laid out as Predictor::evaluate gives them.
    std::vector<int> classify(std::span<const double> outputs) const;

    friend bool operator==(const DecisionRule&, const DecisionRule&) = default;
};

} // namespace halfplane
