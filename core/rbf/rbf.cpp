#include "core/rbf/rbf.h"

#include <numeric>

namespace halfplane {
namespace {

constexpr std::uint64_t firstEpochStream = std::uint64_t{1} << 32;

/// Far beyond the E_k of any target within maxCoordinate, and far enough below overflow for one more update.
constexpr double blownUpError = 1e40;

Matrix targetsOf(const Problem& problem) {
    const Samples& training = problem.training;
    Matrix targets(training.size(), problem.classCount() > 2 ? problem.classCount() : 1);
    for (int row = 0; row < training.size(); ++row) {
        if (problem.task == Task::Fit) {
            targets(row, 0) = training.values[row];
        } else if (targets.columns() == 1) {
            targets(row, 0) = training.classes[row];
        } else {
            targets(row, training.classes[row]) = 1;
        }
    }
    return targets;
}

Matrix startingCentres(const RbfOptions& options, const Problem& problem, Seed seed) {
    const int count = options.centres.value();
    if (options.centrePlaces.empty()) {
        if (count > problem.training.size()) {
            throw InvalidOption("centres");
        }
        return rbf::sampleCentres(problem.training.inputs, count, seed);
    }
    const std::size_t inputs = problem.inputCount();
    if (options.centrePlaces.size() != count * inputs) {
        throw InvalidOption("centre-places");
    }
    Matrix centres;
    for (int i = 0; i < count; ++i) {
        centres.appendRow(std::span(options.centrePlaces).subspan(i * inputs, inputs));
    }
    return centres;
}

/// Flat, at the mean of the targets. Units differ by their centres, so their weights may all start at 0.
RbfNetwork startingNetwork(const RbfTask& task, Seed seed) {
    const Matrix centres = startingCentres(task.options, *task.problem, seed);
    const Matrix& targets = task.targets;
    std::vector<double> means(targets.columns());
    for (int j = 0; j < targets.columns(); ++j) {
        for (int row = 0; row < targets.rows(); ++row) {
            means[j] += targets(row, j);
        }
        means[j] /= targets.rows();
    }
    return {centres, std::vector(centres.rows(), task.options.beta.value()),
            Matrix(targets.columns(), centres.rows()), means};
}

} // namespace

RbfLearner::RbfLearner(std::shared_ptr<const Problem> problem, const RbfOptions& options, Seed seed)
    : seed_(seed), clustering_(options.usesKMeans()) {
    const RbfOptions all = options.completed(*problem);
    if (!problem->learnable()) {
        throw std::invalid_argument("halfplane: an RBF network needs two classes, or two points to fit");
    }
    const rbf::Rates rates{all.eta.value(), all.fixedBeta ? 0 : all.etaBeta.value()};
    Matrix targets = targetsOf(*problem);
    task_ = std::make_shared<RbfTask>(RbfTask{std::move(problem), all, rates, std::move(targets)});
    network_ = startingNetwork(*task_, seed);
}

std::size_t RbfLearner::stateBytes() const {
    return sizeof(*this) +
           sizeof(double) * (network_.unitCount() + 1) * (network_.inputCount() + network_.outputCount() + 1);
}

void RbfLearner::advance(Step count) {
    for (; count > 0 && clustering_; --count) {
        cluster();
    }
    while (count > 0 && status_ == Status::Running) {
        const std::span<const int> rows = restOfEpoch();
        const Step taken = std::min<Step>(count, std::ssize(rows));
        update(rows.first(taken));
        count -= taken;
    }
}

std::any RbfLearner::recordedStep() {
    return clustering_ ? RbfRecord(cluster()) : RbfRecord(recordedUpdate());
}

std::shared_ptr<const Predictor> RbfLearner::model() const {
    auto model = std::make_shared<RbfModel>();
    model->network = network_;
    model->task = task_;
    model->rounds = rounds_;
    model->clustering = clustering_;
    return model;
}

DecisionRule RbfLearner::rule() const {
    // With targets 0 and 1, the boundary is at φ = ½.
    return {task_->problem->classCount(), DecisionRule::ManyClasses::LargestOutput, 0.5};
}

Measures RbfLearner::measure() const {
    return {task_->meanError(network_), std::numeric_limits<double>::quiet_NaN()};
}

Step RbfLearner::measureCost() const {
    // A point in a block takes about a quarter of the time of an update.
    return clustering_ ? 1 : std::max(1, pointCount() / 4);
}

/// An epoch's order follows from the seed and the epoch's number, so a checkpoint need not hold it.
std::span<const int> RbfLearner::restOfEpoch() const {
    if (const Step epoch = updates_ / pointCount(); cache_->orderEpoch != epoch) {
        cache_->orderEpoch = epoch;
        cache_->order.resize(pointCount());
        std::iota(cache_->order.begin(), cache_->order.end(), 0);
        if (task_->options.order == RbfOptions::Order::Random) {
            Random(seed_, firstEpochStream + epoch).shuffle(std::span(cache_->order));
        }
    }
    return std::span(cache_->order).subspan(updates_ % pointCount());
}

rbf::ClusterStep RbfLearner::cluster() {
    rbf::ClusterStep step = rbf::clusterOnce(task_->problem->training.inputs, network_.centres);
    step.round = ++rounds_;
    network_.centres = step.after;
    clustering_ = !step.settled() && rounds_ < RbfOptions::maxRounds;
    return step;
}

/// The rows lie within one epoch. An update that finds the output blown up is the last, and changes nothing.
void RbfLearner::update(std::span<const int> rows) {
    rbf::Pass& pass = cache_->pass;
    for (const int row : rows) {
        ++updates_;
        rbf::forward(network_, task_->problem->training.inputs.row(row), pass);
        if (rbf::error(pass.outputs, task_->targets.row(row)) > blownUpError) {
            status_ = Status::Diverged;
            return;
        }
        rbf::descend(network_, pass, task_->targets.row(row), task_->rates);
    }
    if (updates_ % pointCount() != 0) {
        return;
    }
    const RbfOptions& options = task_->options;
    if (options.targetError > 0 && task_->meanError(network_) < options.targetError) {
        status_ = Status::Converged;
    } else if (updates_ / pointCount() == options.epochs) {
        status_ = Status::StepLimit;
    }
}

rbf::DescentStep RbfLearner::recordedUpdate() {
    const std::span<const int> next = restOfEpoch().first(1);
    rbf::DescentStep step{.epoch = updates_ / pointCount() + 1, .row = next.front(), .before = network_};
    update(next);
    step.after = network_;
    step.pass = cache_->pass;
    step.overflowed = status_ == Status::Diverged;

    const std::span<const double> y = task_->targets.row(step.row);
    const auto [eta, etaBeta] = task_->rates;
    step.weightChanges = Matrix(network_.outputCount(), network_.unitCount());
    step.biasChanges.resize(network_.outputCount());
    step.betaChanges.resize(network_.unitCount());
    for (int j = 0; j < network_.outputCount(); ++j) {
        for (int i = 0; i < network_.unitCount(); ++i) {
            step.weightChanges(j, i) =
                rbf::weightChange(eta, y[j], step.pass.outputs[j], step.pass.responses[i]);
        }
        step.biasChanges[j] = rbf::weightChange(eta, y[j], step.pass.outputs[j], 1);
    }
    for (int i = 0; i < network_.unitCount(); ++i) {
        step.betaChanges[i] = rbf::betaChange(etaBeta, step.before, step.pass, y, i);
    }
    rbf::Pass after;
    rbf::forward(network_, task_->problem->training.inputs.row(step.row), after);
    step.errorBefore = rbf::error(step.pass.outputs, y);
    step.errorAfter = rbf::error(after.outputs, y);
    return step;
}

const LearnerKind& rbfKind() {
    static const LearnerKind kind = describeLearner<RbfLearner>("rbf", rbfOptionTable());
    return kind;
}

} // namespace halfplane
