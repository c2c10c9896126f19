#include "core/svm/svm.h"

#include "core/svm/smo.h"

#include <algorithm>

namespace halfplane {

namespace {

void checkFeasible(const SvmOptions& options, const Problem& problem) {
    if (options.form == SvmForm::C && options.hardMargin && !satisfiesMercer(options.kernelFunction())) {
        throw InvalidOption("hard-margin"); // Q would have no maximum
    }
    if (options.form == SvmForm::Nu && options.nu > largestNu(problem)) {
        throw InvalidOption("nu");
    }
}

} // namespace

SvmLearner::SvmLearner(std::shared_ptr<const Problem> problem, const SvmOptions& options, Seed /*seed*/,
                       const GiveUp& giveUp)
    : problem_(std::move(problem)) {
    if (!options.canLearn(*problem_)) {
        throw std::invalid_argument("halfplane: this SVM cannot learn from these points");
    }
    const SvmOptions complete = options.completed(*problem_);
    SvmOptions::table().check(complete);
    checkFeasible(complete, *problem_);
    maxSteps_ = *complete.maxSteps;

    duals_ = std::make_shared<std::vector<MachineProblem>>(MachineProblem::allOf(problem_, complete, giveUp));
    machines_.reserve(duals_->size());
    for (std::size_t machine = 0; machine < duals_->size(); ++machine) {
        machines_.emplace_back(dualOf(machine), RowCache::bytesFor(problem_->inputCount()) / duals_->size());
    }
    if (!running()) {
        passTurn();
    }
}

SvmLearner::SvmLearner(const SvmLearner& other) = default;
SvmLearner::~SvmLearner() = default;

std::size_t SvmLearner::stateBytes() const {
    std::size_t bytes = sizeof(SvmLearner);
    for (const Smo& machine : machines_) {
        bytes += machine.bytes();
    }
    return bytes;
}

Status SvmLearner::status() const {
    Status worst = Status::Converged;
    for (const Smo& machine : machines_) {
        worst = std::max(worst, statusOf(machine));
    }
    return worst;
}

void SvmLearner::advance(Step count) {
    const Step end = steps_ + std::min(count, maxSteps_ - steps_);
    while (steps_ < end && running()) {
        // The machines do not affect one another, so each takes its steps of all whole rounds at once.
        const Step unfinished = std::ranges::count(machines_, Status::Running, &Smo::status);
        const Step rounds = (end - steps_) / unfinished;
        for (Step turns = std::min(unfinished, end - steps_); turns > 0; --turns) {
            takeTurn(std::max<Step>(rounds, 1));
        }
    }
}

std::any SvmLearner::recordedStep() {
    if (!running()) {
        throw std::logic_error("halfplane: no update is left");
    }
    const Smo& machine = machines_[turn_];
    const MachineProblem& dual = (*duals_)[turn_];
    const PairMove move = machine.nextMove();
    recorded_.resize(machines_.size());
    Recorded& last = recorded_[turn_];
    const bool followsRecord = last.steps == machine.steps();
    const MachineSummary before = followsRecord ? last.summary : machine.summary();
    SmoStep record{.machine = static_cast<int>(turn_),
                   .sampleI = dual.samples[move.i.index],
                   .sampleJ = dual.samples[move.j.index],
                   .activeCount = machine.activeCount(),
                   .move = move,
                   .errorI = before.b - move.i.u - move.i.y * before.rho,
                   .errorJ = before.b - move.j.u - move.j.y * before.rho,
                   .before = before};
    advance(1);
    if (followsRecord && machine.activeCount() < dual.size()) {
        // Points that were set aside catch up with this move alone, not with every move since they left.
        std::vector<double> alpha = last.point->alpha;
        alpha[move.i.index] = move.newAlphaI;
        alpha[move.j.index] = move.newAlphaJ;
        last.point = std::make_shared<DualPoint>(last.point->movedTo(dual, alpha));
        last.summary = MachineSummary::of(dual, *last.point);
    } else {
        last.point = machine.current();
        last.summary = machine.summary();
    }
    last.steps = machine.steps();
    record.after = last.summary;
    return record;
}

std::shared_ptr<const Predictor> SvmLearner::model() const {
    std::vector<Machine> shown;
    shown.reserve(machines_.size());
    for (const Smo& machine : machines_) {
        shown.emplace_back(dualOf(shown.size()), machine.current(), statusOf(machine),
                           machine.status() == Status::StepLimit);
    }
    return std::make_shared<SvmModel>(std::move(shown));
}

DecisionRule SvmLearner::rule() const {
    if (duals_->front().is(Formulation::OneClass)) {
        // Free support vectors lie on the boundary, and what the tolerance leaves of their f must not put
        // them outside, or there would be more outliers than ν allows.
        return {.level = -duals_->front().tolerance, .findsOutliers = true};
    }
    return {problem_->classCount(), DecisionRule::ManyClasses::PairVotes};
}

Measures SvmLearner::measure() const {
    double primal = 0;
    double dual = 0;
    for (const Smo& machine : machines_) {
        const Smo::Objectives objectives = machine.objectives();
        primal += objectives.primal;
        dual += objectives.dual;
    }
    return {primal, dual};
}

Step SvmLearner::measureCost() const {
    Step cost = 0;
    for (const Smo& machine : machines_) {
        cost += machine.summaryCost();
    }
    // However dear it is, a chart needs a few samples each time that the steps have doubled.
    const int samples = duals_->front().inPlane() ? 8 : 3;
    return std::max<Step>(1, std::min(cost / machines_[turn_].stepCost(), steps_ / samples));
}

std::shared_ptr<const MachineProblem> SvmLearner::dualOf(std::size_t machine) const {
    return {duals_, &(*duals_)[machine]};
}

bool SvmLearner::running() const {
    return statusOf(machines_[turn_]) == Status::Running;
}

Status SvmLearner::statusOf(const Smo& machine) const {
    return machine.status() == Status::Running && steps_ >= maxSteps_ ? Status::StepLimit : machine.status();
}

void SvmLearner::takeTurn(Step count) {
    Smo& machine = machines_[turn_];
    const Step before = machine.steps();
    machine.advance(count);
    steps_ += machine.steps() - before;
    passTurn();
}

void SvmLearner::passTurn() {
    for (std::size_t tried = 0; tried < machines_.size(); ++tried) {
        turn_ = turn_ + 1 < machines_.size() ? turn_ + 1 : 0;
        if (machines_[turn_].status() == Status::Running) {
            return;
        }
    }
}

const LearnerKind& svmKind() {
    static const LearnerKind kind = describeLearner<SvmLearner>("svm", SvmOptions::table());
    return kind;
}

} // namespace halfplane
