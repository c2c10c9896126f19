#include "ui/scene/scene_run.h"

#include "core/training/catalog.h"

namespace halfplane {
namespace {

const LearnerKind& kindOf(const ModelSetup& setup) {
    const LearnerKind* kind = findLearnerKind(setup.kind);
    if (!kind) {
        throw InvalidOption("model");
    }
    return *kind;
}

void addPredictions(Frame& frame) {
    const QList<Point>& points = frame.scene.data.points;
    std::vector<Vec2> positions(points.size());
    for (int index = 0; index < points.size(); ++index) {
        positions[index] = frame.modelPosition(index);
    }
    frame.outputs = frame.shown()->evaluate(positions);

    const DecisionRule rule = frame.shown()->rule();
    const std::size_t outputCount = rule.outputCount();
    for (int index = 0; index < points.size(); ++index) {
        const int decided = rule.decide(std::span(frame.outputs).subspan(index * outputCount, outputCount));
        frame.predicted.push_back(frame.problem->labels[decided]);
        if (frame.predicted.back() == points[index].label) {
            ++(points[index].heldOut ? frame.heldOutRight : frame.trainingRight);
        }
    }
}

} // namespace

Frame untrainedFrame(const Scene& scene) {
    Frame frame{scene, makeProblem(scene.data.points, scene.calibration)};
    frame.options = kindOf(scene.model).complete(scene.model.options(), *frame.problem);
    return frame;
}

FramePtr frameAt(const Scene& scene, Position position) {
    SceneRun run(scene);
    run.seek(position);
    return run.frame();
}

std::unique_ptr<Learner> makeLearner(const Frame& frame) {
    const ModelSetup& setup = frame.scene.model;
    return kindOf(setup).create(frame.problem, setup.options(), setup.seed);
}

SceneRun::SceneRun(const Scene& scene) : untrained_(untrainedFrame(scene)) {
    if (untrained_.problem->learnable()) {
        try {
            run_.emplace(untrained_.problem, makeLearner(untrained_));
        } catch (const InvalidOption& refusal) {
            untrained_.refusedOption = refusal.key();
        }
    }
}

bool SceneRun::adopt(const Scene& scene) {
    Scene& ours = untrained_.scene;
    if (scene.model != ours.model || scene.calibration != ours.calibration ||
        scene.data.points != ours.data.points) {
        return false;
    }
    ours = scene;
    return true;
}

bool SceneRun::seek(Position position, Clock::time_point deadline) {
    sought_ = position;
    return !run_ || run_->seek(position.step, deadline);
}

void SceneRun::explore(Clock::time_point deadline) {
    if (run_) {
        run_->explore(deadline);
    }
}

FramePtr SceneRun::frame() const {
    auto frame = std::make_shared<Frame>(untrained_);
    if (run_) {
        Moment moment = run_->moment();
        frame->step = moment.step;
        frame->phasesLeft = moment.step == sought_.step && moment.before ? sought_.phasesLeft : 0;
        frame->status = moment.status;
        frame->stepsPerEpoch = run_->stepsPerEpoch();
        frame->model = std::move(moment.model);
        frame->before = std::move(moment.before);
        frame->record = std::move(moment.record);
        addPredictions(*frame);
    }
    return frame;
}

} // namespace halfplane
