#pragma once

#include "core/training/run.h"
#include "ui/scene/frame.h"

namespace halfplane {

/// The run of a scene, giving frames. A scene that cannot be trained has a run of no steps and frames without
/// a model.
class SceneRun {
public:
    explicit SceneRun(const Scene& scene);

    /// Takes over a scene that differs only in what training ignores, such as names. False for any other.
    bool adopt(const Scene& scene);

    /// As in Run.
    bool seek(Position position, Clock::time_point deadline = Clock::time_point::max());
    void explore(Clock::time_point deadline = Clock::time_point::max());
    History history() const { return run_ ? run_->history() : History{}; }
    bool explored() const { return !run_ || run_->history().complete(); }

    /// Where the last seek got to.
    FramePtr frame() const;

    Step furthest() const { return run_ ? run_->history().furthest : 0; }

private:
    Frame untrained_;
    std::optional<Run> run_;
    Position sought_;
};

/// A learner at step 0 for a frame's problem, which must be learnable. Throws InvalidOption.
std::unique_ptr<Learner> makeLearner(const Frame& frame);

} // namespace halfplane
