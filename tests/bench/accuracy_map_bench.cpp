#include "core/data/datasets.h"
#include "core/svm/svm.h"
#include "core/training/cross_validation.h"
#include "tests/bench/bench.h"
#include "tests/support/libsvm.h"

namespace halfplane {
namespace {

/// The cells of the Test tab's map for data of unit scale.
template <class Score>
std::vector<int> overGrid(Score score) {
    std::vector<int> cells;
    for (const double c : {0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0}) {
        for (const double gamma : {0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0}) {
            cells.push_back(score(c, gamma));
        }
    }
    return cells;
}

/// Both sides train from scratch on the same folds, on one thread, to a tolerance of 1e-3.
void race(DatasetId dataset, double noise) {
    const auto problem = makeProblem(generate({dataset, 500, noise}));
    const CrossValidation validation(*problem, 1);
    std::vector<int> ours;
    std::vector<int> theirs;
    const double ourTime = bench::cpuSeconds([&] {
        ours = overGrid([&](double c, double gamma) {
            return validation.score(svmKind(), {{"C", c}, {"gamma", gamma}})->right;
        });
    });
    const double theirTime = bench::cpuSeconds([&] {
        theirs = overGrid([&](double c, double gamma) {
            return testing::rightOnFolds(validation.folds(), {{KernelType::Gaussian, gamma}}, c);
        });
    });
    int equal = 0;
    for (std::size_t cell = 0; cell < ours.size(); ++cell) {
        equal += ours[cell] == theirs[cell] ? 1 : 0;
    }
    bench::compare("10x10 five-fold map, 500 " + std::string(datasetNames.at(static_cast<int>(dataset))) +
                       " (" + std::to_string(equal) + " cells equal)",
                   ourTime, "LIBSVM", theirTime, 5);
}

[[maybe_unused]] const bool added = bench::add("map", [] {
    race(DatasetId::Moons, 0.25);
    race(DatasetId::Spiral, 0.1);
    race(DatasetId::Overlap, 0.1);
});

} // namespace
} // namespace halfplane
