#include "core/perceptron/start.h"

#include <algorithm>

namespace halfplane {
namespace {

/// Of length 1, and as likely as any other.
std::vector<double> randomDirection(int inputCount, Random& random) {
    if (inputCount == 2) {
        const double angle = random.uniform(0, 2 * std::numbers::pi);
        return {std::cos(angle), std::sin(angle)};
    }
    std::vector<double> direction(inputCount);
    std::ranges::generate(direction, [&] { return random.normal(); });
    const double size = std::sqrt(dot(direction, direction));
    std::ranges::transform(direction, direction.begin(), [=](double x) { return x / size; });
    return direction;
}

/// The line passes between the centroid and a random training point, so it meets the points' hull. w is as
/// long as a typical x, so that the first update neither wipes it out nor leaves it where it was.
Augmented randomLine(const PerceptronSet& set, int machine, Random random) {
    std::vector<double> sum(set.inputCount());
    double squares = 0;
    for (int point = 0; point < set.size(); ++point) {
        const std::span<const double> x = set.inputsOf(point);
        std::ranges::transform(sum, x, sum.begin(), std::plus());
        squares += dot(x, x);
    }
    const double typicalLength = squares > 0 ? std::sqrt(squares / set.size()) : 1;
    const std::vector<double> direction = randomDirection(set.inputCount(), random);
    const double pull = random.uniform(0, 0.5);
    const std::span<const double> drawn = set.inputsOf(random.below(set.size()));

    Augmented weights(set.featureCount() + 1);
    std::vector<double> through(set.inputCount());
    for (int k = 0; k < set.inputCount(); ++k) {
        const double centroid = (1.0 / set.size()) * sum[k];
        through[k] = centroid + pull * (drawn[k] - centroid);
        weights[k] = typicalLength * direction[k];
    }
    weights.back() = -dot(through, weights);
    if (set.mistakes(machine, weights).count() == 0) { // A lucky line would leave nothing to watch.
        std::ranges::transform(weights, weights.begin(), [](double weight) { return 0 - weight; });
    }
    return weights;
}

} // namespace

Augmented startingWeights(const PerceptronSet& set, const PerceptronOptions& options, int machine,
                          Random random) {
    const std::ptrdiff_t size = set.featureCount() + 1;
    const std::vector<double>& given = options.weights;
    if (options.form == PerceptronOptions::Form::Dual &&
        std::ranges::any_of(given, [](double weight) { return weight != 0; })) {
        throw InvalidOption("weights");
    }
    if (given.empty()) {
        return options.start == PerceptronOptions::Start::Random ? randomLine(set, machine, random)
                                                                 : Augmented(size);
    }
    if (std::ssize(given) == size) {
        return given;
    }
    if (std::ssize(given) != size * set.machineCount()) {
        throw InvalidOption("weights");
    }
    return {given.begin() + machine * size, given.begin() + (machine + 1) * size};
}

} // namespace halfplane
