#pragma once

#include "core/data/problem.h"
#include "core/learner/learner.h"
#include "ui/scene/scene.h"

#include <limits>

namespace halfplane {

/// A place in a run.
struct Position {
    /// The end, wherever that is: it stays the end when the scene changes.
    static constexpr Step end = std::numeric_limits<Step>::max();

    Step step = 0;
    int phasesLeft = 0; ///< How many phases of the update that leads to this step are still to come.

    friend bool operator==(const Position&, const Position&) = default;
};

/// A scene at one position of its run. It never changes, so any thread may read it.
struct Frame {
    Scene scene;
    std::shared_ptr<const Problem> problem;
    OptionValues options;      ///< Every option of the model, defaults included.
    std::string refusedOption; ///< The key of an option that keeps the run from starting.

    Step step = 0;
    int phasesLeft = 0;
    Status status = Status::Running;
    Step stepsPerEpoch = 0;

    std::shared_ptr<const Classifier>
        model; ///< After `step` updates; null with one class or a refused option.
    std::shared_ptr<const Classifier> before; ///< One update earlier; null at step 0.
    std::any record;                          ///< Of the update between them; empty at step 0.

    // What shown() makes of each of the user's points, held out or not. Empty without a model.
    std::vector<double> outputs; ///< Output o of point p is at p · outputCount + o.
    std::vector<int> predicted;  ///< Labels.
    int trainingRight = 0;
    int heldOutRight = 0;

    /// The model to draw: an update takes effect in its last phase.
    const std::shared_ptr<const Classifier>& shown() const { return phasesLeft > 0 ? before : model; }

    Vec2 modelPosition(int point) const {
        return scene.calibration.scaling.toModel(scene.data.points[point].position);
    }

    /// The title of a class as the learner numbers them.
    QString classTitle(int learnerClass) const {
        return scene.data.classTitle(problem->labels[learnerClass]);
    }
};

using FramePtr = std::shared_ptr<const Frame>;

/// The scene before any training: its problem and options, and no model.
Frame untrainedFrame(const Scene& scene);

/// Trains on the calling thread, for tests and the command line.
FramePtr frameAt(const Scene& scene, Position position = {Position::end});

} // namespace halfplane
