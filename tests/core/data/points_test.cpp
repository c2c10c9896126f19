#include "core/data/datasets.h"
#include "core/data/problem.h"
#include "core/data/split.h"
#include "core/training/catalog.h"
#include "tests/support/test.h"

#include <algorithm>

namespace halfplane {

class PointsTest : public QObject {
    Q_OBJECT

private slots:
    void randomIsSplitMix64() {
        // Seed 0 leaves the state 0, and these are the generator's published first outputs from there.
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
    }

    void normalDrawsHaveUnitVariance() {
        Random random(7);
        double sum = 0;
        double squares = 0;
        for (int draw = 0; draw < 40'000; ++draw) {
            const double value = random.normal();
            sum += value;
            squares += value * value;
        }
        COMPARE_NEAR(sum / 40'000, 0, 0.02);
        COMPARE_NEAR(squares / 40'000, 1, 0.03);
    }

    void standardisesByThePopulationDeviation() {
        const std::vector<Point> points{{{20, 1}}, {{40, 1}}, {{60, 1}}, {{1e6, 1e6}, 0, true}};
        const Calibration calibration = calibrate(points, ScaleMode::Auto);
        QVERIFY(calibration.standardised);
        QCOMPARE(calibration.scaling.mean, (std::vector{40.0, 1.0}));
        COMPARE_NEAR(calibration.scaling.deviation[0], std::sqrt(800.0 / 3), 1e-12);
        QCOMPARE(calibration.scaling.deviation[1], 1.0);
        COMPARE_NEAR(calibration.gamma, 2, 1e-12);
    }

    void leavesTextbookDataAlone() {
        const std::vector<Point> liHang{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
        const Calibration calibration = calibrate(liHang, ScaleMode::Auto);
        QVERIFY(!calibration.standardised);
        COMPARE_NEAR(calibration.gamma, 2 / (14.0 / 9 + 8.0 / 9), 1e-12);
        QVERIFY(!calibrate(generate({DatasetId::Watermelon}), ScaleMode::Auto).standardised);
        QCOMPARE(calibrate({}, ScaleMode::Auto), Calibration{});
    }

    void holdsOutAShareOfEachClass() {
        std::vector<Point> few = generate({DatasetId::Iris});
        std::vector<Point> more = few;
        holdOut(few, 0.2, 3);
        holdOut(more, 0.5, 3);
        for (int label = 0; label < 3; ++label) {
            QCOMPARE(
                std::ranges::count_if(few, [=](const Point& p) { return p.heldOut && p.label == label; }),
                10);
        }
        for (std::size_t index = 0; index < few.size(); ++index) {
            QVERIFY(!few[index].heldOut || more[index].heldOut);
        }
        std::vector<Point> lone{{{0, 0}, 0}, {{1, 1}, 1}};
        holdOut(lone, 0.9, 1);
        QVERIFY(!lone[0].heldOut && !lone[1].heldOut);
    }

    void numbersTheClassesThatHaveTrainingPoints() {
        const auto problem = makeProblem(std::vector<Point>{{{0, 0}, 5}, {{1, 0}, 3, true}, {{2, 0}, 2}});
        QCOMPARE(problem->labels, (std::vector{2, 5}));
        QCOMPARE(problem->training.classes, (std::vector{1, 0}));
        QCOMPARE(problem->training.points, (std::vector{0, 2}));
        QCOMPARE(problem->heldOut.classes, std::vector{-1});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeProblem(std::vector<Point>{{{std::nan(""), 0}}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 makeProblem(std::vector<Point>{{{0, 0}, maxClasses}}));
    }

    void aLargerSetBeginsWithTheSmaller() {
        const std::vector<Point> small = generate({DatasetId::Spiral, 30});
        QVERIFY(
            std::ranges::equal(small, std::span<const Point>(generate({DatasetId::Spiral, 90})).first(30)));
        QVERIFY(small != generate({DatasetId::Spiral, 30, 0.1, 2}));
    }

    void irisesHaveFishersMeans() {
        const std::vector<Point> irises = generate({DatasetId::Iris});
        const std::array<Vec2, 3> means{{{1.462, 0.246}, {4.260, 1.326}, {5.552, 2.026}}};
        for (int label = 0; label < 3; ++label) {
            const Vec2 mean = calibrate(std::span(irises).subspan(50 * label, 50), ScaleMode::Standard)
                                  .scaling.along(0, 1)
                                  .mean;
            COMPARE_NEAR(length(mean - means[label]), 0, 1e-12);
        }
    }

    void everyDefaultIsInsideItsOwnRange() {
        const auto problem = makeProblem(generate({}));
        for (const LearnerKind* kind : learnerKinds()) {
            for (const auto& [key, value] : kind->complete({}, *problem)) {
                QVERIFY2(kind->option(key)->accepts(value), key.c_str());
            }
            QVERIFY_THROWS_EXCEPTION(InvalidOption, kind->create(problem, {{"no-such-option", 1.0}}, 1));
        }
        QVERIFY_THROWS_EXCEPTION(InvalidOption,
                                 findLearnerKind("svm")->create(problem, {{"degree", 2.5}}, 1));
        QVERIFY_THROWS_EXCEPTION(InvalidOption,
                                 findLearnerKind("svm")->create(problem, {{"C", std::nan("")}}, 1));
    }
};

HALFPLANE_TEST(PointsTest);

} // namespace halfplane

#include "points_test.moc"
