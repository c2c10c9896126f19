#include "core/data/datasets.h"
#include "core/field/kernel_expansion.h"
#include "core/field/regions.h"
#include "tests/bench/bench.h"
#include "tests/support/clouds.h"
#include "tests/support/libsvm.h"

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

constexpr Grid megapixel{{-2.5, 2.5}, {0.005, -0.005}, 1000, 1000};
constexpr Grid window{{-3, 2.375}, {0.005, -0.005}, 1200, 950};

testing::Libsvm trainOnMoons(const Kernel& kernel, int points) {
    return {makeProblem(generate({DatasetId::Moons, points, 0.3}))->training, kernel, 1};
}

KernelExpansion sameMachine(const testing::Libsvm& theirs, const Kernel& kernel) {
    KernelSum sum{{}, theirs.bias()};
    for (const double coefficient : theirs.coefficients()) {
        sum.terms.push_back({static_cast<int>(sum.terms.size()), coefficient});
    }
    return {kernel, theirs.supportVectors(), {sum}};
}

using Work = std::function<void()>;

/// The field over a slice, its values, colours, boundary and both margins.
Work painting(const Predictor& model, const Grid& grid, int classCount = 2, const Slice& slice = {}) {
    return
        [&, slice, rule = DecisionRule{classCount, DecisionRule::ManyClasses::PairVotes},
         palette = std::vector<std::uint32_t>(static_cast<std::size_t>(maxClasses) * shadesPerClass),
         pixels = std::vector<std::uint32_t>(static_cast<std::size_t>(grid.width) * grid.height)]() mutable {
            paintRegions(*model.restrictedTo(slice), rule, 1, grid, std::array{Level{0, -1}, Level{0, 1}},
                         palette, pixels);
        };
}

Work evaluating(const Predictor& model, const Grid& grid) {
    static constexpr int bandRows = 32;
    return [&, field = model.restrictedTo({}),
            values = std::vector<float>(static_cast<std::size_t>(grid.width) * bandRows *
                                        model.outputCount())]() mutable {
        const auto evaluator = field->onGrid(grid);
        for (int row = 0; row < grid.height; row += bandRows) {
            evaluator->fill(row, std::min(bandRows, grid.height - row), values);
        }
    };
}

/// Timed on one pixel in 400, and scaled up.
double secondsForLibsvm(const testing::Libsvm& machine, const Grid& grid) {
    constexpr int every = 20;
    return every * every * bench::cpuSeconds([&] {
               for (int row = 0; row < grid.height; row += every) {
                   for (int column = 0; column < grid.width; column += every) {
                       machine.classify(Vec2{grid.xAt(column), grid.yAt(row)});
                   }
               }
           });
}

void compareRegions(const std::string& name, const Kernel& kernel, int points, double goal) {
    const testing::Libsvm theirs = trainOnMoons(kernel, points);
    const KernelExpansion ours = sameMachine(theirs, kernel);
    const double peer = secondsForLibsvm(theirs, megapixel);
    const std::string peerName = "LIBSVM, sampled";
    const std::string work = name + ", " + std::to_string(ours.centreCount()) + " SVs, 1000x1000, ";
    bench::race(work + "values", evaluating(ours, megapixel), peerName, peer, goal);
    bench::race(work + "painted", painting(ours, megapixel), peerName, peer, goal);
}

/// 28 machines, in which each class's 100 support vectors lie around a point of a circle.
KernelExpansion eightClasses() {
    constexpr int classes = 8;
    constexpr int perClass = 100;
    Random random(1);
    std::vector<Vec2> centres(static_cast<std::size_t>(classes) * perClass);
    for (int s = 0; s < std::ssize(centres); ++s) {
        const int label = s / perClass;
        const double angle = 2 * std::numbers::pi * label / classes;
        centres[s] =
            1.5 * Vec2{std::cos(angle), std::sin(angle)} + 0.3 * Vec2{random.normal(), random.normal()};
    }
    std::vector<KernelSum> sums;
    for (int first = 0; first < classes; ++first) {
        for (int second = first + 1; second < classes; ++second) {
            KernelSum& sum = sums.emplace_back(KernelSum{{}, 0.1 * random.normal()});
            for (int s = 0; s < perClass; ++s) {
                sum.terms.push_back({first * perClass + s, -0.05});
                sum.terms.push_back({second * perClass + s, 0.05});
            }
        }
    }
    return {{}, centres, sums};
}

void timeSlice(const std::string& name, KernelType type) {
    const Samples samples = testing::Clouds{500, 30}.draw(1)->training;
    KernelSum sum;
    for (int s = 0; s < samples.size(); ++s) {
        sum.terms.push_back({s, samples.classes[s] == 1 ? 0.1 : -0.1});
    }
    const KernelExpansion model({{type, 1.0 / 30, 3, -1}}, samples.inputs, {sum});
    bench::report(name + ", slice of 30 inputs, 500 SVs, painted, 1200x950",
                  bench::cpuSeconds(painting(model, window, 2, Slice::along(0, 1, samples.inputs.row(0)))),
                  16e-3);
}

[[maybe_unused]] const bool added = bench::add("regions", [] {
    compareRegions("Gaussian", {{KernelType::Gaussian, 1}}, 200, 300);
    compareRegions("Gaussian", {{KernelType::Gaussian, 1}}, 5000, 300);
    compareRegions("Narrow Gaussian", {{KernelType::Gaussian, 100}}, 1000, 300);
    compareRegions("Cubic", {{KernelType::Polynomial, 1, 3, 1}}, 1000, 300);
    compareRegions("Sigmoid", {{KernelType::Sigmoid, 0.5, 3, -1}}, 1000, 30);
    compareRegions("Steep sigmoid", {{KernelType::Sigmoid, 10, 3, -1}}, 200, 30);

    bench::report("Gaussian, 2 classes, painted, 1200x950",
                  bench::cpuSeconds(painting(sameMachine(trainOnMoons({}, 1000), {}), window)), 2e-3);
    bench::report("Gaussian, 8 classes, 800 SVs, painted, 1200x950",
                  bench::cpuSeconds(painting(eightClasses(), window, 8)), 33e-3);
    timeSlice("Linear", KernelType::Linear);
    timeSlice("Cubic", KernelType::Polynomial);
    timeSlice("Gaussian", KernelType::Gaussian);
    timeSlice("Sigmoid", KernelType::Sigmoid);
});

} // namespace
} // namespace halfplane
