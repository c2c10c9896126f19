#pragma once

#include "core/data/problem.h"
#include "core/learner/learner.h"
#include "ui/scene/scene.h"

#include "core/data/fit_score.h"
#include "ui/scene/plane.h"
#include <limits>

namespace halfplane {

/// How many groups of `size` steps have begun after `count` steps.
inline Step divideUp(Step count, Step size) {
    return (count + size - 1) / size;
}

/// A place in a run.
struct Position {
    /// The end, wherever that is: it stays the end when the scene changes.
    static constexpr Step end = std::numeric_limits<Step>::max();

    Step step = 0;
    int phasesLeft = 0; ///< How many phases of the update that leads to this step are still to come.

    friend bool operator==(const Position&, const Position&) = default;
};

/// Where the transport stands, in the units of Position: updates, or the epochs of a comparison that counts
/// them.
struct Progress {
    Step step = 0;
    Step perEpoch = 0;  ///< 0 if there are no epochs to count.
    bool atEnd = false; ///< No model has anything left to show.
};

/// What a model says of a point.
enum class Answer {
    Class,
    Value,  ///< A fit.
    Inside, ///< Whether it lies among the training points, whatever their labels: a one-class model.
};

/// A scene at one position of its run. It never changes, so any thread may read it.
struct Frame {
    Scene scene;
    std::shared_ptr<const Problem> problem;
    OptionValues options;      ///< Every option of the model, defaults included.
    std::string refusedOption; ///< The key of an option that keeps the run from starting.
    Answer answer = Answer::Class;

    Step step = 0;
    int phasesLeft = 0;
    Status status = Status::Running;
    Step stepsPerEpoch = 0;

    DecisionRule rule; ///< Unused in a fit. For one class, class 1 is inside.
    std::shared_ptr<const Predictor>
        model; ///< After `step` updates; null with one class or a refused option.
    std::shared_ptr<const Predictor> before;  ///< One update earlier; null at step 0.
    std::any record;                          ///< Of the update between them; empty at step 0.
    std::shared_ptr<const SlicedField> field; ///< Of shown().
    std::shared_ptr<const Geometry> geometry = std::make_shared<Geometry>();

    // What shown() makes of each of the user's points, held out or not. Empty without a model.
    std::vector<double> outputs; ///< Output o of point p is at p · outputCount + o.
    std::vector<int> predicted;  ///< Labels. Empty, and none is counted as right, unless it namesClasses().
    int trainingRight = 0;
    int heldOutRight = 0;
    FitScore trainingFit; ///< Of a fit, in the target's own units and the order of the problem's samples.
    FitScore heldOutFit;

    Progress progress;
    std::vector<std::shared_ptr<const Frame>>
        rivals;                               ///< As in scene.comparison; each has that model as its own.
    std::shared_ptr<const SlicedField> ghost; ///< Of scene.ghost, in this scene's model space.
    DecisionRule ghostRule;

    /// The model to draw: an update takes effect in its last phase.
    const std::shared_ptr<const Predictor>& shown() const { return phasesLeft > 0 ? before : model; }

    bool namesClasses() const { return answer == Answer::Class; }
    bool fits() const { return answer == Answer::Value; }
    /// In a fit: f(x) and y − f(x) at one of the user's points, in the target's own units.
    double fittedAt(int point) const { return problem->target.toData(outputs.at(point)); }
    double residualAt(int point) const;
    /// Its y in the model's space, as `outputs` are.
    double targetOf(int point) const;
    /// For one class: whether the model takes this point in.
    bool isInside(int point) const { return rule.decide({&outputs.at(point), 1}) == 1; }

    /// One of the user's points, held out or not, in the model's space.
    std::span<const double> inputsOf(int point) const;
    /// This run at this step, to be kept on the plot.
    Ghost asGhost(bool pinned) const {
        const bool ended = status != Status::Running && phasesLeft == 0;
        return {scene.data.points, scene.calibration, scene.model,
                ended ? Position::end : step - (phasesLeft > 0 ? 1 : 0), pinned};
    }

    /// The title of a class as the learner numbers them.
    QString classTitle(int learnerClass) const {
        return scene.data.classTitle(problem->labels[learnerClass]);
    }
};

using FramePtr = std::shared_ptr<const Frame>;

/// The scene before any training: its problem and options, and no model.
Frame untrainedFrame(const Scene& scene);

/// Every option of a model, with the defaults that need no look at the points.
OptionValues roughOptions(const ModelSetup& setup, const Calibration& calibration = {},
                          Task task = Task::Classify);

/// Whether a model with these options can do this at all, whatever the points.
bool canDo(const ModelSetup& setup, Task task);

/// Trains on the calling thread, for tests and the command line.
FramePtr frameAt(const Scene& scene, Position position = {Position::end});

} // namespace halfplane
