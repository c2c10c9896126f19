#include "core/svm/two_class_problem.h"

#include "core/svm/obstacle.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

DualProblem formulate(std::vector<int> rows, std::vector<double> y, double negativeC, double positiveC,
                      std::shared_ptr<const SharedInputs> inputs, const Kernel& kernel, double tolerance) {
    const std::size_t count = rows.size();
    std::vector<double> bound(count);
    std::ranges::transform(y, bound.begin(), [&](double sign) { return sign > 0 ? positiveC : negativeC; });
    return DualProblem({.rows = std::move(rows),
                        .y = std::move(y),
                        .linear = std::vector<double>(count, 1),
                        .bound = std::move(bound),
                        .start = std::vector<double>(count, 0)},
                       std::move(inputs), kernel, tolerance);
}

TwoClassProblem pairOf(const std::shared_ptr<const SharedInputs>& inputs, std::span<const int> classes,
                       int negative, int positive, const SvmOptions& options,
                       std::span<const double> weights) {
    std::vector<int> samples(classes.size());
    std::iota(samples.begin(), samples.end(), 0);
    std::erase_if(samples, [&](int s) { return classes[s] != negative && classes[s] != positive; });
    samples.shrink_to_fit();
    std::vector<double> y(samples.size());
    std::ranges::transform(samples, y.begin(), [&](int s) { return classes[s] == positive ? 1 : -1; });

    const double c = options.hardMargin ? std::numeric_limits<double>::infinity() : options.c;
    const double negativeC = c * weights[negative];
    const double positiveC = c * weights[positive];
    return {formulate(samples, std::move(y), negativeC, positiveC, inputs, options.kernelFunction(),
                      options.tolerance),
            inputs->sharedMatrix(),
            std::move(samples),
            negative,
            positive,
            c,
            negativeC,
            positiveC};
}

} // namespace

std::vector<TwoClassProblem> TwoClassProblem::allPairs(const std::shared_ptr<const Problem>& problem,
                                                       const SvmOptions& options, const GiveUp& giveUp) {
    const std::span<const int> classes = problem->training.classes;
    const auto inputs = std::make_shared<const SharedInputs>(
        std::shared_ptr<const Matrix>(problem, &problem->training.inputs),
        problem->classCount() > 2 ? classes : std::span<const int>());
    const std::vector<double> weights = classWeights(*problem, options.classWeight);
    std::vector<TwoClassProblem> pairs;
    for (int negative = 0; negative < problem->classCount(); ++negative) {
        for (int positive = negative + 1; positive < problem->classCount(); ++positive) {
            pairs.push_back(pairOf(inputs, classes, negative, positive, options, weights));
        }
    }
    // In the plane every pair's question is quickly answered. Otherwise they share the effort.
    const double share = problem->inputCount() == 2 ? 1 : 1 / static_cast<double>(pairs.size());
    for (TwoClassProblem& pair : pairs) {
        pair.obstacle = findObstacle(pair, giveUp, share);
    }
    return pairs;
}

Hull TwoClassProblem::hull(double label) const {
    std::vector<Vec2> side;
    for (int i = 0; i < size(); ++i) {
        if (y[i] == label) {
            side.push_back(place(i));
        }
    }
    return convexHull(std::move(side));
}

TwoClassProblem TwoClassProblem::on(std::span<const int> points) const {
    TwoClassProblem part = *this;
    std::vector<int> keptRows;
    std::vector<double> keptY;
    part.samples.clear();
    for (const int i : points) {
        keptRows.push_back(rows[i]);
        keptY.push_back(y[i]);
        part.samples.push_back(samples[i]);
    }
    part.DualProblem::operator=(
        formulate(std::move(keptRows), std::move(keptY), negativeC, positiveC, inputs, kernel, tolerance));
    part.obstacle = findObstacle(part);
    return part;
}

TwoClassProblem TwoClassProblem::linearOn(Matrix images) const {
    std::vector<int> imageRows(size());
    std::iota(imageRows.begin(), imageRows.end(), 0);
    TwoClassProblem mapped = *this;
    mapped.DualProblem::operator=(
        formulate(std::move(imageRows), y, negativeC, positiveC,
                  std::make_shared<SharedInputs>(std::make_shared<Matrix>(std::move(images))),
                  {{KernelType::Linear}}, tolerance));
    mapped.obstacle = findObstacle(mapped);
    return mapped;
}

} // namespace halfplane
