#include "core/data/datasets.h"
#include "tests/core/svm/svm_fixtures.h"
#include "tests/support/test.h"

using namespace halfplane;
using testing::TrainedSvm;

namespace {

using Points = std::vector<Point>;
using Numbers = std::vector<double>;

const Points liHang{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
const Points haykinXor{{{-1, -1}, 0}, {{-1, 1}, 1}, {{1, -1}, 1}, {{1, 1}, 0}};
const Points farFromUnitScale{{{1000, 2000}, 1}, {{1010, 2030}, 1}, {{1020, 2010}, 0},
                              {{1030, 2040}, 0}, {{1005, 2025}, 0}, {{1025, 2015}, 1}};
const SvmOptions hardLine{.kernel = KernelType::Linear, .hardMargin = true};

SvmOptions line(double c) {
    return {.kernel = KernelType::Linear, .c = c, .tolerance = 1e-9};
}

Vec2 wOf(const TrainedSvm& svm) {
    const Numbers w = svm.machine().w().value();
    return {w.at(0), w.at(1)};
}

Points watermelons() {
    return generate({DatasetId::Watermelon});
}

std::string refusedKey(const SvmOptions& options) {
    try {
        const SvmLearner learner(makeProblem(liHang), options);
    } catch (const InvalidOption& error) {
        return error.key();
    }
    return {};
}

} // namespace

class SvmAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void findsKnownLines_data() {
        QTest::addColumn<Points>("points");
        QTest::addColumn<SvmOptions>("options");
        QTest::addColumn<Vec2>("w");
        QTest::addColumn<double>("b");
        QTest::addColumn<double>("dual");
        QTest::addColumn<Numbers>("alpha"); // empty where it is not unique

        QTest::newRow("Li Hang 7.1") << liHang << hardLine << Vec2{0.5, 0.5} << -2.0 << 0.25
                                     << Numbers{0.25, 0, 0.25};
        QTest::newRow("one position, two labels")
            << Points{{{1, 1}, 1}, {{1, 1}, 0}} << line(1) << Vec2{} << 0.0 << 2.0 << Numbers{1, 1};
        QTest::newRow("no free support vector") << Points{{{0, 0}, 0}, {{2, 0}, 1}, {{5, 0}, 1}} << line(0.1)
                                                << Vec2{0.2, 0} << 0.3 << 0.18 << Numbers{0.1, 0.1, 0};
        QTest::newRow("alpha is not unique")
            << Points{{{1, 0}, 0}, {{1, 2}, 0}, {{3, 0}, 1}, {{3, 2}, 1}, {{6, 1}, 1}, {{-2, 1}, 0}}
            << line(100) << Vec2{1, 0} << -2.0 << 0.5 << Numbers{};
        QTest::newRow("slanted") << Points{{{0, 0}, 0}, {{1, 2}, 1}} << line(100) << Vec2{0.4, 0.8} << -1.0
                                 << 0.4 << Numbers{0.4, 0.4};
        QTest::newRow("negative row first") << Points{{{0, 0}, 0}, {{2, 2}, 1}} << line(100) << Vec2{0.5, 0.5}
                                            << -1.0 << 0.25 << Numbers{0.25, 0.25};
        QTest::newRow("positive row first") << Points{{{2, 2}, 1}, {{0, 0}, 0}} << line(100) << Vec2{0.5, 0.5}
                                            << -1.0 << 0.25 << Numbers{0.25, 0.25};
        const Points row{{{0, 0}, 0}, {{1, 0}, 0}, {{2, 0}, 0}, {{3, 0}, 1}};
        QTest::newRow("small C") << row << line(0.5) << Vec2{0.5, 0} << -1.75 << 0.875
                                 << Numbers{0, 0, 0.5, 0.5};
        QTest::newRow("large C") << row << line(100) << Vec2{2, 0} << -5.0 << 2.0 << Numbers{0, 0, 2, 2};
    }

    void findsKnownLines() {
        QFETCH(Points, points);
        QFETCH(SvmOptions, options);
        QFETCH(Vec2, w);
        QFETCH(double, b);
        QFETCH(double, dual);
        QFETCH(Numbers, alpha);

        const TrainedSvm svm(points, options);
        QCOMPARE(svm.learner.status(), Status::Converged);
        COMPARE_NEAR(length(wOf(svm) - w), 0, 1e-8);
        COMPARE_NEAR(svm.summary().b, b, 1e-8);
        COMPARE_NEAR(svm.summary().dual, dual, 1e-8);
        COMPARE_NEAR(*svm.summary().primal, dual, 1e-6);
        COMPARE_NEAR(svm.machine().marginWidth().value_or(0), w == Vec2{} ? 0 : 2 / length(w), 1e-8);
        for (int i = 0; i < std::ssize(points); ++i) {
            const double f = dot(w, points[i].position) + b;
            COMPARE_NEAR(svm.machine().output(i), f, 1e-8);
            QVERIFY(svm.machine().meetsKkt(i));
            QVERIFY(svm.machine().problem().y[i] * f < 1.01 || svm.machine().kktCase(i) == KktCase::Zero);
            if (!alpha.empty()) {
                COMPARE_NEAR(svm.machine().alpha()[i], alpha[i], 1e-8);
            }
        }
    }

    void recordsLiHangsStepAsWorkedByHand() {
        SvmLearner learner(makeProblem(liHang), hardLine);
        QVERIFY(std::isnan(learner.measure()[0])); // w = 0 is not feasible
        const auto step = std::any_cast<SmoStep>(learner.recordedStep());
        QCOMPARE(step.sampleI, 0); // it ties with the second point
        QCOMPARE(step.sampleJ, 2);
        QCOMPARE((Numbers{step.errorI, step.errorJ, step.move.violation()}), (Numbers{-1, 1, 2}));
        QCOMPARE((Numbers{step.move.i.selfKernel, step.move.j.selfKernel, step.move.kij, step.move.eta}),
                 (Numbers{18, 2, 6, 8}));
        QCOMPARE((Numbers{step.move.low, step.move.unclipped, step.move.newAlphaI}),
                 (Numbers{0, 0.25, 0.25}));
        QVERIFY(std::isinf(step.move.high));
        QVERIFY(!step.before.gap());
        QCOMPARE(*step.after.gap(), 0.0);
        QCOMPARE(step.after.b, -2.0);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, learner.recordedStep());
    }

    void solvesHaykinsXor() {
        const TrainedSvm svm(haykinXor, {.kernel = KernelType::Polynomial,
                                         .hardMargin = true,
                                         .gamma = 1,
                                         .degree = 2,
                                         .tolerance = 1e-9});
        for (const double alpha : svm.machine().alpha()) {
            COMPARE_NEAR(alpha, 0.125, 1e-8);
        }
        COMPARE_NEAR(svm.summary().b, 0, 1e-8);
        COMPARE_NEAR(svm.summary().dual, 0.25, 1e-8);
        COMPARE_NEAR(svm.model->evaluate(std::vector<Vec2>{{2, 3}}).front(), -6, 1e-7);
    }

    void matchesScikitLearnOnWatermelons() {
        const TrainedSvm linear(watermelons(), line(100));
        COMPARE_NEAR(length(wOf(linear) - Vec2{0.2196, 8.8667}), 0, 5e-3);
        COMPARE_NEAR(linear.summary().b, -1.9531, 5e-3);
        QCOMPARE(linear.wrong(), (std::vector{7, 10, 15}));

        const TrainedSvm gaussian(watermelons(), {.c = 100, .gamma = 10});
        QVERIFY(gaussian.wrong().empty());
        QCOMPARE(gaussian.machine().supportVectors(), (std::vector{1, 2, 5, 6, 11, 13, 14}));
        COMPARE_NEAR(gaussian.summary().b, -2.4635, 5e-3);
        COMPARE_NEAR(gaussian.summary().dual, 45.905, 2e-3);
    }

    void defaultsFitTheBuiltInSets() {
        for (const DatasetId dataset : {DatasetId::Moons, DatasetId::Circles, DatasetId::Xor,
                                        DatasetId::Spiral, DatasetId::Watermelon}) {
            const TrainedSvm svm(generate({dataset}), {}, ScaleMode::Auto);
            QCOMPARE(svm.learner.status(), Status::Converged);
            QCOMPARE_LE(20 * std::ssize(svm.wrong()), svm.problem->training.size());
        }
    }

    void hugeKernelValuesEndAtTheCapUntilStandardised() {
        const SvmOptions cubic{.kernel = KernelType::Polynomial, .c = 1, .gamma = 1};
        const TrainedSvm raw(farFromUnitScale, cubic);
        QCOMPARE(raw.learner.status(), Status::StepLimit);
        QCOMPARE(raw.learner.steps(), cubic.completed(*raw.problem).maxSteps);
        QVERIFY(std::isfinite(*raw.summary().gap()));

        const TrainedSvm standardised(farFromUnitScale, cubic, ScaleMode::Standard);
        QCOMPARE(standardised.learner.status(), Status::Converged);
        QVERIFY(standardised.wrong().empty());
        COMPARE_NEAR(standardised.summary().b, 0, 2e-3);
        COMPARE_NEAR(standardised.summary().dual, 1.376524, 1e-5);
    }

    void claimsNoConvergenceThatRoundingHides() {
        // K is near 1e14, so f is uncertain by a few hundredths.
        const TrainedSvm svm({{{1e7, 0}, 0}, {{1e7 + 1, 0}, 1}}, {.kernel = KernelType::Linear});
        QCOMPARE(svm.learner.status(), Status::StepLimit);
        QVERIFY(svm.machine().precisionExhausted());
    }

    void indefiniteKernelGoesToTheBetterEnd() {
        const Points points{{{1, 0}, 0}, {{3, 0}, 1}};
        const SvmOptions sigmoid{.kernel = KernelType::Sigmoid, .c = 1, .gamma = 1, .coef0 = 0};
        COMPARE_NEAR(std::any_cast<SmoStep>(SvmLearner(makeProblem(points), sigmoid).recordedStep()).move.eta,
                     -0.228515, 1e-6);
        const TrainedSvm svm(points, sigmoid);
        QCOMPARE(svm.machine().alpha(), (Numbers{1, 1}));
        COMPARE_NEAR(svm.summary().b, -0.119203, 1e-6);
        COMPARE_NEAR(svm.summary().dual, 2.114258, 1e-6);
        QCOMPARE(svm.wrong(), (std::vector{1, 2}));
        QVERIFY(!svm.machine().marginWidth());

        // The slope leads up to H = 1, for a gain of 0.011; but η = −2 makes the far end gain 0.801.
        QCOMPARE(PairMove::solve({0, 1, 0.9, 0.01, 0, 1}, {1, -1, 0.9, 0, 0, 1}, 1).newAlphaJ, 0.0);
    }

    void overflowKeepsTheLastFiniteState() {
        const TrainedSvm svm({{{1e15, 0}, 0}, {{0, 1e15}, 1}},
                             {.kernel = KernelType::Polynomial, .gamma = 1000, .degree = 10});
        QCOMPARE(svm.learner.status(), Status::Diverged);
        QCOMPARE(svm.learner.measure(), (Measures{20, 0}));
        QCOMPARE(svm.model->evaluate(svm.problem->training.inputs), (Numbers{0, 0}));
    }

    void provesHardMarginsImpossibleAtOnce() {
        const SvmOptions hardGaussian{.hardMargin = true};
        const SvmOptions evenPolynomial{
            .kernel = KernelType::Polynomial, .hardMargin = true, .degree = 2, .coef0 = 0};
        for (const auto& [points, options] : {std::pair{haykinXor, hardLine},
                                              {watermelons(), hardLine},
                                              {{{{1, 1}, 0}, {{2, 0}, 0}, {{1, 1}, 1}}, hardGaussian},
                                              {{{{1, 2}, 0}, {{-1, -2}, 1}}, evenPolynomial}}) {
            const TrainedSvm svm(points, options);
            QCOMPARE(svm.learner.status(), Status::NotSeparable);
            QCOMPARE(svm.learner.steps(), 0);
        }
        QCOMPARE(TrainedSvm(watermelons(), hardGaussian).learner.status(), Status::Converged);
        QCOMPARE(
            TrainedSvm({{{0, 0}, 0}, {{1e-12, 0}, 1}}, {.hardMargin = true, .gamma = 1}).learner.status(),
            Status::StepLimit);
    }

    void theRunHasItsWorstMachinesStatus() {
        const TrainedSvm svm({{{0, 0}, 0}, {{4, 0}, 1}, {{6, 0}, 1}, {{5, 0}, 2}}, hardLine);
        QCOMPARE(svm.learner.status(), Status::NotSeparable);
        QCOMPARE(svm.model->machines()[0].status(), Status::Converged);
        QCOMPARE(svm.model->machines()[1].status(), Status::Converged);
        QCOMPARE(svm.model->machines()[2].status(), Status::NotSeparable);
    }

    void stopsAtTheCap() {
        const TrainedSvm svm(watermelons(), {.maxSteps = 3});
        QCOMPARE(svm.learner.steps(), 3);
        QCOMPARE(svm.learner.status(), Status::StepLimit);
        QVERIFY(!svm.machine().precisionExhausted());
    }

    void refusesImpossibleOptions() {
        QCOMPARE(refusedKey({.c = 0}), "C");
        QCOMPARE(refusedKey({.gamma = -1}), "gamma");
        QCOMPARE(refusedKey({.degree = 11}), "degree");
        QCOMPARE(refusedKey({.tolerance = std::nan("")}), "tol");
        QCOMPARE(refusedKey({.kernel = KernelType::Sigmoid, .hardMargin = true}), "hard-margin");
        QCOMPARE(refusedKey({.kernel = KernelType::Polynomial, .hardMargin = true, .coef0 = -1}),
                 "hard-margin");
    }

    void completesOptionsFromTheProblem() {
        Problem problem;
        problem.derivedSigmoidGamma = 1e300;
        const OptionValues values = svmKind().complete({{"kernel", std::string("sigmoid")}}, problem);
        QCOMPARE(values.size(), svmKind().options.size());
        QCOMPARE(std::get<double>(values.at("coef0")), -2.0);
        QCOMPARE(std::get<double>(values.at("gamma")), svmKind().option("gamma")->max);
    }
};

HALFPLANE_TEST(SvmAnswersTest);
#include "svm_answers_test.moc"
