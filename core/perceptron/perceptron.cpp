#include "core/perceptron/perceptron.h"

#include "core/perceptron/start.h"

#include <algorithm>

namespace halfplane {
namespace {

/// Looking at one point on its own takes about as long as this many points of a vector scan.
constexpr int singleLookCost = 16;

/// Apart from those that make and split the data.
constexpr std::uint64_t startStream = 0x100;
constexpr std::uint64_t orderStream = 0x200;

} // namespace

Perceptron::Perceptron(std::shared_ptr<const Problem> problem, PerceptronOptions options, Seed seed,
                       const GiveUp& giveUp)
    : options_(std::move(options)) {
    perceptronOptionTable().check(options_);
    if (!PerceptronOptions::canLearn(*problem)) {
        throw std::invalid_argument("halfplane: a perceptron needs two classes");
    }
    if (options_.features.any() && problem->inputCount() != 2) {
        throw InvalidOption("features");
    }
    set_ = std::make_shared<PerceptronSet>(std::move(problem), options_, giveUp);
    options_.maxSteps = options_.maxSteps.value_or(set_->defaultCap());
    if (options_.form == PerceptronOptions::Form::Dual) {
        options_.start = PerceptronOptions::Start::Zero;
    }
    unfinished_ = set_->machineCount();
    for (int index = 0; index < set_->machineCount(); ++index) {
        const Augmented start = startingWeights(*set_, options_, index, Random(seed, startStream + index));
        Machine& machine =
            machines_.emplace_back(Machine{index, Random(seed, orderStream + index), start, start});
        if (options_.form == PerceptronOptions::Form::Dual) {
            machine.updatesOn.resize(set_->size());
        } else if (options_.form == PerceptronOptions::Form::Pocket) {
            machine.pocket = Pocket{start, set_->mistakes(index, start).count()};
        }
        choosePoint(machine);
    }
    lastMachine_ = set_->machineCount() - 1;
}

void Perceptron::update(Machine& machine) {
    const int point = machine.chosen;
    const int y = set_->target(machine.index, point);
    const int predicted = 1 - y; // The point is in M.
    machine.earlier[machine.updates % trailLength] = machine.weights;
    perceptron::learn(machine.weights, set_->featuresOf(point), options_.eta, y, predicted);
    ++machine.updates;
    ++steps_;
    lastMachine_ = machine.index;
    if (!machine.updatesOn.empty()) {
        ++machine.updatesOn[point];
    }
    offerToPocket(machine);
    choosePoint(machine);
}

void Perceptron::offerToPocket(Machine& machine) {
    if (!machine.pocket) {
        return;
    }
    // The count stops where it equals the pocket's, since the weights have then lost.
    perceptron::listMistakes(set_->scan(machine.index, machine.weights), 0, machine.pocket->mistakes, found_);
    const int mistakes = static_cast<int>(found_.size());
    effort_ += set_->size();
    found_.clear();
    if (perceptron::entersPocket(mistakes, machine.pocket->mistakes)) {
        machine.pocket = Pocket{machine.weights, mistakes, machine.updates};
    }
}

std::vector<double> Perceptron::alphaOf(const Machine& machine) const {
    std::vector<double> alpha(machine.updatesOn.size());
    std::ranges::transform(machine.updatesOn, alpha.begin(),
                           [&](int updates) { return perceptron::multiplier(options_.eta, updates); });
    return alpha;
}

std::vector<DualTerm> Perceptron::dualTerms(const Machine& machine, int point) const {
    std::vector<DualTerm> terms;
    for (int j = 0; j < set_->size(); ++j) {
        if (machine.updatesOn[j] > 0) {
            const double alpha = perceptron::multiplier(options_.eta, machine.updatesOn[j]);
            const int y = set_->signedTarget(machine.index, j);
            const double product = set_->innerProduct(j, point);
            terms.push_back({j, alpha, y, product, perceptron::dualTerm(alpha, y, product)});
        }
    }
    return terms;
}

void Perceptron::choosePoint(Machine& machine) {
    const bool random = options_.order == PerceptronOptions::Order::Random;
    machine.chosen = random ? randomMistake(machine) : nextMistake(machine);
    found_.clear();
    if (machine.chosen == noMistake) {
        --unfinished_;
    }
}

/// Drawing points until one is wrong picks evenly from M without listing it. When that has taken a good part
/// of the time of a scan, M is small, and is listed after all.
int Perceptron::randomMistake(Machine& machine) {
    for (int draws = set_->size() / (2 * singleLookCost); draws > 0; --draws) {
        effort_ += singleLookCost;
        const int point = machine.random.below(set_->size());
        const int y = set_->target(machine.index, point);
        if (set_->prediction(set_->value(machine.weights, point), y) != y) {
            return point;
        }
    }
    effort_ += set_->size();
    perceptron::listMistakes(set_->scan(machine.index, machine.weights), 0, set_->size(), found_);
    return found_.empty() ? noMistake : found_[machine.random.below(static_cast<int>(found_.size()))];
}

int Perceptron::nextMistake(const Machine& machine) {
    const perceptron::Scan scan = set_->scan(machine.index, machine.weights);
    const int first = machine.chosen + 1;
    perceptron::listMistakes(scan, first, 1, found_);
    perceptron::listMistakes(scan, 0, 1, found_); // Goes round only if there was none up to the end.
    if (found_.empty()) {
        return noMistake;
    }
    effort_ += found_[0] - first + (found_[0] < first ? set_->size() : 0);
    return found_[0];
}

int Perceptron::nextMachine() const {
    int index = lastMachine_;
    do {
        index = index + 1 < set_->machineCount() ? index + 1 : 0;
    } while (machines_[index].chosen == noMistake);
    return index;
}

void Perceptron::advance(Step count) {
    for (; count > 0 && running(); --count) {
        update(machines_[nextMachine()]);
    }
}

std::any Perceptron::recordedStep() {
    if (!running()) {
        throw std::logic_error("halfplane: the perceptron has no update left");
    }
    Machine& machine = machines_[nextMachine()];
    const int point = machine.chosen;
    const auto read = [&] {
        return readPoint(*set_, machine.index, machine.weights, set_->inputsOf(point), set_->classOf(point));
    };
    PerceptronStep step{.machine = machine.index,
                        .mistakesBefore = set_->mistakes(machine.index, machine.weights),
                        .point = point,
                        .input = withFeatures(set_->inputsOf(point), set_->features()),
                        .reading = read(),
                        .eta = options_.eta,
                        .before = machine.weights};
    step.input.push_back(1);
    for (const double x : step.input) {
        step.change.push_back(
            perceptron::change(options_.eta, step.reading.target, step.reading.prediction, x));
    }
    if (!machine.updatesOn.empty()) {
        step.dual = {dualTerms(machine, point),
                     perceptron::multiplier(options_.eta, machine.updatesOn[point]),
                     perceptron::multiplier(options_.eta, machine.updatesOn[point] + 1)};
    }
    const int pocketMistakes = machine.pocket ? machine.pocket->mistakes : 0;
    update(machine);
    if (machine.pocket) {
        step.pocket = {set_->mistakes(machine.index, machine.weights).count(), pocketMistakes,
                       machine.pocket->update == machine.updates};
    }
    step.after = machine.weights;
    step.readingAfter = read();
    return step;
}

Status Perceptron::statusOf(const Machine& machine) const {
    const bool impossible = set_->separability(machine.index).verdict == Verdict::NotSeparable;
    if (machine.chosen == noMistake) {
        // Rounding can put a point that lies on the other side's hull a hair's breadth off it.
        return impossible ? Status::NotSeparable : Status::Converged;
    }
    if (running()) {
        return Status::Running;
    }
    return impossible ? Status::NotSeparable : Status::StepLimit;
}

Status Perceptron::status() const {
    Status worst = Status::Converged;
    for (const Machine& machine : machines_) {
        worst = std::max(worst, statusOf(machine));
    }
    return worst;
}

std::shared_ptr<const Predictor> Perceptron::model() const {
    std::vector<PerceptronMachine> shown;
    for (const Machine& machine : machines_) {
        std::vector<Augmented> trail;
        for (Step age = 1; age <= std::min<Step>(trailLength, machine.updates); ++age) {
            trail.push_back(machine.earlier[(machine.updates - age) % trailLength]);
        }
        shown.push_back({machine.weights, machine.start, std::move(trail),
                         set_->mistakes(machine.index, machine.weights), machine.updates, statusOf(machine),
                         alphaOf(machine), machine.pocket});
    }
    return std::make_shared<PerceptronModel>(set_, options_, std::move(shown), lastMachine_);
}

Measures Perceptron::measure() const {
    Measures total{};
    for (const Machine& machine : machines_) {
        const Mistakes mistakes = set_->mistakes(machine.index, machine.weights);
        total[0] += machine.pocket ? mistakes.count() : mistakes.loss;
        total[1] += machine.pocket ? machine.pocket->mistakes : mistakes.count();
    }
    return total;
}

Step Perceptron::measureCost() const {
    // An update that costs e to choose suggests that one point in e is wrong, and each of those is summed.
    const Step perChoice = 1 + effort_ / (steps_ + set_->machineCount());
    const Step perMeasure =
        set_->size() + Step{set_->size()} * singleLookCost * singleLookCost / (singleLookCost + perChoice);
    return 1 + set_->machineCount() * perMeasure / (perChoice + 8 * singleLookCost);
}

std::size_t Perceptron::stateBytes() const {
    const std::size_t perWeights = (set_->featureCount() + 1) * sizeof(double);
    const Machine& machine = machines_.front();
    const std::size_t ofForm = machine.pocket ? perWeights : machine.updatesOn.size() * sizeof(int);
    return sizeof(*this) + options_.weights.size() * sizeof(double) +
           machines_.size() * (sizeof(Machine) + (trailLength + 2) * perWeights + ofForm);
}

const LearnerKind& perceptronKind() {
    static const LearnerKind kind = describeLearner<Perceptron>("perceptron", perceptronOptionTable());
    return kind;
}

} // namespace halfplane
