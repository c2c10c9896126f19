#pragma once

#include "core/learner/learner.h"
#include "core/network/layered_network.h"
#include "core/network/options.h"

namespace halfplane {

/// What stays the same throughout a run.
struct NetworkTask {
    NetworkOptions options; ///< Completed.
    int classCount = 2;
    LayeredNetwork start;
    std::vector<double> classWeights; ///< One for each class.
    Patterns patterns;                ///< Row k is training point k of the problem.
    std::vector<int> fitted;          ///< The rows that updates use, ascending.
    std::vector<int> validation;      ///< The rows that early stopping has set aside, ascending.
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

/// The values that a unit takes: from middle − reach to middle + reach.
struct UnitRange {
    double middle = 0;
    double reach = 1;
};

class NetworkModel : public Predictor {
public:
    int inputCount() const override { return network.inputCount(); }
    int outputCount() const override { return network.outputCount(); }
    std::shared_ptr<const Field> restrictedTo(const Slice& slice) const override;

    /// E_k of any point, in the model's space, that has this class.
    double errorOf(std::span<const double> inputs, int ownClass) const;
    /// The same in a fit, for a target in the model's space.
    double fitErrorOf(std::span<const double> inputs, double value) const;

    /// The share of (point, first-layer unit) pairs, in a sample, where the unit has next to no slope: a
    /// saturated sigmoid or tanh, or a ReLU that is off. 0 without a hidden layer.
    double flatShare() const;

    /// For each unit of a layer. Where the activation sets no bound, a sample of the training points does.
    std::vector<UnitRange> unitRanges(int layer) const;

    /// Whether the first hidden layer has several units, and all have the same weights and threshold.
    bool unitsAreEqual() const;

    LayeredNetwork network;
    std::shared_ptr<const NetworkTask> task;
    /// E (5.16) of the fitted points, without the penalty; with early stopping, E of the validation points.
    Measures errors{};
    NetworkEnding ending = NetworkEnding::None;
    /// Set once early stopping has put back the weights that this epoch ended with.
    std::optional<Step> restoredEpoch;
    double eta = 0; ///< Of the next update.

private:
    std::optional<std::vector<double>> outputsAt(const Matrix& inputs, const GiveUp& giveUp) const override;
};

/// At most `count` of the rows, evenly spaced.
std::vector<int> sampleOf(std::span<const int> rows, int count);

} // namespace halfplane
