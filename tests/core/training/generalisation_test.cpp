#include "core/data/class_weights.h"
#include "core/data/datasets.h"
#include "core/data/split.h"
#include "core/svm/svm.h"
#include "core/training/catalog.h"
#include "core/training/confusion.h"
#include "core/training/cross_validation.h"
#include "core/training/roc.h"
#include "core/training/run.h"
#include "tests/support/libsvm.h"
#include "tests/support/test.h"

#include <set>

namespace halfplane {
namespace {

/// Class k has sizes[k] points around (3k, 0).
std::vector<Point> classesOf(const std::vector<int>& sizes) {
    std::vector<Point> points;
    Random random(1);
    for (int label = 0; label < std::ssize(sizes); ++label) {
        for (int count = 0; count < sizes[label]; ++count) {
            points.push_back({{3 * label + random.uniform(), random.uniform()}, label});
        }
    }
    return points;
}

int countOf(const Samples& samples, int learnerClass) {
    return static_cast<int>(std::ranges::count(samples.classes, learnerClass));
}

/// Every held-out point far away, and under a label that no training point has.
std::vector<Point> withHeldOutSpoilt(std::vector<Point> points) {
    for (Point& point : points) {
        if (point.heldOut) {
            point = {1e6 * point.position, 5, true};
        }
    }
    return points;
}

} // namespace

class GeneralisationTest : public QObject {
    Q_OBJECT

private slots:
    void eachClassGivesItsShare() {
        std::vector<Point> points = classesOf({100, 10, 1});
        holdOut(points, 0.3, 1);
        const auto some = makeProblem(points);
        QCOMPARE(some->heldOut.size(), 33);
        QCOMPARE(countOf(some->heldOut, 1), 3);

        holdOut(points, maxTestFraction, 1);
        const auto most = makeProblem(points);
        QCOMPARE(most->training.size(), 10 + 1 + 1);
        QVERIFY(std::ranges::includes(most->heldOut.points, some->heldOut.points));
    }

    void heldOutPointsReachNeitherScalingNorTraining() {
        std::vector<Point> points = generate({DatasetId::Moons, 60, 0.3});
        holdOut(points, 0.3, 1);
        std::vector<Point> without = points;
        std::erase_if(without, [](const Point& point) { return point.heldOut; });
        const std::vector<Vec2> probes{{0, 0}, {1, -0.5}, {-1.5, 0.7}};

        for (const ScaleMode mode : {ScaleMode::Auto, ScaleMode::Standard}) {
            for (const LearnerKind* kind : learnerKinds()) {
                const auto outcome = [&](const std::vector<Point>& given) {
                    const Calibration calibration = calibrate(given, mode);
                    const auto problem = makeProblem(given, calibration);
                    Run run(problem, kind->create(problem, {}, 1));
                    run.seek(500);
                    return std::tuple(calibration, run.moment().step, run.moment().model->evaluate(probes));
                };
                QVERIFY(outcome(points) == outcome(without));
                QVERIFY(outcome(withHeldOutSpoilt(points)) == outcome(without));
            }
        }
    }

    void heldOutPointsReachNoFold() {
        std::vector<Point> points = generate({DatasetId::Moons, 60, 0.4});
        holdOut(points, 0.3, 1);
        const CrossValidation validation(*makeProblem(points), 1);
        QCOMPARE(validation.pointCount(), 42);
        for (const auto& fold : validation.folds()) {
            for (const Samples& part : {fold->training, fold->heldOut}) {
                QVERIFY(std::ranges::none_of(part.points, [&](int p) { return points[p].heldOut; }));
            }
        }
        const CrossValidation spoilt(*makeProblem(withHeldOutSpoilt(points)), 1);
        QVERIFY(spoilt.score(svmKind(), {}) == validation.score(svmKind(), {}));
    }

    void curvesEndOnBothErrorRates() {
        // The boundary is x₁ = 1, so one of the four held-out points is on the wrong side.
        const auto problem = makeProblem(std::vector<Point>{{{0, 0}, 0},
                                                            {{2, 0}, 1},
                                                            {{0.5, 0}, 0, true},
                                                            {{1.2, 0}, 0, true},
                                                            {{1.5, 0}, 1, true},
                                                            {{2.5, 0}, 1, true}});
        Run run(problem, svmKind().create(problem, {}, 1));
        run.explore();
        QCOMPARE(run.history().samples.back().trainingError, 0.0);
        QCOMPARE(run.history().samples.back().testError, 0.25);
    }

    void confusionCountsEachPartApart() {
        const std::vector<Point> points{{{}, 0}, {{}, 0}, {{}, 7}, {{}, 7, true}, {{}, 2, true}};
        const std::vector<int> predicted{0, 7, 7, 7, 0};
        const Confusion training(labelsOf(points), predicted, heldOutOf(points), false);
        QCOMPARE(training.count(0, 7), 1);
        QCOMPARE(training.count(7, 0), 0);
        QCOMPARE(training.countOf(0), 2);
        QCOMPARE(std::pair(training.right(), training.total()), std::pair(2, 3));
        const Confusion heldOut(labelsOf(points), predicted, heldOutOf(points), true);
        QCOMPARE(heldOut.count(2, 0), 1);
        QCOMPARE(std::pair(heldOut.right(), heldOut.total()), std::pair(1, 2));
    }

    void precisionAndRecallAreScikitLearns() {
        const Confusion counts(std::vector{0, 0, 0, 0, 2, 2, 2, 9, 9},
                               std::vector{0, 0, 2, 5, 2, 2, 0, 2, 2});
        QCOMPARE(counts.precision(0).value(), 2.0 / 3);
        QCOMPARE(counts.precision(2).value(), 0.4);
        QCOMPARE(counts.recall(0).value(), 0.5);
        QCOMPARE(counts.recall(9).value(), 0.0);
        QVERIFY(!counts.precision(9) && !counts.recall(5));
        QCOMPARE(counts.balancedAccuracy().value(), 7.0 / 18);
        QVERIFY(!Confusion({}, {}).balancedAccuracy());
    }

    void rocCountsATieAsHalf() {
        // Of the six pairs, four are in order and one is tied. The point of class −1 takes no part.
        const Roc roc =
            Roc::of(std::vector{0.5, 3.0, -1.0, 0.5, 9.0, 2.0}, std::vector{1, 1, 0, 0, -1, 0}).value();
        QCOMPARE(roc.area(), 4.5 / 6);
        const double infinity = std::numeric_limits<double>::infinity();
        QVERIFY(roc.points() ==
                (std::vector<RocPoint>{
                    {infinity, 0, 0}, {3, 0, 0.5}, {2, 1.0 / 3, 0.5}, {0.5, 2.0 / 3, 1}, {-1, 1, 1}}));
        QVERIFY(!Roc::of(std::vector{1.0, 2.0}, std::vector{1, 1}));
        QVERIFY(!Roc::of(std::vector{1.0, std::nan("")}, std::vector{0, 1}));
    }

    void rocIsScikitLearnsAndAgreesWithTheRule() {
        // Virginica against versicolor, by the length of the sepal.
        const BuiltInSet irises = builtInSet({DatasetId::Iris});
        std::vector<double> outputs;
        std::vector<int> classes;
        for (int i = 50; i < 150; ++i) {
            outputs.push_back(irises.table.values(i, 0));
            classes.push_back(irises.labels[i] - 1);
        }
        const Roc roc = Roc::of(outputs, classes).value();
        QCOMPARE(roc.area(), 0.7896);
        QCOMPARE(roc.points().size(), 29U);
        for (const double level : {0.0, 6.0, 6.25, 7.9, 8.0}) {
            const Confusion counts(classes, DecisionRule{.level = level}.classify(outputs));
            QCOMPARE(roc.at(level).truePositiveRate, counts.recall(1).value());
            QCOMPARE(roc.at(level).falsePositiveRate, counts.count(0, 1) / 50.0);
        }
    }

    void balancedWeightsMakeClassesEqual() {
        const auto problem = makeProblem(classesOf({1, 3, 8}));
        QCOMPARE(classWeights(*problem, ClassWeight::Balanced), (std::vector{4.0, 4.0 / 3, 0.5}));
        QCOMPARE(classWeights(*problem, ClassWeight::None), (std::vector{1.0, 1.0, 1.0}));
    }

    void foldsPartitionEachClassEvenly() {
        const std::vector<int> sizes{23, 2, 9, 3, 5, 2, 11, 4};
        const auto problem = makeProblem(classesOf(sizes));
        const CrossValidation validation(*problem, 1);
        QCOMPARE(validation.folds().size(), 5U);
        std::set<int> judged;
        for (const auto& fold : validation.folds()) {
            QVERIFY(fold->heldOut.size() == 11 || fold->heldOut.size() == 12);
            std::set<int> all(fold->training.points.begin(), fold->training.points.end());
            all.insert(fold->heldOut.points.begin(), fold->heldOut.points.end());
            QCOMPARE(all.size(), 59U);
            QCOMPARE(fold->training.size() + fold->heldOut.size(), 59);
            judged.insert(fold->heldOut.points.begin(), fold->heldOut.points.end());
            for (int label = 0; label < std::ssize(sizes); ++label) {
                QVERIFY(std::abs(countOf(fold->heldOut, label) - sizes[label] / 5.0) < 1);
                QVERIFY(countOf(fold->training, label) > 0);
            }
        }
        QCOMPARE(judged.size(), 59U);
        QCOMPARE(CrossValidation(*problem, 1).folds()[0]->heldOut.points,
                 validation.folds()[0]->heldOut.points);
        QVERIFY(CrossValidation(*problem, 2).folds()[0]->heldOut.points !=
                validation.folds()[0]->heldOut.points);
    }

    void tinySetsHaveFewerFoldsOrNone() {
        const CrossValidation four(*makeProblem(classesOf({2, 2})), 1);
        QCOMPARE(four.folds().size(), 4U);
        QVERIFY(four.score(svmKind(), {{"kernel", "linear"}}) == (ValidationScore{4, 4, 0}));

        const CrossValidation lone(*makeProblem(classesOf({9, 1, 9})), 1);
        QVERIFY(lone.folds().empty());
        QCOMPARE(lone.loneClass(), std::optional(1));
        QVERIFY(CrossValidation(*makeProblem(classesOf({9})), 1).folds().empty());
        QVERIFY(CrossValidation(*makeProblem({}), 1).folds().empty());
    }

    void aLargeSetIsSampledWithoutLosingARareClass() {
        const CrossValidation validation(*makeProblem(classesOf({15'000, 4'997, 3})), 1);
        const Problem& fold = *validation.folds().front();
        const auto sampled = [&](int c) { return countOf(fold.training, c) + countOf(fold.heldOut, c); };
        QCOMPARE((std::array{sampled(0), sampled(1), sampled(2)}), (std::array{1500, 500, 3}));
    }

    void accuraciesAreLibsvms() {
        for (const DatasetId dataset : {DatasetId::Moons, DatasetId::Spiral, DatasetId::Iris}) {
            const CrossValidation validation(*makeProblem(generate({dataset, 150, 0.3})), 1);
            for (const double c : {0.3, 3.0, 100.0}) {
                for (const double gamma : {0.1, 1.0, 10.0}) {
                    const ValidationScore ours = *validation.score(svmKind(), {{"C", c}, {"gamma", gamma}});
                    QVERIFY(ours.converged());
                    QCOMPARE(ours.right,
                             testing::rightOnFolds(validation.folds(), {{KernelType::Gaussian, gamma}}, c));
                }
            }
        }
    }

    void everyModelCanBeValidated() {
        const CrossValidation validation(*makeProblem(generate({DatasetId::Blobs, 40})), 1);
        for (const LearnerKind* kind : learnerKinds()) {
            QVERIFY(validation.score(*kind, {})->accuracy() >= 0.9);
        }
    }

    void aCapIsNotPassedOffAsConvergence() {
        const CrossValidation validation(*makeProblem(generate({DatasetId::Spiral, 100})), 1);
        QCOMPARE(validation.score(svmKind(), {{"max-steps", 3.0}})->unconvergedFolds, 5);
    }

    void givingUpEndsAFoldThatWouldTakeMinutes() {
        const CrossValidation validation(*makeProblem(generate({DatasetId::Xor, 2000})), 1);
        int asked = 0;
        QVERIFY(!validation.score(*findLearnerKind("perceptron"), {{"max-steps", 1e9}},
                                  [&] { return ++asked == 100; }));
    }
};

HALFPLANE_TEST(GeneralisationTest);

} // namespace halfplane

#include "generalisation_test.moc"
