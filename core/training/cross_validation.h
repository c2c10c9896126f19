#pragma once

#include "core/learner/learner_kind.h"

#include <optional>

namespace halfplane {

/// How one choice of options did on points that it had not learnt from.
struct ValidationScore {
    int right = 0;
    int total = 0;
    int unconvergedFolds = 0; ///< Their models are judged as they stood when training ended.
    /// Of a fit, in place of `right`: over all folds' points together, as in FitScore.
    std::optional<double> rmse;
    std::optional<double> rSquared;

    double accuracy() const { return static_cast<double>(right) / total; }
    /// Larger is better, for either task. Of two scores on the same folds, it says which to prefer.
    double merit() const { return rmse ? -*rmse : accuracy(); }
    bool converged() const { return unconvergedFolds == 0; }

    friend bool operator==(const ValidationScore&, const ValidationScore&) = default;
};

/// Stratified k-fold cross-validation on a problem's training points; its held-out points take no part.
/// It never changes, so any thread may use it.
class CrossValidation {
public:
    static constexpr int usualFolds = 5;
    /// A larger training set is stood in for by a stratified sample of about this size.
    static constexpr int sampleSize = 2000;

    /// The seed and the points' classes fix who is in which fold, so moving a point reshuffles nothing.
    CrossValidation(const Problem& problem, Seed seed);

    /// In each, `heldOut` is the fold and `training` is the other folds, which have points of every class.
    /// There are none unless there are two classes and each has two points; four points make four folds.
    /// A fit needs three points.
    const std::vector<std::shared_ptr<const Problem>>& folds() const { return folds_; }
    /// The first class that has only one point, which could not be both learnt from and judged.
    std::optional<int> loneClass() const { return loneClass_; }
    /// The points in all folds together.
    int pointCount() const;
    /// How many of them a model gets right by always naming the largest class.
    int majorityCount() const { return majorityCount_; }

    /// Trains a fresh learner to its end for each fold; there must be some. Empty if it gave up.
    /// Throws InvalidOption, and std::invalid_argument for a model that finds outliers.
    std::optional<ValidationScore> score(const LearnerKind& kind, const OptionValues& options,
                                         const GiveUp& giveUp = {}) const;

private:
    Seed seed_;
    std::vector<std::shared_ptr<const Problem>> folds_;
    std::optional<int> loneClass_;
    int majorityCount_ = 0;
};

} // namespace halfplane
