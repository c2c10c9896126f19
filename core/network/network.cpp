#include "core/network/network.h"

#include "core/data/split.h"
#include "core/network/defaults.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace halfplane {
namespace {

constexpr std::uint64_t firstEpochStream = std::uint64_t{1} << 32;

LayeredNetwork startingNetwork(const NetworkOptions& options, const Problem& problem, Seed seed) {
    if (options.features.any() && problem.inputCount() != 2) {
        throw InvalidOption("features");
    }
    if (options.hidden.size() > 1 && std::ranges::count(options.hidden, 0) > 0) {
        throw InvalidOption("hidden");
    }
    LayeredNetwork network{options.architecture(problem), options.features, options.weights};
    if (options.weights.empty()) {
        network.weights = randomWeights(options, problem, seed);
    }
    if (std::ssize(network.weights) != network.architecture.weightCount()) {
        throw InvalidOption("weights");
    }
    return network;
}

NetworkTask makeTask(const std::shared_ptr<const Problem>& problem, const NetworkOptions& options,
                     Seed seed) {
    const Samples& training = problem->training;
    NetworkTask task{options, problem->classCount(), startingNetwork(options, *problem, seed),
                     classWeights(*problem, options.classWeight)};
    const std::shared_ptr<const Matrix> inputs(problem, &training.inputs);
    task.patterns = problem->task == Task::Fit
                        ? task.start.patterns(inputs, training.values)
                        : task.start.patterns(inputs, training.classes, task.classWeights);
    std::vector<Point> points(training.size());
    for (int row = 0; row < training.size(); ++row) {
        points[row].label = training.classes[row];
    }
    if (options.earlyStopping) {
        holdOut(points, NetworkOptions::validationShare, seed);
    }
    for (int row = 0; row < training.size(); ++row) {
        (points[row].heldOut ? task.validation : task.fitted).push_back(row);
    }
    if (options.earlyStopping && task.validation.empty()) {
        throw InvalidOption("early-stopping");
    }
    const int count = static_cast<int>(task.fitted.size());
    task.batchSize =
        options.mode == NetworkOptions::Mode::Accumulated ? count : std::min(options.batch, count);
    return task;
}

} // namespace

NetworkLearner::NetworkLearner(std::shared_ptr<const Problem> problem, const NetworkOptions& options,
                               Seed seed)
    : seed_(seed) {
    const NetworkOptions all = options.completed(*problem);
    if (!problem->learnable()) {
        throw std::invalid_argument("halfplane: a network needs points of two classes, or two points to fit");
    }
    task_ = std::make_shared<NetworkTask>(makeTask(problem, all, seed));
    state_.weights = task_->start.weights;
    rule_ = all.rule();
    if (rule_.keepsLastChanges()) {
        state_.lastChanges.resize(state_.weights.size());
    }
    if (rule_.adam) {
        state_.adam.means.resize(state_.weights.size());
        state_.adam.squares.resize(state_.weights.size());
    }
    if (all.optimiser == Optimiser::Adaptive) {
        epochStart_ = EpochStart{penalisedError(), state_.weights};
    }
    if (all.earlyStopping) {
        best_ = Best{task_->start.meanError(task_->patterns, task_->validation), 0, state_.weights};
    }
}

std::size_t NetworkLearner::stateBytes() const {
    const std::size_t copies = 1 + (best_ ? 1 : 0) + (epochStart_ ? 1 : 0) + (rule_.adam ? 2 : 0);
    return sizeof(*this) + sizeof(double) * (state_.weights.size() * copies + state_.lastChanges.size());
}

Status NetworkLearner::status() const {
    switch (ending_) {
    case NetworkEnding::None:
        return Status::Running;
    case NetworkEnding::TargetReached:
    case NetworkEnding::StoppedEarly:
        return Status::Converged;
    case NetworkEnding::EpochsUsed:
        return Status::StepLimit;
    default:
        return Status::Diverged;
    }
}

void NetworkLearner::advance(Step count) {
    while (count > 0 && ending_ == NetworkEnding::None) {
        const Step inThisEpoch = std::min(count, stepsPerEpoch() - steps_ % stepsPerEpoch());
        update(inThisEpoch);
        finishEpoch();
        count -= inThisEpoch;
    }
}

std::any NetworkLearner::recordedStep() {
    const std::span<const int> rows = nextRows(1);
    NetworkRecord record{task_, steps_ / stepsPerEpoch() + 1, {rows.begin(), rows.end()}, network()};
    record.lastChanges = state_.lastChanges;
    record.rule = rule_;
    record.update = steps_ + 1;
    record.adam = state_.adam;
    const std::vector<double> descent = nextDescent();
    std::ranges::transform(descent, std::back_inserter(record.gradient), std::negate());

    countStep(task_->batchSize == 1 ? tryPoints(1) : bp::descend(rule_, descent, state_));
    record.after = network();
    record.overflowed = ending_ == NetworkEnding::WeightOverflow;
    record.errorBefore = record.before.meanError(task_->patterns, record.batch);
    record.errorAfter = record.after.meanError(task_->patterns, record.batch);
    record.rateChange = finishEpoch();
    return record;
}

DecisionRule NetworkLearner::rule() const {
    // With targets 0 and 1, the boundary is at ŷ = ½.
    return {task_->classCount, DecisionRule::ManyClasses::LargestOutput, 0.5};
}

std::shared_ptr<const Predictor> NetworkLearner::model() const {
    auto model = std::make_shared<NetworkModel>();
    model->network = network();
    model->task = task_;
    model->errors = measure();
    model->ending = ending_;
    model->eta = rule_.eta;
    if (restored_) {
        model->restoredEpoch = best_->epoch;
    }
    return model;
}

Measures NetworkLearner::measure() const {
    const LayeredNetwork now = network();
    const double error = now.meanError(task_->patterns, task_->fitted);
    if (best_) {
        return {error, now.meanError(task_->patterns, task_->validation)};
    }
    return {error, epochStart_ ? rule_.eta : std::numeric_limits<double>::quiet_NaN()};
}

Step NetworkLearner::measureCost() const {
    // A forward pass in a block takes about a fifth of the time of an update on one point.
    return std::max<Step>(1, stepsPerEpoch() / (task_->batchSize == 1 ? 5 : 2));
}

LayeredNetwork NetworkLearner::network() const {
    return {task_->start.architecture, task_->start.features, state_.weights};
}

double NetworkLearner::penalisedError() const {
    return bp::withPenalty(rule_, network().meanError(task_->patterns, task_->fitted), state_.weights);
}

/// The points of the next updates, which must lie within one epoch. An epoch's order follows from the seed
/// and the epoch's number, so a checkpoint need not hold it.
std::span<const int> NetworkLearner::nextRows(Step updates) const {
    std::span<const int> order = task_->fitted;
    if (task_->options.order == NetworkOptions::Order::Random && stepsPerEpoch() > 1) {
        const Step epoch = steps_ / stepsPerEpoch();
        if (cache_->orderEpoch != epoch) {
            cache_->orderEpoch = epoch;
            cache_->order = task_->fitted;
            Random(seed_, firstEpochStream + epoch).shuffle(std::span(cache_->order));
        }
        order = cache_->order;
    }
    order = order.subspan(steps_ % stepsPerEpoch() * task_->batchSize);
    return order.first(std::min<std::size_t>(updates * task_->batchSize, order.size()));
}

/// −∂E/∂w for the points of the next update.
std::vector<double> NetworkLearner::nextDescent() const {
    return bp::meanDescent(task_->start.architecture, state_.weights, task_->patterns, nextRows(1),
                           cache_->scratch);
}

void NetworkLearner::update(Step count) {
    if (task_->batchSize == 1 && tryPoints(count)) {
        steps_ += count;
        return;
    }
    // Batches come one at a time, and so do points among which one overflows.
    for (; count > 0 && ending_ == NetworkEnding::None; --count) {
        countStep(task_->batchSize == 1 ? tryPoints(1) : bp::descend(rule_, nextDescent(), state_));
    }
}

/// Makes all of these updates of one point each or, if one overflows, none.
bool NetworkLearner::tryPoints(Step count) {
    return bp::updateAfterEach(task_->start.architecture, rule_, task_->patterns, nextRows(count), state_,
                               cache_->scratch);
}

/// An update that overflows counts as a step, the last one, and leaves the weights as they were.
void NetworkLearner::countStep(bool applied) {
    ++steps_;
    if (!applied) {
        ending_ = NetworkEnding::WeightOverflow;
    }
}

/// Does nothing unless the last update completed an epoch.
std::optional<RateChange> NetworkLearner::finishEpoch() {
    if (steps_ % stepsPerEpoch() != 0 || ending_ != NetworkEnding::None) {
        return std::nullopt;
    }
    const std::optional<RateChange> change = epochStart_ ? std::optional(adaptRate()) : std::nullopt;
    decideEnding();
    return change;
}

/// An epoch that raised the error is taken back, with the momentum that it built up. Otherwise a rate that
/// has grown for long could throw all that was learnt away in one step.
RateChange NetworkLearner::adaptRate() {
    const RateChange change = bp::rateChange(rule_.eta, epochStart_->error, penalisedError(),
                                             stepsPerEpoch() > 1 ? RateChange::wavering : 0);
    if (change.errorRose()) {
        state_.weights = epochStart_->weights;
        std::ranges::fill(state_.lastChanges, 0);
    } else {
        epochStart_ = EpochStart{change.errorAfter, state_.weights};
    }
    rule_.eta = change.etaAfter;
    return change;
}

void NetworkLearner::decideEnding() {
    const NetworkOptions& options = task_->options;
    const Step epoch = steps_ / stepsPerEpoch();
    if (best_) {
        const double error = network().meanError(task_->patterns, task_->validation);
        if (error < best_->error) {
            best_ = Best{error, epoch, state_.weights};
        }
    }
    // Looking for overflow takes a pass of its own, so it is done often at first and then now and again.
    const bool lookForOverflow = std::has_single_bit(static_cast<std::uint64_t>(epoch)) || epoch % 128 == 0 ||
                                 epoch == *options.epochs;
    if (const NetworkEnding failure = lookForOverflow ? outputFailure() : NetworkEnding::None;
        failure != NetworkEnding::None) {
        ending_ = failure;
    } else if (options.targetError > 0 &&
               network().meanError(task_->patterns, task_->fitted) < options.targetError) {
        ending_ = NetworkEnding::TargetReached;
    } else if (best_ && epoch - best_->epoch >= options.patience()) {
        ending_ = NetworkEnding::StoppedEarly;
    } else if (epoch == *options.epochs) {
        ending_ = NetworkEnding::EpochsUsed;
    }
    if (best_ && (ending_ == NetworkEnding::StoppedEarly || ending_ == NetworkEnding::EpochsUsed)) {
        state_.weights = best_->weights;
        restored_ = true;
    }
}

NetworkEnding NetworkLearner::outputFailure() const {
    if (task_->start.architecture.output != Activation::Sigmoid) {
        return NetworkEnding::None;
    }
    const double largestExponent = std::log(std::numeric_limits<double>::max());
    const double flatBeyond = -std::log(std::numeric_limits<double>::epsilon());
    const LayeredNetwork now = network();
    const std::vector<double> nets =
        now.at(task_->patterns, task_->fitted, now.probes(Probe::Quantity::Net, now.outputLayer()));
    const auto countBeyond = [&nets](double size) {
        return std::ranges::count_if(nets, [size](double net) { return std::abs(net) > size; });
    };
    if (4 * countBeyond(largestExponent) >= std::ssize(nets)) {
        return NetworkEnding::OutputOverflow;
    }
    // The cross-entropy cancels the slope, and a penalty shrinks the weights, so either may still recover.
    // A wrong output adds ½ to E_k, so E ≥ ⅛ is one for every fourth point.
    const bool stuck = task_->options.loss == Loss::Squared && task_->options.rule().lambda == 1 &&
                       countBeyond(flatBeyond) == std::ssize(nets) &&
                       now.meanError(task_->patterns, task_->fitted) >= 0.125;
    return stuck ? NetworkEnding::OutputsStuck : NetworkEnding::None;
}

const LearnerKind& networkKind() {
    static const LearnerKind kind = describeLearner<NetworkLearner>("bp", networkOptionTable());
    return kind;
}

} // namespace halfplane
