#pragma once

#include "ui/scene/scene_run.h"

#include <QCoreApplication>

#include <functional>
#include <stop_token>

namespace halfplane {

/// Thrown out of an export whose stop has been requested.
class ExportCancelled : public std::exception {};

/// How long work tells of itself, and learns that it should stop.
struct ExportProgress {
    std::stop_token stop;
    /// May be null. `total` is 0 while the end is unknown.
    std::function<void(const QString& activity, int done, int total)> report;

    /// Throws ExportCancelled.
    void reach(const QString& activity, int done = 0, int total = 0) const;
};

/// Steps as people list them: "0, 1, 5-8, end". Nothing if that is not such a list, or is longer than `most`.
std::optional<std::vector<Step>> readSteps(const QString& text, int most);

/// At most `count` steps from 0 to `last`, close together at first, since the early steps change most.
/// They are whole epochs if the run has enough of those.
std::vector<Step> pacedSteps(Step last, int count, Step perEpoch = 0);

/// Visits steps of a scene's run, on the calling thread.
class RunWalk {
public:
    RunWalk(const Scene& scene, View view, ExportProgress progress);

    Showing at(Position position);
    /// That step, or the run's last if it ends sooner.
    Step lastUpTo(Step step);
    /// In order and each once, with the last in place of any beyond it.
    std::vector<Step> reachable(std::vector<Step> steps, Step until);

private:
    SceneRun run_;
    View view_;
    ExportProgress progress_;

    Q_DECLARE_TR_FUNCTIONS(RunWalk)
};

} // namespace halfplane
