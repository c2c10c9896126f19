#include "core/data/datasets.h"
#include "core/svm/svm.h"
#include "core/training/run.h"
#include "tests/bench/bench.h"
#include "tests/support/libsvm.h"

#include <limits>

namespace halfplane {
namespace {

struct Timing {
    double ours = 0;
    double theirs = 0;
};

/// Ours runs as in the window, with checkpoints and history. Both stop at a tolerance of 1e-3.
Timing race(DatasetId dataset, int points, KernelType kernel, double c, double goalRatio) {
    const auto problem = makeProblem(generate({dataset, points}));
    const SvmOptions options = SvmOptions{.kernel = kernel, .c = c}.completed(*problem);
    Status ending = Status::Running;
    const Timing timing{
        bench::seconds([&] {
            Run run(problem, std::make_unique<SvmLearner>(problem, options));
            run.explore(Clock::time_point::max());
            ending = run.history().ending;
        }),
        bench::seconds([&] { testing::Libsvm(problem->training, options.kernelFunction(), c); })};

    const std::string work = "SMO " + std::get<std::string>(SvmOptions::table().write(options).at("kernel")) +
                             ", " + std::to_string(points) + " " +
                             std::string(datasetNames.at(static_cast<int>(dataset))) +
                             ", C = " + std::to_string(static_cast<int>(c)) +
                             (ending == Status::Converged ? "" : " (not converged)");
    bench::compare(work, timing.ours, "LIBSVM", timing.theirs, goalRatio);
    return timing;
}

void raceEveryKernel(int points) {
    Timing logSum;
    int races = 0;
    for (const KernelType kernel :
         {KernelType::Linear, KernelType::Polynomial, KernelType::Gaussian, KernelType::Sigmoid}) {
        for (const DatasetId dataset : {DatasetId::Moons, DatasetId::Spiral, DatasetId::Overlap}) {
            for (const double c : {1, 100}) {
                const Timing timing = race(dataset, points, kernel, c, 2);
                logSum.ours += std::log(timing.ours);
                logSum.theirs += std::log(timing.theirs);
                ++races;
            }
        }
    }
    bench::compare("SMO, geometric mean at " + std::to_string(points) + " points",
                   std::exp(logSum.ours / races), "LIBSVM", std::exp(logSum.theirs / races), 5);
}

[[maybe_unused]] const bool small = bench::add("svm-200", [] { raceEveryKernel(200); });
[[maybe_unused]] const bool medium = bench::add("svm-2000", [] { raceEveryKernel(2000); });
[[maybe_unused]] const bool large = bench::add("svm-20000", [] { raceEveryKernel(20'000); });

} // namespace
} // namespace halfplane
