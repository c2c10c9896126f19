#include "core/svm/machine_problem.h"

#include "core/svm/obstacle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

std::vector<int> firstNumbers(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// A machine's points: their rows among the inputs, and the y = ±1 or the target of each.
struct Points {
    std::vector<int> rows;
    std::vector<double> values;
};

/// With p = 0 and a start at 0.
DualTerms plainTerms(const Points& points, double bound) {
    const std::vector<double> zeros(points.rows.size());
    return {.rows = points.rows,
            .y = points.values,
            .linear = zeros,
            .bound = std::vector(zeros.size(), bound),
            .start = zeros};
}

/// Gives the first multipliers of a sign all that they can take, until they add up to `total`.
void shareOut(DualTerms& terms, double sign, double total) {
    for (std::size_t i = 0; i < terms.y.size(); ++i) {
        if (terms.y[i] == sign) {
            // What rounding leaves of a whole number would pass for a free support vector.
            const double share = std::min(total, 1.0);
            terms.start[i] = std::abs(share - std::round(share)) < 1e-9 ? std::round(share) : share;
            total -= share;
        }
    }
}

DualTerms cTerms(const Points& points, double negativeC, double positiveC) {
    DualTerms terms = plainTerms(points, 0);
    std::ranges::fill(terms.linear, 1);
    std::ranges::transform(terms.y, terms.bound.begin(),
                           [&](double y) { return y > 0 ? positiveC : negativeC; });
    return terms;
}

DualTerms nuTerms(const Points& points, double nu) {
    DualTerms terms = plainTerms(points, 1);
    for (const double sign : {1.0, -1.0}) {
        shareOut(terms, sign, nu * static_cast<double>(points.rows.size()) / 2);
    }
    terms.keepsSum = true;
    return terms;
}

DualTerms oneClassTerms(const Points& points, double nu) {
    DualTerms terms = plainTerms(points, 1);
    shareOut(terms, 1, nu * static_cast<double>(points.rows.size()));
    return terms;
}

DualTerms regressionTerms(const Points& points, double c, double epsilon) {
    const std::size_t count = points.rows.size();
    DualTerms terms = plainTerms({std::vector<int>(2 * count), std::vector<double>(2 * count)}, c);
    for (std::size_t i = 0; i < 2 * count; ++i) {
        terms.rows[i] = points.rows[i % count];
        terms.y[i] = i < count ? 1 : -1;
        terms.linear[i] = terms.y[i] * points.values[i % count] - epsilon;
    }
    return terms;
}

DualTerms termsOf(const MachineProblem& machine, const Points& points) {
    switch (machine.formulation) {
    case Formulation::Nu:
        return nuTerms(points, machine.nu);
    case Formulation::OneClass:
        return oneClassTerms(points, machine.nu);
    case Formulation::Regression:
        return regressionTerms(points, machine.c, machine.epsilon);
    case Formulation::C:
        break;
    }
    return cTerms(points, machine.negativeC, machine.positiveC);
}

/// The machine's settings, with these points of the training set in the place of its own.
MachineProblem posed(MachineProblem machine, const Points& points) {
    machine.DualProblem::operator=(
        {termsOf(machine, points), machine.inputs, machine.kernel, machine.tolerance});
    machine.samples = machine.rows;
    if (machine.is(Formulation::Regression)) {
        machine.targets = points.values;
    }
    return machine;
}

double valueAt(const MachineProblem& machine, int point) {
    return machine.is(Formulation::Regression) ? machine.targets[point] : machine.y[point];
}

Points pointsOfPair(std::span<const int> classes, int negative, int positive) {
    Points points{std::vector<int>(classes.size()), std::vector<double>(classes.size())};
    std::size_t count = 0;
    for (int s = 0; s < std::ssize(classes); ++s) {
        points.rows[count] = s;
        points.values[count] = classes[s] == positive ? 1 : -1;
        count += classes[s] == negative || classes[s] == positive ? 1 : 0;
    }
    points.rows.resize(count);
    points.values.resize(count);
    return points;
}

Formulation formulationOf(const Problem& problem, SvmForm form) {
    if (problem.task == Task::Fit) {
        return Formulation::Regression;
    }
    return std::array{Formulation::C, Formulation::Nu, Formulation::OneClass}.at(
        static_cast<std::size_t>(form));
}

/// What all of a run's machines have in common, without any points.
MachineProblem settingsOf(const std::shared_ptr<const Problem>& problem, const SvmOptions& options) {
    const Formulation formulation = formulationOf(*problem, options.form);
    const bool grouped = problem->classCount() > 2 && formulation != Formulation::OneClass;
    const auto inputs = std::make_shared<const SharedInputs>(
        std::shared_ptr<const Matrix>(problem, &problem->training.inputs),
        grouped ? problem->training.classes : std::span<const int>());
    MachineProblem machine{DualProblem({}, inputs, options.kernelFunction(), options.tolerance), formulation,
                           inputs->sharedMatrix()};
    if (machine.is(Formulation::C)) {
        machine.c = options.hardMargin ? std::numeric_limits<double>::infinity() : options.c;
    } else if (machine.is(Formulation::Regression)) {
        machine.c = options.c;
        machine.epsilon = options.epsilon.value() / problem->target.deviation;
    } else {
        machine.c = 1;
        machine.nu = options.nu.value();
    }
    if (machine.is(Formulation::OneClass)) {
        // Under a narrow kernel all of f lies within about ν of 0.
        machine.tolerance = std::min(machine.tolerance, machine.nu / 100);
    }
    machine.negativeC = machine.positiveC = machine.c;
    return machine;
}

} // namespace

std::vector<MachineProblem> MachineProblem::allOf(const std::shared_ptr<const Problem>& problem,
                                                  const SvmOptions& options, const GiveUp& giveUp) {
    const Samples& all = problem->training;
    MachineProblem settings = settingsOf(problem, options);
    if (!settings.hasTwoClasses()) {
        return {posed(settings, {firstNumbers(all.size()), settings.is(Formulation::Regression)
                                                               ? all.values
                                                               : std::vector<double>(all.size(), 1)})};
    }
    const std::vector<double> weights =
        classWeights(*problem, settings.is(Formulation::C) ? options.classWeight : ClassWeight::None);
    std::vector<MachineProblem> pairs;
    for (int negative = 0; negative < problem->classCount(); ++negative) {
        for (int positive = negative + 1; positive < problem->classCount(); ++positive) {
            settings.negativeClass = negative;
            settings.positiveClass = positive;
            settings.negativeC = settings.c * weights[negative];
            settings.positiveC = settings.c * weights[positive];
            pairs.push_back(posed(settings, pointsOfPair(all.classes, negative, positive)));
        }
    }
    // In the plane every pair's question is quickly answered. Otherwise they share the effort.
    const double share = problem->inputCount() == 2 ? 1 : 1 / static_cast<double>(pairs.size());
    for (MachineProblem& pair : pairs) {
        pair.obstacle = findObstacle(pair, giveUp, share);
    }
    return pairs;
}

Hull MachineProblem::hull(double label) const {
    std::vector<Vec2> side;
    for (int i = 0; i < size(); ++i) {
        if (y[i] == label) {
            side.push_back(place(i));
        }
    }
    return convexHull(std::move(side));
}

MachineProblem MachineProblem::on(std::span<const int> points) const {
    Points kept;
    for (const int i : points) {
        kept.rows.push_back(samples[i]);
        kept.values.push_back(valueAt(*this, i));
    }
    MachineProblem settings = *this;
    if (is(Formulation::Nu)) {
        const auto positives = static_cast<double>(std::ranges::count(kept.values, 1.0));
        const auto count = static_cast<double>(points.size());
        settings.nu = std::min(nu, 2 * std::min(positives, count - positives) / count);
    }
    MachineProblem part = posed(std::move(settings), kept);
    part.obstacle = findObstacle(part);
    return part;
}

MachineProblem MachineProblem::linearOn(Matrix images) const {
    Points points{firstNumbers(pointCount()), std::vector<double>(pointCount())};
    std::ranges::transform(points.rows, points.values.begin(), [this](int i) { return valueAt(*this, i); });
    MachineProblem mapped = *this;
    mapped.DualProblem::operator=(
        {termsOf(*this, points),
         std::make_shared<SharedInputs>(std::make_shared<Matrix>(std::move(images))),
         {{KernelType::Linear}},
         tolerance});
    mapped.obstacle = findObstacle(mapped);
    return mapped;
}

} // namespace halfplane
