#include "core/data/datasets.h"
#include "core/simd/targets.h"
#include "core/svm/svm.h"
#include "core/training/run.h"
#include "tests/bench/bench.h"
#include "tests/support/clouds.h"
#include "tests/support/libsvm.h"
#include "tests/support/noisy_sine.h"

#include <algorithm>
#include <cstdio>
#include <map>
#include <numeric>

namespace halfplane {
namespace {

/// The solver was tuned on other seeds.
constexpr Seed firstSeed = 1000;

struct Draw {
    std::shared_ptr<const Problem> problem;
    SvmOptions options;
};

/// A small case is several draws of its data. The steps that one draw needs are largely luck, on either side,
/// and a processor would learn all the branches of one short run by heart.
std::vector<Draw> drawsOf(DatasetId dataset, int points, const SvmOptions& options) {
    std::vector<Draw> draws;
    for (int draw = 0; draw < std::max(1, 2000 / points); ++draw) {
        const auto problem =
            makeProblem(generate({.dataset = dataset, .points = points, .seed = firstSeed + draw}));
        draws.push_back({problem, options.completed(*problem)});
    }
    return draws;
}

/// Races that share a mean. Ours runs as in the window, with checkpoints and history. Both sides stop
/// at a tolerance of 1e-3.
class Races {
public:
    /// On the best vector target, each race and their mean should beat LIBSVM by these factors.
    Races(double eachGoal, double meanGoal) : eachGoal_(eachGoal), meanGoal_(meanGoal) {}

    void run(const std::string& data, const std::vector<Draw>& draws) {
        const SvmOptions& options = draws.front().options;
        const std::string work =
            "SMO " + std::get<std::string>(SvmOptions::table().write(options).at("kernel")) + ", " + data +
            (options.form == SvmForm::C ? ", C = " + std::to_string(static_cast<int>(options.c)) : "");
        theirs_.push_back(bench::cpuSeconds([&] {
            for (const Draw& draw : draws) {
                testing::Libsvm(*draw.problem, draw.options);
            }
        }));
        Status worst = Status::Converged;
        const auto train = [&] {
            for (const Draw& draw : draws) {
                Run training(draw.problem, std::make_unique<SvmLearner>(draw.problem, draw.options));
                training.explore();
                worst = std::max(worst, training.history().ending);
            }
        };
        for (const auto& [target, time] : bench::race(work, train, "LIBSVM", theirs_.back(), eachGoal_)) {
            ours_[target].push_back(time);
        }
        if (worst != Status::Converged) {
            std::puts("  not converged");
        }
    }

    void printMeans(const std::string& over) const {
        for (const auto& [target, times] : ours_) {
            bench::compare(std::string("SMO, geometric mean ").append(over).append(", ").append(target),
                           geometricMean(times), "LIBSVM", geometricMean(theirs_),
                           target == simd::availableTargets().front() ? meanGoal_ : 1);
        }
    }

private:
    static double geometricMean(const std::vector<double>& times) {
        const double logSum = std::transform_reduce(times.begin(), times.end(), 0.0, std::plus(),
                                                    [](double time) { return std::log(time); });
        return std::exp(logSum / static_cast<double>(times.size()));
    }

    double eachGoal_;
    double meanGoal_;
    std::map<std::string, std::vector<double>> ours_; ///< By vector target.
    std::vector<double> theirs_;
};

void race(int points, const std::vector<DatasetId>& datasets, const std::vector<double>& penalties) {
    Races races(2, 5);
    for (const KernelType kernel :
         {KernelType::Linear, KernelType::Polynomial, KernelType::Gaussian, KernelType::Sigmoid}) {
        for (const DatasetId dataset : datasets) {
            for (const double c : penalties) {
                races.run(std::to_string(points) + " " +
                              std::string(datasetNames.at(static_cast<int>(dataset))),
                          drawsOf(dataset, points, {.kernel = kernel, .c = c}));
            }
        }
    }
    races.printMeans("at " + std::to_string(points) + " points");
}

void raceAll(int points) {
    race(points, {DatasetId::Moons, DatasetId::Spiral, DatasetId::Overlap}, {1, 100});
}

void raceOnManyInputs(int points) {
    Races races(3, 8);
    const auto run = [&](const testing::Clouds& clouds, KernelType kernel, double c) {
        const auto problem = clouds.draw(firstSeed);
        const SvmOptions options{.kernel = kernel, .c = c, .gamma = 1.0 / clouds.inputs};
        races.run(std::to_string(points) + "x" + std::to_string(clouds.inputs) + ", " +
                      std::to_string(clouds.classes) + " classes",
                  {{problem, options.completed(*problem)}});
    };
    for (const int inputs : {8, 30, 100, 784}) {
        run({points, inputs, 2, 4}, KernelType::Linear, 1);
        run({points, inputs, 2, 4}, KernelType::Polynomial, 1);
        run({points, inputs, 2, 4}, KernelType::Gaussian, 10);
        run({points, inputs, maxClasses, 6}, KernelType::Gaussian, 10);
    }
    races.printMeans("at " + std::to_string(points) + " points, 8 to 784 inputs");
}

void raceOtherMachines(int points) {
    Races races(2, 5);
    const std::string size = std::to_string(points);
    for (const KernelType kernel : {KernelType::Linear, KernelType::Gaussian}) {
        for (const int inputs : {1, 2, 30}) {
            const auto problem = testing::NoisySine{points, inputs}.draw(firstSeed);
            races.run("regression on " + size + "x" + std::to_string(inputs),
                      {{problem, SvmOptions{.kernel = kernel}.completed(*problem)}});
        }
        for (const int inputs : {2, 30}) {
            const auto problem =
                testing::Clouds{.points = points, .inputs = inputs, .offset = 1}.draw(firstSeed);
            for (const auto& [name, form] :
                 {std::pair{"nu", SvmForm::Nu}, {"one class", SvmForm::OneClass}}) {
                races.run(name + (" on " + size + "x" + std::to_string(inputs)),
                          {{problem, SvmOptions{.kernel = kernel, .form = form}.completed(*problem)}});
            }
        }
    }
    races.printMeans("of regression, nu and one class at " + size + " points");
}

[[maybe_unused]] const bool otherMachines = bench::add("svm-machines-2000", [] { raceOtherMachines(2000); });
[[maybe_unused]] const bool manyInputs = bench::add("svm-inputs-2000", [] { raceOnManyInputs(2000); });
[[maybe_unused]] const bool manyLarge =
    bench::addOnRequest("svm-inputs-10000", [] { raceOnManyInputs(10'000); });
[[maybe_unused]] const bool small = bench::add("svm-200", [] { raceAll(200); });
[[maybe_unused]] const bool medium = bench::add("svm-2000", [] { raceAll(2000); });
[[maybe_unused]] const bool sample =
    bench::add("svm-20000-sample", [] { race(20'000, {DatasetId::Moons, DatasetId::Overlap}, {1}); });
[[maybe_unused]] const bool large = bench::addOnRequest("svm-20000", [] { raceAll(20'000); });

} // namespace
} // namespace halfplane
