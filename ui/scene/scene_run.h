#pragma once

#include "ui/scene/model_run.h"
#include "ui/scene/view.h"

namespace halfplane {

/// What is known of a scene's runs as a whole.
struct Outline {
    std::shared_ptr<const History> history = std::make_shared<History>();
    std::vector<std::shared_ptr<const History>> rivalHistories;
    Step length = 0; ///< Of the longest run so far, in the units of Position.
    bool complete = false;

    friend bool operator==(const Outline&, const Outline&) = default;
};

/// The runs of a scene's model, its rivals and its ghost, kept in step and giving frames.
class SceneRun {
public:
    explicit SceneRun(const Scene& scene) { adopt(scene); }

    /// Changes to another scene, keeping each run that it still has. True if nothing must be trained again.
    bool adopt(const Scene& scene);

    /// As in Run.
    bool seek(Position position, Clock::time_point deadline = Clock::time_point::max());
    void explore(Clock::time_point deadline = Clock::time_point::max());
    bool explored() const;
    /// In the units of Position.
    Step furthest() const;

    Outline outline();

    /// Where the last seek got to; null if it gave up.
    FramePtr frame(const GiveUp& giveUp = {});
    Showing showing(const View& view = {});

private:
    Step stepsPerTick(const ModelRun& run) const;
    void adoptGhost(const Scene& scene);

    Scene scene_;
    std::vector<std::unique_ptr<ModelRun>> runs_; ///< The scene's own model, then its rivals.
    std::unique_ptr<ModelRun> ghostRun_;          ///< Until it has arrived.
    std::shared_ptr<const SlicedField> ghost_;
    DecisionRule ghostRule_;
};

} // namespace halfplane
