#include "core/data/datasets.h"
#include "core/data/planes.h"
#include "core/perceptron/perceptron.h"
#include "core/training/run.h"
#include "tests/bench/bench.h"

namespace halfplane {
namespace {

/// The rule as a textbook gives it: list M, pick one of it, update. Returns the updates made.
Step plainLoop(const std::vector<Point>& points, Step cap) {
    Random random(1);
    Vec2 w;
    double b = 0;
    std::vector<const Point*> mistakes;
    for (Step step = 0; step < cap; ++step) {
        mistakes.clear();
        for (const Point& point : points) {
            if ((dot(w, point.position) + b >= 0) != (point.label == 1)) {
                mistakes.push_back(&point);
            }
        }
        if (mistakes.empty()) {
            return step;
        }
        const Point& chosen = *mistakes[random.below(static_cast<int>(mistakes.size()))];
        const double error = chosen.label == 1 ? 1 : -1;
        w = w + error * chosen.position;
        b += error;
    }
    return cap;
}

/// A square cut by a line with no gap at all: mistakes soon grow rare, which is the hardest case.
std::vector<Point> cutSquare() {
    Random random(2);
    std::vector<Point> points(maxPoints);
    for (Point& point : points) {
        point.position = {random.uniform(-1, 1), random.uniform(-1, 1)};
        point.label = point.position.x + 2 * point.position.y > 0.3 ? 1 : 0;
    }
    return points;
}

/// Both sides make the same number of updates, and ours includes the proof of separability, checkpoints and
/// history.
void compareOn(const std::string& name, const std::vector<Point>& points) {
    Step updates = 0;
    const double plain = bench::cpuSeconds([&] { updates = plainLoop(points, 1000); });
    const auto problem = makeProblem(points);
    const auto train = [&] {
        Run(problem, std::make_unique<Perceptron>(problem, PerceptronOptions{.maxSteps = updates}, 1))
            .explore();
    };
    bench::race("Perceptron, 100,000 points, " + name, train, "plain loop", plain, 4);
}

/// Ten overlapping classes at the limit of inputs and values, with a spread that falls from input to input.
std::shared_ptr<const Problem> largestProblem() {
    Random random(3);
    Matrix inputs(maxValues / maxInputs, maxInputs);
    std::vector<int> labels(inputs.rows());
    for (int i = 0; i < inputs.rows(); ++i) {
        labels[i] = i % maxClasses;
        for (int k = 0; k < maxInputs; ++k) {
            inputs(i, k) = (random.normal() + (k == labels[i] ? 2 : 0)) / std::sqrt(1 + 0.1 * k);
        }
    }
    return makeProblem(inputs, labels);
}

void reportManyInputs() {
    const auto problem = largestProblem();
    const auto train = [&] { Run(problem, perceptronKind().create(problem, {}, 1)).explore(); };
    bench::report("Perceptron, 10,000 points of 1,000 inputs, 10 classes, to its cap",
                  bench::cpuSeconds(train), 15);
    bench::report("Principal components, 10,000 points of 1,000 inputs",
                  bench::cpuSeconds([&] { principalPlane(problem->training.inputs); }), 1.5);
}

const bool added = bench::add("perceptron", [] {
    compareOn("no gap", cutSquare());
    compareOn("overlap", generate({DatasetId::Overlap, maxPoints}));
    reportManyInputs();
});

} // namespace
} // namespace halfplane
