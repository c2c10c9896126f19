#include "core/data/datasets.h"
#include "core/simd/targets.h"
#include "core/svm/svm.h"
#include "core/training/run.h"
#include "tests/bench/bench.h"
#include "tests/support/libsvm.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

/// The solver was tuned on other seeds.
constexpr Seed seed = 77;

/// The best vector target, and AVX2 too if that is not the best.
std::vector<std::string> racingTargets() {
    std::vector<std::string> targets = simd::availableTargets();
    targets.erase(std::remove_if(targets.begin() + 1, targets.end(),
                                 [](const std::string& target) { return target != "AVX2"; }),
                  targets.end());
    return targets;
}

/// Races on problems of one size. Ours runs as in the window, with checkpoints and history. Both sides stop
/// at a tolerance of 1e-3.
class Races {
public:
    explicit Races(int points) : points_(points) {}

    void run(DatasetId dataset, KernelType kernel, double c) {
        const auto problem = makeProblem(generate({.dataset = dataset, .points = points_, .seed = seed}));
        const SvmOptions options = SvmOptions{.kernel = kernel, .c = c}.completed(*problem);
        const std::string work =
            "SMO " + std::get<std::string>(SvmOptions::table().write(options).at("kernel")) + ", " +
            std::to_string(points_) + " " + std::string(datasetNames.at(static_cast<int>(dataset))) +
            ", C = " + std::to_string(static_cast<int>(c)) + ", ";
        theirs_.push_back(
            bench::seconds([&] { testing::Libsvm(problem->training, options.kernelFunction(), c); }));

        for (std::size_t t = 0; t < targets_.size(); ++t) {
            const simd::ForcedTarget forced(targets_[t]);
            Status ending = Status::Running;
            ours_[t].push_back(bench::seconds([&] {
                Run training(problem, std::make_unique<SvmLearner>(problem, options));
                training.explore();
                ending = training.history().ending;
            }));
            bench::compare(work + targets_[t] + (ending == Status::Converged ? "" : " (not converged)"),
                           ours_[t].back(), "LIBSVM", theirs_.back(), t == 0 ? 2 : 1);
        }
    }

    void printMeans() const {
        for (std::size_t t = 0; t < targets_.size(); ++t) {
            bench::compare("SMO, geometric mean at " + std::to_string(points_) + " points, " + targets_[t],
                           geometricMean(ours_[t]), "LIBSVM", geometricMean(theirs_), t == 0 ? 5 : 1);
        }
    }

private:
    static double geometricMean(const std::vector<double>& times) {
        const double logSum = std::transform_reduce(times.begin(), times.end(), 0.0, std::plus(),
                                                    [](double time) { return std::log(time); });
        return std::exp(logSum / static_cast<double>(times.size()));
    }

    int points_;
    std::vector<std::string> targets_ = racingTargets();
    std::vector<std::vector<double>> ours_{targets_.size()};
    std::vector<double> theirs_;
};

void race(int points, const std::vector<DatasetId>& datasets, const std::vector<double>& penalties) {
    Races races(points);
    for (const KernelType kernel :
         {KernelType::Linear, KernelType::Polynomial, KernelType::Gaussian, KernelType::Sigmoid}) {
        for (const DatasetId dataset : datasets) {
            for (const double c : penalties) {
                races.run(dataset, kernel, c);
            }
        }
    }
    races.printMeans();
}

void raceAll(int points) {
    race(points, {DatasetId::Moons, DatasetId::Spiral, DatasetId::Overlap}, {1, 100});
}

[[maybe_unused]] const bool small = bench::add("svm-200", [] { raceAll(200); });
[[maybe_unused]] const bool medium = bench::add("svm-2000", [] { raceAll(2000); });
[[maybe_unused]] const bool sample =
    bench::add("svm-20000-sample", [] { race(20'000, {DatasetId::Moons, DatasetId::Overlap}, {1}); });
[[maybe_unused]] const bool large = bench::addOnRequest("svm-20000", [] { raceAll(20'000); });

} // namespace
} // namespace halfplane
