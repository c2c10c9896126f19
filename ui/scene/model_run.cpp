#include "ui/scene/model_run.h"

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

/// False if it gave up.
bool addPredictions(Frame& frame, const GiveUp& giveUp) {
    const QList<Point>& points = frame.scene.data.points;
    std::vector<Vec2> positions(points.size());
    for (int index = 0; index < points.size(); ++index) {
        positions[index] = frame.modelPosition(index);
    }
    std::optional<std::vector<double>> outputs = evaluateUnless(*frame.shown(), positions, giveUp);
    if (!outputs) {
        return false;
    }
    frame.outputs = std::move(*outputs);

    const DecisionRule rule = frame.shown()->rule();
    const std::size_t outputCount = rule.outputCount();
    for (int index = 0; index < points.size(); ++index) {
        const int decided = rule.decide(std::span(frame.outputs).subspan(index * outputCount, outputCount));
        frame.predicted.push_back(frame.problem->labels[decided]);
        if (frame.predicted.back() == points[index].label) {
            ++(points[index].heldOut ? frame.heldOutRight : frame.trainingRight);
        }
    }
    return true;
}

} // namespace

Frame untrainedFrame(const Scene& scene) {
    Frame frame{scene, makeProblem(scene.data.points, scene.calibration)};
    frame.options = kindOf(scene.model).complete(scene.model.options(), *frame.problem);
    return frame;
}

std::unique_ptr<Learner> makeLearner(const Frame& frame) {
    const ModelSetup& setup = frame.scene.model;
    return kindOf(setup).create(frame.problem, setup.options(), setup.seed);
}

ModelRun::ModelRun(const Scene& scene, RunOptions options)
    : untrained_(untrainedFrame(scene)), options_(options) {
    if (untrained_.problem->learnable()) {
        try {
            run_.emplace(untrained_.problem, makeLearner(untrained_), options);
        } catch (const InvalidOption& refusal) {
            untrained_.refusedOption = refusal.key();
        }
    }
}

bool ModelRun::adopt(const Scene& scene, RunOptions options) {
    Scene& ours = untrained_.scene;
    if (options.sampleErrors != options_.sampleErrors || scene.model != ours.model ||
        scene.calibration != ours.calibration || scene.data.points != ours.data.points) {
        return false;
    }
    ours = scene;
    return true;
}

bool ModelRun::seek(Position position, Clock::time_point deadline) {
    const bool wasAtEnd = explored() && sought_.step >= furthest();
    const bool stays =
        arrived_ && (position.step == sought_.step || (wasAtEnd && position.step >= furthest()));
    sought_ = position;
    if (!stays) {
        moment_.reset();
        arrived_ = !run_ || run_->seek(position.step, deadline);
    }
    return arrived_;
}

void ModelRun::explore(Clock::time_point deadline) {
    if (run_) {
        run_->explore(deadline);
    }
}

const std::shared_ptr<const History>& ModelRun::history() {
    if (!history_ || history_->furthest != furthest()) {
        history_ = std::make_shared<History>(run_ ? run_->history() : History{});
    }
    return history_;
}

std::optional<Frame> ModelRun::frame(const GiveUp& giveUp) {
    Frame frame = untrained_;
    if (run_) {
        if (!moment_) {
            moment_ = run_->moment();
        }
        frame.step = moment_->step;
        frame.phasesLeft = moment_->step == sought_.step && moment_->before ? sought_.phasesLeft : 0;
        frame.status = moment_->status;
        frame.stepsPerEpoch = run_->stepsPerEpoch();
        frame.model = moment_->model;
        frame.before = moment_->before;
        frame.record = moment_->record;
        frame.progress = {frame.step, frame.stepsPerEpoch,
                          frame.status != Status::Running && frame.phasesLeft == 0};
        if (!addPredictions(frame, giveUp)) {
            return std::nullopt;
        }
    }
    return frame;
}

} // namespace halfplane
