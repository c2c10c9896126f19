#pragma once

#include "core/learner/learner_kind.h"
#include "core/rbf/model.h"

namespace halfplane {

/// An RBF network: first the rounds of k-means, if any, a step each; then an update for one point at a time.
/// Its model is an RbfModel, and its record an RbfRecord. Its one measure is E.
class RbfLearner : public Learner {
public:
    /// Throws InvalidOption, also for more centres than points to draw them from, and for places that do not
    /// make that many whole centres.
    RbfLearner(std::shared_ptr<const Problem> problem, const RbfOptions& options, Seed seed);

    std::unique_ptr<Learner> clone() const override { return std::make_unique<RbfLearner>(*this); }
    std::size_t stateBytes() const override;
    Step steps() const override { return rounds_ + updates_; }
    Status status() const override { return status_; }
    void advance(Step count) override;
    std::any recordedStep() override;
    std::shared_ptr<const Predictor> model() const override;
    DecisionRule rule() const override;
    Measures measure() const override;
    Step measureCost() const override;

    /// After rounds of k-means, an epoch would not begin at a multiple of it.
    Step stepsPerEpoch() const override { return task_->options.usesKMeans() ? 0 : pointCount(); }

private:
    /// Shared by all copies of a learner. Nothing in it changes a result.
    struct Cache {
        Step orderEpoch = -1;
        std::vector<int> order;
        rbf::Pass pass;
    };

    int pointCount() const { return task_->targets.rows(); }
    std::span<const int> restOfEpoch() const;
    rbf::ClusterStep cluster();
    void update(std::span<const int> rows);
    rbf::DescentStep recordedUpdate();

    std::shared_ptr<const RbfTask> task_;
    std::shared_ptr<Cache> cache_ = std::make_shared<Cache>();
    Seed seed_;
    RbfNetwork network_;
    bool clustering_;
    int rounds_ = 0;
    Step updates_ = 0;
    Status status_ = Status::Running;
};

/// The id is "rbf".
const LearnerKind& rbfKind();

} // namespace halfplane
