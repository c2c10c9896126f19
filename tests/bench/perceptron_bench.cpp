#include "core/data/datasets.h"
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

const bool added = bench::add("perceptron", [] {
    compareOn("no gap", cutSquare());
    compareOn("overlap", generate({DatasetId::Overlap, maxPoints}));
});

} // namespace
} // namespace halfplane
