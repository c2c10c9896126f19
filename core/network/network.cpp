#include "core/network/network.h"

#include "core/data/split.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace halfplane {
namespace {

constexpr std::uint64_t weightStream = 0xb9;
constexpr std::uint64_t firstEpochStream = std::uint64_t{1} << 32;

LayeredNetwork startingNetwork(const NetworkOptions& options, const Problem& problem, Seed seed) {
    if (options.features.any() && problem.inputCount() != 2) {
        throw InvalidOption("features");
    }
    LayeredNetwork network{options.architecture(problem), options.features, options.weights};
    if (options.weights.empty()) {
        Random random(seed, weightStream);
        for (const Parameter parameter : network.parameters()) {
            const double range = *options.initRange / (parameter.layer == network.outputLayer() ? 2 : 1);
            network.weights.push_back(random.uniform(-range, range));
        }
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
    task.patterns = task.start.patterns({problem, &training.inputs}, training.classes, task.classWeights);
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
        throw std::invalid_argument("halfplane: a network needs points of two classes");
    }
    task_ = std::make_shared<NetworkTask>(makeTask(problem, all, seed));
    state_.weights = task_->start.weights;
    if (!all.rule().plain()) {
        state_.lastChanges.resize(state_.weights.size());
    }
    if (all.earlyStopping) {
        best_ = Best{task_->start.meanError(task_->patterns, task_->validation), 0, state_.weights};
    }
}

std::size_t NetworkLearner::stateBytes() const {
    return sizeof(*this) +
           sizeof(double) * (state_.weights.size() * (best_ ? 2 : 1) + state_.lastChanges.size());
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
    const std::vector<double> descent = nextDescent();
    std::ranges::transform(descent, std::back_inserter(record.gradient), std::negate());

    countStep(task_->batchSize == 1 ? tryPoints(1) : bp::descend(task_->options.rule(), descent, state_));
    record.after = network();
    record.overflowed = ending_ == NetworkEnding::WeightOverflow;
    record.errorBefore = record.before.meanError(task_->patterns, record.batch);
    record.errorAfter = record.after.meanError(task_->patterns, record.batch);
    finishEpoch();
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
    if (restored_) {
        model->restoredEpoch = best_->epoch;
    }
    return model;
}

Measures NetworkLearner::measure() const {
    const LayeredNetwork now = network();
    return {now.meanError(task_->patterns, task_->fitted),
            best_ ? now.meanError(task_->patterns, task_->validation)
                  : std::numeric_limits<double>::quiet_NaN()};
}

Step NetworkLearner::measureCost() const {
    // A forward pass in a block takes about a fifth of the time of an update on one point.
    return std::max<Step>(1, stepsPerEpoch() / (task_->batchSize == 1 ? 5 : 2));
}

LayeredNetwork NetworkLearner::network() const {
    return {task_->start.architecture, task_->start.features, state_.weights};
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
        countStep(task_->batchSize == 1 ? tryPoints(1)
                                        : bp::descend(task_->options.rule(), nextDescent(), state_));
    }
}

/// Makes all of these updates of one point each or, if one overflows, none.
bool NetworkLearner::tryPoints(Step count) {
    return bp::updateAfterEach(task_->start.architecture, task_->options.rule(), task_->patterns,
                               nextRows(count), state_, cache_->scratch);
}

/// An update that overflows counts as a step, the last one, and leaves the weights as they were.
void NetworkLearner::countStep(bool applied) {
    ++steps_;
    if (!applied) {
        ending_ = NetworkEnding::WeightOverflow;
    }
}

/// If the last update completed an epoch, decides whether the run goes on.
void NetworkLearner::finishEpoch() {
    if (steps_ % stepsPerEpoch() != 0 || ending_ != NetworkEnding::None) {
        return;
    }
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
