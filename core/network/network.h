#pragma once

#include "core/learner/learner_kind.h"
#include "core/network/record.h"

namespace halfplane {

/// Backpropagation. Its model is a NetworkModel, and its record a NetworkRecord. Its measures are E (5.16)
/// and, with early stopping, the validation error, or else the adaptive rule's η.
class NetworkLearner : public Learner {
public:
    /// Throws InvalidOption, also for typed weights of the wrong number, for extra features unless there are
    /// two inputs, and for early stopping when there are too few points to set any aside, and for a hidden
    /// layer of no units beside others.
    NetworkLearner(std::shared_ptr<const Problem> problem, const NetworkOptions& options, Seed seed);

    std::unique_ptr<Learner> clone() const override { return std::make_unique<NetworkLearner>(*this); }
    std::size_t stateBytes() const override;
    Step steps() const override { return steps_; }
    Status status() const override;
    void advance(Step count) override;
    std::any recordedStep() override;
    std::shared_ptr<const Predictor> model() const override;
    DecisionRule rule() const override;
    Measures measure() const override;
    Step measureCost() const override;
    Step stepsPerEpoch() const override { return task_->stepsPerEpoch(); }

private:
    /// Shared by all copies of a learner. Nothing in it changes a result.
    struct Cache {
        Step orderEpoch = -1;
        std::vector<int> order;
        bp::Scratch scratch;
    };

    /// The lowest validation error so far.
    struct Best {
        double error = 0;
        Step epoch = 0;
        std::vector<double> weights;
    };

    /// What the adaptive rule compares an epoch with, and goes back to.
    struct EpochStart {
        double error = 0; ///< With the penalty.
        std::vector<double> weights;
    };

    LayeredNetwork network() const;
    double penalisedError() const;
    std::span<const int> nextRows(Step updates) const;
    std::vector<double> nextDescent() const;
    void update(Step count);
    bool tryPoints(Step count);
    void countStep(bool applied);
    std::optional<RateChange> finishEpoch();
    RateChange adaptRate();
    void decideEnding();
    NetworkEnding outputFailure() const;

    std::shared_ptr<const NetworkTask> task_;
    std::shared_ptr<Cache> cache_ = std::make_shared<Cache>();
    Seed seed_;
    UpdateRule rule_;
    NetworkState state_;
    std::optional<EpochStart> epochStart_;
    std::optional<Best> best_;
    Step steps_ = 0;
    NetworkEnding ending_ = NetworkEnding::None;
    bool restored_ = false;
};

/// The id is "bp".
const LearnerKind& networkKind();

} // namespace halfplane
