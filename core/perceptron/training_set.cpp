#include "core/perceptron/training_set.h"

#include <algorithm>

namespace halfplane {
namespace {

int machinesFor(const Problem& problem) {
    return problem.classCount() > 2 ? problem.classCount() : 1;
}

/// With no extra features these are the problem's own inputs, which may be too many to copy lightly.
std::shared_ptr<const Matrix> featureRows(const std::shared_ptr<const Problem>& problem,
                                          ExtraFeatures features) {
    const Matrix& inputs = problem->training.inputs;
    if (features.none()) {
        return {problem, &inputs};
    }
    auto rows = std::make_shared<Matrix>(0, inputs.columns() + static_cast<int>(features.count()));
    rows->reserveRows(inputs.rows());
    for (int point = 0; point < inputs.rows(); ++point) {
        rows->appendRow(withFeatures(inputs.row(point), features));
    }
    return rows;
}

/// Whether the test of separability is sure to be short: it passes over the points about once for each input,
/// and its other work grows with the fourth power of their number.
bool quickToDecide(const Problem& problem) {
    const double square = problem.inputCount() * problem.inputCount();
    return problem.inputCount() <= 2 || square * (problem.training.size() + square) <= 2e6;
}

Step watchableCap(const Problem& problem) {
    return Step{1000} * machinesFor(problem);
}

Step ampleCap(const Problem& problem, PerceptronOptions::Form form) {
    const Step ample = std::min(10'000'000, 50'000'000 / problem.inputCount());
    if (form != PerceptronOptions::Form::Pocket) {
        return ample;
    }
    // After each update the pocket passes over the points to count mistakes.
    const Step pass = std::max(Step{1}, Step{problem.training.size()} * problem.inputCount());
    return std::clamp(1'000'000'000 / pass, watchableCap(problem), ample);
}

} // namespace

PerceptronSet::PerceptronSet(std::shared_ptr<const Problem> problem, const PerceptronOptions& options,
                             const GiveUp& giveUp)
    : problem_(std::move(problem)), features_(options.features),
      onLineIsMistake_(options.onLine == PerceptronOptions::OnLine::Mistake), form_(options.form),
      rows_(featureRows(problem_, features_)), blocks_(*rows_, problem_->training.classes),
      separability_(machinesFor(*problem_)) {
    const double share = quickToDecide(*problem_) ? 1 : 1.0 / machineCount();
    LabelledRows rows = unlabelledRows();
    for (int machine = 0; machine < machineCount() && !givesUp(giveUp); ++machine) {
        rows.positive = sidesOf(machine);
        separability_[machine] = testSeparability(rows, giveUp, share);
    }
}

LabelledRows PerceptronSet::unlabelledRows() const {
    return {featureCount(), {rows_->values().begin(), rows_->values().end()}};
}

std::vector<bool> PerceptronSet::sidesOf(int machine) const {
    std::vector<bool> positive(size());
    for (int point = 0; point < size(); ++point) {
        positive[point] = target(machine, point) == 1;
    }
    return positive;
}

Mistakes PerceptronSet::mistakes(int machine, const Augmented& weights) const {
    Mistakes found;
    perceptron::listMistakes(scan(machine, weights), 0, size(), found.points);
    for (const int point : found.points) {
        found.loss += std::abs(value(weights, point)); // In M, ŷ − y has the sign of ŵᵀx̂.
    }
    return found;
}

double PerceptronSet::typicalValue(std::span<const Augmented> weights) const {
    const int sampled = std::min(1000, 100'000 / featureCount());
    double sum = 0;
    int count = 0;
    for (const Augmented& w : weights) {
        for (int point = 0; point < size(); point += 1 + size() / sampled) {
            sum += std::abs(value(w, point));
            ++count;
        }
    }
    return sum > 0 ? std::clamp(2 * sum / count, 1e-30, 1e30) : 1;
}

const std::optional<Novikoff>& PerceptronSet::novikoffLengths(int machine) const {
    std::call_once(novikoffFound_[machine], [&] {
        if (separability_[machine].verdict == Verdict::Separable) {
            LabelledRows rows = unlabelledRows();
            rows.positive = sidesOf(machine);
            novikoff_[machine] = novikoff(rows, separability_[machine]);
        }
    });
    return novikoff_[machine];
}

const SideHulls& PerceptronSet::hulls(int machine) const {
    std::call_once(hullsBuilt_, [this] { buildHulls(); });
    return hulls_[machine];
}

void PerceptronSet::buildHulls() const {
    std::array<Hull, maxClasses> ofClass;
    for (int point = 0; inputCount() == 2 && point < size(); ++point) {
        ofClass[classOf(point)].push_back(rows_->place(point));
    }
    for (Hull& hull : ofClass) {
        hull = convexHull(std::move(hull));
    }
    for (int machine = 0; machine < machineCount(); ++machine) {
        std::vector<Vec2> rest;
        for (int other = 0; other < maxClasses; ++other) {
            if (other != positiveClass(machine)) {
                rest.insert(rest.end(), ofClass[other].begin(), ofClass[other].end());
            }
        }
        SideHulls sides{ofClass[positiveClass(machine)], convexHull(std::move(rest))};
        sides.overlap = hullOverlap(sides.positive, sides.negative);
        hulls_.push_back(std::move(sides));
    }
}

Step PerceptronSet::defaultCap() const {
    const bool endless = std::ranges::count(separability_, Verdict::NotSeparable, &Separability::verdict) > 0;
    return endless && quickToDecide(*problem_) ? watchableCap(*problem_) : ampleCap(*problem_, form_);
}

Step PerceptronSet::defaultCap(const Problem& problem, PerceptronOptions options) {
    if (!quickToDecide(problem)) {
        return ampleCap(problem, options.form);
    }
    if (problem.inputCount() != 2) {
        options.features.reset(); // The learner will refuse them.
    }
    return PerceptronSet(std::make_shared<Problem>(problem), options).defaultCap();
}

} // namespace halfplane
