#include "core/perceptron/start.h"

#include <algorithm>

namespace halfplane {
namespace {

/// The line passes between the centroid and a random training point, so it meets the points' hull. w is as
/// long as a typical x, so that the first update neither wipes it out nor leaves it where it was.
Augmented randomLine(const PerceptronSet& set, int machine, Random random) {
    Vec2 sum;
    double squares = 0;
    for (int point = 0; point < set.size(); ++point) {
        sum = sum + set.position(point);
        squares += dot(set.position(point), set.position(point));
    }
    const Vec2 centroid = (1.0 / set.size()) * sum;
    const double angle = random.uniform(0, 2 * std::numbers::pi);
    const double pull = random.uniform(0, 0.5);
    const Vec2 through = centroid + pull * (set.position(random.below(set.size())) - centroid);
    const Vec2 w =
        (squares > 0 ? std::sqrt(squares / set.size()) : 1) * Vec2{std::cos(angle), std::sin(angle)};

    Augmented weights(set.inputCount() + 1);
    weights[0] = w.x;
    weights[1] = w.y;
    weights.back() = -dot(w, through);
    if (set.mistakes(machine, weights).count() == 0) { // A lucky line would leave nothing to watch.
        std::ranges::transform(weights, weights.begin(), [](double weight) { return 0 - weight; });
    }
    return weights;
}

} // namespace

Augmented startingWeights(const PerceptronSet& set, const PerceptronOptions& options, int machine,
                          Random random) {
    const std::ptrdiff_t size = set.inputCount() + 1;
    const std::vector<double>& given = options.weights;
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
