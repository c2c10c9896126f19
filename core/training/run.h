#pragma once

#include "core/data/problem.h"
#include "core/training/history.h"

#include <chrono>

namespace halfplane {

using Clock = std::chrono::steady_clock;

/// A run at one step, with the update that led there.
struct Moment {
    Step step = 0;
    Status status = Status::Running;
    std::shared_ptr<const Predictor> model;
    std::shared_ptr<const Predictor> before; ///< Null at step 0.
    std::any record;                         ///< Empty at step 0.
};

struct RunOptions {
    std::size_t checkpointBytes = 128 << 20;
    bool sampleErrors = false; ///< Sample the training error even if no point is held out.
    /// Measure the steps between samples too, for their range, until that has taken some milliseconds' work.
    /// It applies only to a learner whose measures jump.
    bool measureRanges = false;
};

/// A learner's whole path, in which any step can be reached, back or forward, by replaying from a checkpoint.
/// The clock decides only where checkpoints lie and when a call returns, never a number.
class Run {
public:
    /// The learner must be at step 0 of this problem.
    Run(std::shared_ptr<const Problem> problem, std::unique_ptr<Learner> learner, RunOptions options = {});

    /// Moves towards a step, or the end if that comes first. False if the deadline came sooner: call again.
    bool seek(Step target, Clock::time_point deadline = Clock::time_point::max());

    /// Where the last seek got to.
    Moment moment() const;

    /// Works out more of the run for its history, without moving.
    void explore(Clock::time_point deadline = Clock::time_point::max());

    const History& history() const { return history_; }
    DecisionRule rule() const { return scout_->rule(); }
    Step stepsPerEpoch() const { return scout_->stepsPerEpoch(); }
    std::size_t checkpointBytes() const { return checkpointBytes_; }

private:
    void exploreTo(Step target, Clock::time_point deadline);
    void scoutTo(Step target);
    Clock::time_point endBurst(Clock::time_point start, Step count);
    void widenRange(const Measures& measures);
    void takeSample();
    void takeCheckpoint();

    std::shared_ptr<const Problem> problem_;
    RunOptions options_;
    std::unique_ptr<Learner> scout_; ///< At the furthest step known. It alone samples and leaves checkpoints.
    std::unique_ptr<Learner> cursor_;       ///< One update short of where the last seek arrived.
    const Learner* beforeMoment_ = nullptr; ///< Null at step 0.

    History history_;
    Step nextSample_ = 0;
    Step rangesUntil_;                  ///< The steps between samples are measured up to this one.
    std::optional<MeasureRange> range_; ///< Of those since the last sample.

    std::vector<std::unique_ptr<Learner>> checkpoints_;
    std::size_t checkpointBytes_ = 0;
    Clock::duration checkpointSpacing_;
    Clock::duration sinceCheckpoint_{};
    Step burst_ = 1; ///< Updates between looks at the clock.
};

} // namespace halfplane
