#pragma once

#include "core/data/give_up.h"
#include "core/training/run.h"
#include "ui/scene/frame.h"

namespace halfplane {

/// The run of a scene's own model. One that cannot be trained has no steps, and its frames have no model.
class ModelRun {
public:
    ModelRun(const Scene& scene, RunOptions options);

    /// Takes over a scene that differs only in what training ignores, such as names. False for any other.
    bool adopt(const Scene& scene, RunOptions options);

    /// As in Run.
    bool seek(Position position, Clock::time_point deadline);
    void explore(Clock::time_point deadline);
    bool explored() const { return !run_ || run_->history().complete(); }
    Step furthest() const { return run_ ? run_->history().furthest : 0; }
    Step stepsPerEpoch() const { return run_ ? run_->stepsPerEpoch() : 0; }

    /// The same pointer for as long as nothing is added, so that a chart need not be redrawn.
    const std::shared_ptr<const History>& history();

    /// Where the last seek got to. Its models stay the same objects until the position changes. Empty if
    /// it gave up.
    std::optional<Frame> frame(const GiveUp& giveUp = {});

private:
    Frame untrained_;
    RunOptions options_;
    std::optional<Run> run_;
    Position sought_;
    bool arrived_ = false;
    std::optional<Moment> moment_;
    std::optional<Frame> lastFrame_; ///< Of that moment, so that another look at it evaluates nothing.
    std::shared_ptr<const History> history_;
};

/// A learner at step 0 for a frame's problem, which must be learnable. Throws InvalidOption.
std::unique_ptr<Learner> makeLearner(const Frame& frame);

} // namespace halfplane
