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

/// Whether it can learn from two points with these labels, or with none from their values.
bool learnsFromTwoPoints(const ModelSetup& setup, std::span<const int> labels) {
    Matrix inputs(2, 2);
    inputs.row(1)[0] = 1;
    const auto problem =
        labels.empty() ? makeFitProblem(inputs, std::array{0.0, 1.0}, {}) : makeProblem(inputs, labels);
    return kindOf(setup).canLearn(*problem, setup.options());
}

Answer answerOf(const Scene& scene) {
    if (scene.data.target) {
        return Answer::Value;
    }
    return learnsFromTwoPoints(scene.model, std::array{0, 0}) ? Answer::Inside : Answer::Class;
}

/// The one output of a model that names no classes, and a fit's scores. False if it gave up.
bool addOutputs(Frame& frame, const GiveUp& giveUp) {
    frame.outputs.resize(frame.scene.data.points.size());
    const auto predict = [&](const Samples& samples, FitScore& score) {
        const std::optional<std::vector<double>> outputs =
            frame.shown()->evaluateUnless(samples.inputs, giveUp);
        if (!outputs) {
            return false;
        }
        for (int row = 0; row < samples.size(); ++row) {
            frame.outputs[samples.points[row]] = (*outputs)[row];
        }
        if (frame.fits()) {
            score = scoreFit(samples, *outputs, frame.problem->target);
        }
        return true;
    };
    return predict(frame.problem->training, frame.trainingFit) &&
           predict(frame.problem->heldOut, frame.heldOutFit);
}

/// False if it gave up.
bool addPredictions(Frame& frame, const GiveUp& giveUp) {
    const std::size_t outputCount = frame.rule.outputCount();
    frame.outputs.resize(frame.scene.data.points.size() * outputCount);
    frame.predicted.resize(frame.scene.data.points.size());
    const auto predict = [&](const Samples& samples, int& right) {
        const std::optional<std::vector<double>> outputs =
            frame.shown()->evaluateUnless(samples.inputs, giveUp);
        for (int row = 0; outputs && row < samples.size(); ++row) {
            const std::span own = std::span(*outputs).subspan(row * outputCount, outputCount);
            const int decided = frame.rule.decide(own);
            std::ranges::copy(own, &frame.outputs[samples.points[row] * outputCount]);
            frame.predicted[samples.points[row]] = frame.problem->labels[decided];
            right += decided == samples.classes[row] ? 1 : 0;
        }
        return outputs.has_value();
    };
    return predict(frame.problem->training, frame.trainingRight) &&
           predict(frame.problem->heldOut, frame.heldOutRight);
}

} // namespace

std::span<const double> Frame::inputsOf(int point) const {
    const Samples& samples = scene.data.points.at(point).heldOut ? problem->heldOut : problem->training;
    return samples.inputs.row(
        static_cast<int>(std::ranges::lower_bound(samples.points, point) - samples.points.begin()));
}

double Frame::residualAt(int point) const {
    return scene.data.points.at(point).values[scene.data.target.value()] - fittedAt(point);
}

double Frame::targetOf(int point) const {
    return problem->target.toModel(scene.data.points.at(point).values[scene.data.target.value()]);
}

bool canDo(const ModelSetup& setup, Task task) {
    return task == Task::Fit ? learnsFromTwoPoints(setup, {}) : learnsFromTwoPoints(setup, std::array{0, 1});
}

OptionValues roughOptions(const ModelSetup& setup, const Calibration& calibration, Task task) {
    const Matrix noPoints(0, calibration.scaling.inputCount());
    return kindOf(setup).complete(setup.options(),
                                  *(task == Task::Fit ? makeFitProblem(noPoints, {}, {}, calibration)
                                                      : makeProblem(noPoints, {}, {}, calibration)));
}

Frame untrainedFrame(const Scene& scene) {
    Frame frame{scene, scene.problem()};
    frame.options = kindOf(scene.model).complete(scene.model.options(), *frame.problem);
    frame.answer = answerOf(scene);
    return frame;
}

std::unique_ptr<Learner> makeLearner(const Frame& frame) {
    const ModelSetup& setup = frame.scene.model;
    return kindOf(setup).create(frame.problem, setup.options(), setup.seed);
}

ModelRun::ModelRun(const Scene& scene, RunOptions options)
    : untrained_(untrainedFrame(scene)), options_(options) {
    if (kindOf(scene.model).canLearn(*untrained_.problem, scene.model.options())) {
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
        scene.calibration != ours.calibration || scene.data.points != ours.data.points ||
        scene.data.columns != ours.data.columns || scene.data.target != ours.data.target ||
        scene.data.schema.size() != ours.data.schema.size()) {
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
        lastFrame_.reset();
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
    if (!run_) {
        return untrained_;
    }
    if (!moment_) {
        moment_ = run_->moment();
    }
    const int phasesLeft = moment_->step == sought_.step && moment_->before ? sought_.phasesLeft : 0;
    if (!lastFrame_ || lastFrame_->phasesLeft != phasesLeft) {
        Frame frame = untrained_;
        frame.step = moment_->step;
        frame.phasesLeft = phasesLeft;
        frame.status = moment_->status;
        frame.stepsPerEpoch = run_->stepsPerEpoch();
        frame.rule = run_->rule();
        frame.model = moment_->model;
        frame.before = moment_->before;
        frame.record = moment_->record;
        frame.progress = {frame.step, frame.stepsPerEpoch,
                          frame.status != Status::Running && phasesLeft == 0};
        frame.field = lastFrame_ && lastFrame_->shown() == frame.shown()
                          ? lastFrame_->field
                          : std::make_shared<SlicedField>([model = frame.shown()](const Slice& slice) {
                                return model->restrictedTo(slice);
                            });
        if (!(frame.namesClasses() ? addPredictions(frame, giveUp) : addOutputs(frame, giveUp))) {
            return std::nullopt;
        }
        lastFrame_ = std::move(frame);
    }
    lastFrame_->scene = untrained_.scene;
    return lastFrame_;
}

} // namespace halfplane
