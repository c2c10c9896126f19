#pragma once

#include "core/field/classifier.h"
#include "core/learner/learner.h"
#include "core/network/layered_network.h"
#include "core/network/options.h"

namespace halfplane {

/// What stays the same throughout a run.
struct NetworkTask {
    NetworkOptions options; ///< Completed.
    int classCount = 2;
    LayeredNetwork start;
    Patterns patterns;           ///< Row k is training point k of the problem.
    std::vector<int> fitted;     ///< The rows that updates use, ascending.
    std::vector<int> validation; ///< The rows that early stopping has set aside, ascending.
    int batchSize = 1;

    Step stepsPerEpoch() const { return (std::ssize(fitted) + batchSize - 1) / batchSize; }
};

/// Why a run is over.
enum class NetworkEnding {
    None,
    TargetReached,
    StoppedEarly, ///< The validation error has not fallen for `patience` epochs.
    EpochsUsed,
    WeightOverflow, ///< The last update would have taken a weight past maxWeight, and was not applied.
    /// For a quarter of the points or more, an output's net input is so large that its exponential overflows.
    /// The weights have blown up, and stopped growing only because the sigmoid has no slope left.
    OutputOverflow,
    /// Every output is 0 or 1 to within rounding, many of them the wrong one, so no gradient is left.
    OutputsStuck,
};

class NetworkModel : public Classifier {
public:
    DecisionRule rule() const override;
    std::vector<double> evaluate(std::span<const Vec2> positions) const override;
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override;

    /// The share of (point, first-layer unit) pairs, in a sample, where the unit has next to no slope: a
    /// saturated sigmoid or tanh, or a ReLU that is off.
    double flatShare() const;

    /// How to shade each unit of a layer: its middle value, and how far from it the training points take it.
    std::vector<DecisionRule> unitRules(int layer) const;

    /// Whether the first hidden layer has several units, and all have the same weights and threshold.
    bool unitsAreEqual() const;

    LayeredNetwork network;
    std::shared_ptr<const NetworkTask> task;
    Measures errors{}; ///< E (5.16) of the fitted points, without the penalty; E of the validation points.
    NetworkEnding ending = NetworkEnding::None;
    /// Set once early stopping has put back the weights that this epoch ended with.
    std::optional<Step> restoredEpoch;
};

/// One unit of a network, as a classifier of the places where it is low and where it is high.
class UnitClassifier : public Classifier {
public:
    UnitClassifier(const NetworkModel& model, int layer, int unit)
        : network_(model.network), rule_(model.unitRules(layer)[unit]), layer_(layer), unit_(unit) {}

    DecisionRule rule() const override { return rule_; }
    std::vector<double> evaluate(std::span<const Vec2> positions) const override;
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override;

private:
    LayeredNetwork network_;
    DecisionRule rule_;
    int layer_;
    int unit_;
};

/// At most `count` of the rows, evenly spaced.
std::vector<int> sampleOf(std::span<const int> rows, int count);

} // namespace halfplane
