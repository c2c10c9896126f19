#include "ui/scene/scene_run.h"

#include "core/field/rescaled.h"

#include <algorithm>
#include <utility>

namespace halfplane {
namespace {

/// An equal share of the time until the deadline, for one of `count` runs that still want some.
Clock::time_point shareOf(Clock::time_point deadline, std::ptrdiff_t count) {
    const Clock::time_point now = Clock::now();
    return deadline == Clock::time_point::max() ? deadline : now + (deadline - now) / count;
}

} // namespace

FramePtr frameAt(const Scene& scene, Position position) {
    SceneRun run(scene);
    run.seek(position);
    return run.frame();
}

bool SceneRun::adopt(const Scene& scene) {
    std::vector<Scene> wanted{scene};
    RunOptions options{.measureRanges = true};
    for (const ModelSetup& rival : scene.comparison.rivals) {
        wanted.push_back(scene);
        wanted.back().setPanes({rival}, 0);
        // Models of different kinds have no measure in common but their errors.
        options.sampleErrors = options.sampleErrors || rival.kind != scene.model.kind;
    }
    options.checkpointBytes /= wanted.size();

    std::vector<std::unique_ptr<ModelRun>> old = std::exchange(runs_, {});
    for (const Scene& pane : wanted) {
        const auto kept =
            std::ranges::find_if(old, [&](const auto& run) { return run && run->adopt(pane, options); });
        runs_.push_back(kept == old.end() ? nullptr : std::move(*kept));
    }
    old.clear(); // before new runs take their memory
    const bool allKept = std::ranges::all_of(runs_, [](const auto& run) { return run != nullptr; });
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        if (!runs_[index]) {
            runs_[index] = std::make_unique<ModelRun>(wanted[index], options);
        }
    }
    adoptGhost(scene);
    scene_ = scene;
    return allKept && !ghostRun_;
}

void SceneRun::adoptGhost(const Scene& scene) {
    if (scene.ghost == scene_.ghost && scene.calibration.scaling == scene_.calibration.scaling) {
        return;
    }
    ghost_ = nullptr;
    ghostRun_ = nullptr;
    if (const std::optional<Ghost>& ghost = scene.ghost) {
        Scene past{.data = scene.data, .calibration = ghost->calibration, .model = ghost->model};
        past.data.points = ghost->points;
        ghostRun_ = std::make_unique<ModelRun>(past, RunOptions{});
    }
}

bool SceneRun::seek(Position position, Clock::time_point deadline) {
    if (ghostRun_ && ghostRun_->seek({scene_.ghost->step}, deadline)) {
        const Frame past = *std::exchange(ghostRun_, nullptr)->frame();
        if (past.model) {
            ghostRule_ = past.rule;
            ghost_ = std::make_shared<SlicedField>([model = past.model, then = past.scene.calibration.scaling,
                                                    now = scene_.calibration.scaling](const Slice& slice) {
                return rescaled(*model, then, now, slice);
            });
        }
    }
    bool arrived = !ghostRun_;
    for (auto run = runs_.begin(); run != runs_.end(); ++run) {
        const Step size = stepsPerTick(**run);
        // Another kind of model has other phases, so a rival only waits for the last one.
        const Position own{position.step > Position::end / size ? Position::end : position.step * size,
                           run == runs_.begin() ? position.phasesLeft : std::min(position.phasesLeft, 1)};
        arrived = (*run)->seek(own, shareOf(deadline, runs_.end() - run)) && arrived;
    }
    return arrived;
}

void SceneRun::explore(Clock::time_point deadline) {
    for (auto run = runs_.begin(); run != runs_.end(); ++run) {
        (*run)->explore(shareOf(deadline, runs_.end() - run));
    }
}

bool SceneRun::explored() const {
    return std::ranges::all_of(runs_, &ModelRun::explored);
}

Step SceneRun::furthest() const {
    Step length = 0;
    for (const auto& run : runs_) {
        length = std::max(length, divideUp(run->furthest(), stepsPerTick(*run)));
    }
    return length;
}

Outline SceneRun::outline() {
    Outline outline{runs_.front()->history(), {}, furthest(), explored()};
    for (const auto& rival : std::span(runs_).subspan(1)) {
        outline.rivalHistories.push_back(rival->history());
    }
    return outline;
}

FramePtr SceneRun::frame(const GiveUp& giveUp) {
    Progress progress{0, scene_.comparison.byEpoch ? 1 : 0, true};
    std::vector<std::shared_ptr<Frame>> frames;
    for (const auto& run : runs_) {
        std::optional<Frame> made = run->frame(giveUp);
        if (!made) {
            return nullptr;
        }
        Frame& pane = *frames.emplace_back(std::make_shared<Frame>(std::move(*made)));
        pane.ghost = ghost_;
        pane.ghostRule = ghostRule_;
        progress.step = std::max(progress.step, divideUp(pane.step, stepsPerTick(*run)));
        progress.atEnd = progress.atEnd && (pane.progress.atEnd || !pane.model);
    }
    Frame& own = *frames.front();
    if (scene_.comparing() || !own.model) {
        own.progress = progress;
        own.rivals.assign(frames.begin() + 1, frames.end());
    }
    return frames.front();
}

Showing SceneRun::showing(const View& view) {
    const Outline known = outline();
    return {frame(), known.history, view, {}, known.rivalHistories};
}

Step SceneRun::stepsPerTick(const ModelRun& run) const {
    return scene_.comparison.byEpoch ? std::max<Step>(1, run.stepsPerEpoch()) : 1;
}

} // namespace halfplane
