#include "core/simd/targets.h"
#include "core/svm/smo.h"
#include "tests/core/svm/svm_fixtures.h"
#include "tests/support/clouds.h"
#include "tests/support/libsvm.h"
#include "tests/support/test.h"

using namespace halfplane;
using namespace halfplane::testing;

namespace {

/// Through the first point, along two random directions; with one input, the line.
Slice slantedSlice(const Matrix& inputs) {
    if (inputs.columns() == 1) {
        return Slice::along(0, Slice::noInput, inputs.row(0));
    }
    Random random(5);
    Slice slice = Slice::along(0, 1, inputs.row(0));
    std::vector<double> normal(inputs.columns());
    std::ranges::generate(normal, [&] { return random.normal(); });
    for (std::vector<double>* direction : {&slice.across, &slice.up}) {
        // A reflection keeps the two orthonormal.
        const double factor = 2 * dot(*direction, normal) / dot(normal, normal);
        for (std::size_t k = 0; k < normal.size(); ++k) {
            (*direction)[k] -= factor * normal[k];
        }
    }
    return slice.through(inputs.row(0));
}

} // namespace

class SvmInputsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithLibsvm() {
        constexpr std::array inputCounts{1, 3, 7, 9, 13, 30, 100};
        for (Seed seed = 0; seed < 42; ++seed) {
            Random random(seed);
            const int inputs = inputCounts.at(seed % 7);
            const int classes = seed % 5 > 0 ? 2 : maxClasses - random.below(2) * random.below(8);
            const auto problem = Clouds{60 + random.below(300), inputs, classes, 3, 3}.draw(seed);
            const SvmOptions options{.kernel = allKernels[seed % 3], // a sigmoid's Q has many local maxima
                                     .c = std::pow(10, random.uniform(-1, 0.7)),
                                     .gamma = random.uniform(0.3, 1) / inputs,
                                     .degree = 2 + random.below(2),
                                     .tolerance = 1e-5,
                                     .classWeight =
                                         seed % 2 == 0 ? ClassWeight::None : ClassWeight::Balanced};
            const TrainedSvm ours(problem, options);
            const Libsvm theirs(problem->training, ours.model->kernel(), options.c, 1e-5,
                                classWeights(*problem, options.classWeight));
            QCOMPARE(ours.learner.status(), Status::Converged);
            if (classes == 2) {
                COMPARE_NEAR(ours.summary().dual / theirs.dual(), 1, 1e-5);
                COMPARE_NEAR(*ours.summary().primal / ours.summary().dual, 1, 1e-3);
                QCOMPARE_LT(trueViolation(ours.machine()), 1e-5);
            }
            const std::vector<double> values = ours.model->evaluate(problem->training.inputs);
            auto value = values.begin();
            for (int i = 0; i < problem->training.size(); ++i) {
                auto machine = ours.model->machines().begin();
                for (const double expected : theirs.evaluate(problem->training.inputs.row(i))) {
                    // Without a free support vector, any b of the allowed interval is as good as its middle.
                    const MachineSummary& summary = machine++->summary();
                    const double leeway =
                        summary.freeCount == 0 ? std::abs(summary.allowed.violation()) / 2 : 0;
                    COMPARE_NEAR(*value++, expected, leeway + 0.01 * (1 + std::abs(expected)));
                }
            }
            QVERIFY(value == values.end());
        }
    }

    void everyTargetAgreesWithLibsvmOnANearlyLinearSigmoid() {
        const auto problem = Clouds{203, 11}.draw(1);
        const SvmOptions options{
            .kernel = KernelType::Sigmoid, .c = 1, .gamma = 0.005, .coef0 = 0, .tolerance = 1e-5};
        const Libsvm theirs(problem->training, options.kernelFunction(), 1, 1e-5);
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            COMPARE_NEAR(TrainedSvm(problem, options).summary().dual / theirs.dual(), 1, 1e-5);
        }
    }

    /// One negative point against three: the weights are 4/(2 · 1) and 4/(2 · 3).
    void balancedWeightsMultiplyC() {
        SvmLearner learner(makeProblem({{0}, {1}, {2}, {3}}, std::array{0, 1, 1, 1}),
                           {.kernel = KernelType::Linear, .c = 1.5, .classWeight = ClassWeight::Balanced});
        const PairMove move = std::any_cast<SmoStep>(learner.recordedStep()).move;
        QCOMPARE((std::vector{move.i.c, move.j.c, move.high, move.unclipped, move.newAlphaJ}),
                 (std::vector<double>{1, 3, 1, 2, 1}));
    }

    void aGaussianDoesNotMindWhereThePointsAre() {
        const SvmOptions options{.gamma = 0.05, .tolerance = 1e-6};
        const TrainedSvm near(Clouds{200, 20}.draw(1), options);
        const TrainedSvm far(Clouds{.points = 200, .inputs = 20, .offset = 1e9}.draw(1), options);
        QCOMPARE(far.learner.status(), Status::Converged);
        QCOMPARE_LT(trueViolation(far.machine()), 1e-6);
        COMPARE_NEAR(far.summary().dual / near.summary().dual, 1, 1e-6);
    }

    void claimsNoConvergenceThatRoundingHides() {
        for (const KernelType kernel : {KernelType::Linear, KernelType::Polynomial}) {
            for (const double offset : {1e2, 1e4, 1e6, 1e8}) {
                const TrainedSvm svm(Clouds{40, 12, 2, 8, 1, offset}.draw(2),
                                     {.kernel = kernel, .gamma = 1, .degree = 1, .maxSteps = 20'000});
                QVERIFY(offset > 1e4 || svm.learner.status() == Status::Converged);
                QVERIFY(svm.learner.status() != Status::Converged || trueViolation(svm.machine()) < 1e-3);
            }
        }
    }

    void runningEqualsStepping() {
        for (const auto& [inputs, classes] : {std::pair{1, 2}, {5, 3}, {12, 2}, {30, 10}}) {
            for (const KernelType kernel : allKernels) {
                const auto problem = Clouds{300, inputs, classes, 2, 2}.draw(inputs);
                const SvmOptions options{.kernel = kernel,
                                         .gamma = 0.3 / inputs,
                                         .maxSteps = 2000,
                                         .classWeight = ClassWeight::Balanced};
                const TrainedSvm running(problem, options);
                SvmLearner stepping(problem, options);
                while (stepping.status() == Status::Running) {
                    if (stepping.steps() % 97 == 0) {
                        stepping.clone()->advance(50); // disturbs the shared cache
                        stepping.model();
                    }
                    stepping.recordedStep();
                }
                QCOMPARE(stepping.steps(), running.learner.steps());
                QVERIFY(allNumbers(stepping) == allNumbers(running.learner));
            }
        }
    }

    /// Large enough for rows to be worked out ahead of need, and long enough to set most points aside.
    void theCachesSizeChangesNoBit() {
        for (const int classes : {2, 3}) {
            const auto problem = Clouds{1500 * classes, 48, classes, 4}.draw(3);
            const SvmOptions options = SvmOptions{.c = 1000, .gamma = 1e-4}.completed(*problem);
            const auto dual = std::make_shared<DualProblem>(MachineProblem::allOf(problem, options).back());
            std::array machines{Smo(dual, 0), Smo(dual, 1 << 19), Smo(dual, 1 << 26)};
            for (Smo& machine : machines) {
                int fewestActive = dual->size();
                while (machine.status() == Status::Running) {
                    machine.advance(100);
                    fewestActive = std::min(fewestActive, machine.activeCount());
                }
                QCOMPARE(machine.status(), Status::Converged);
                QCOMPARE_LT(fewestActive, dual->size() / 4);
                QVERIFY(machine.current()->u == machines.front().current()->u);
            }
        }
    }

    /// The nearest points are the origin and (1, 1, 1), so w = ⅔ (1, 1, 1).
    void findsWInThreeDimensions() {
        const TrainedSvm svm(makeProblem({{0, 0, 0}, {1, 1, 1}, {3, 0, 2}}, std::array{0, 1, 1}),
                             {.kernel = KernelType::Linear, .hardMargin = true});
        const std::vector<double> w = *svm.machine().w();
        QCOMPARE(w.size(), 3U);
        for (const double weight : w) {
            COMPARE_NEAR(weight, 2.0 / 3, 1e-12);
        }
        COMPARE_NEAR(*svm.machine().marginWidth(), std::sqrt(3), 1e-12);
        QVERIFY(!svm.machine().polynomial());
    }

    /// The parity of three bits is their product, which needs the degree 3.
    void provesHardMarginsImpossible() {
        Matrix cube;
        std::vector<int> parity;
        for (const double a : {-1, 1}) {
            for (const double b : {-1, 1}) {
                for (const double c : {-1, 1}) {
                    cube.appendRow(std::array{a, b, c});
                    parity.push_back(a * b * c > 0 ? 1 : 0);
                }
            }
        }
        const auto statusWith = [&](KernelType kernel, int degree) {
            const SvmOptions options{.kernel = kernel, .hardMargin = true, .gamma = 1, .degree = degree};
            return TrainedSvm(makeProblem(cube, parity), options).learner.status();
        };
        QCOMPARE(statusWith(KernelType::Linear, 1), Status::NotSeparable);
        QCOMPARE(statusWith(KernelType::Polynomial, 2), Status::NotSeparable);
        QCOMPARE(statusWith(KernelType::Polynomial, 3), Status::Converged);
        QCOMPARE(statusWith(KernelType::Gaussian, 1), Status::Converged);
        cube.appendRow(std::array{1.0, 1.0, 1.0});
        parity.push_back(0);
        QCOMPARE(statusWith(KernelType::Gaussian, 1), Status::NotSeparable);
    }

    void aSlicesPixelsAreTheWholeModelsOutputs() {
        const Grid grid{{-4, 3}, {0.04, -0.04}, 200, 150};
        const int pixelCount = grid.width * grid.height;
        for (const int inputs : {1, 2, 3, 30}) {
            const auto problem = Clouds{90, inputs, 3}.draw(4);
            const Slice slice = slantedSlice(problem->training.inputs);
            for (const KernelType kernel : allKernels) {
                const TrainedSvm svm(problem, {.kernel = kernel, .c = 1, .gamma = 1.0 / inputs});
                const std::shared_ptr<const Field> field = svm.learner.model()->restrictedTo(slice);
                std::vector<float> pixels(std::size_t{3} * pixelCount);
                field->onGrid(grid)->fill(0, grid.height, pixels);
                for (int pixel = 0; pixel < pixelCount; pixel += 283) {
                    const int row = pixel / grid.width;
                    const std::array place{Vec2{grid.xAt(pixel % grid.width), grid.yAt(row)}};
                    const std::vector<double> whole = svm.model->evaluate(slice.at(place));
                    const std::vector<double> restricted = field->evaluate(place);
                    for (int output = 0; output < 3; ++output) {
                        const double size = 1 + std::abs(whole[output]);
                        COMPARE_NEAR(restricted[output], whole[output], 1e-10 * size);
                        COMPARE_NEAR(pixels[output * pixelCount + pixel], whole[output], 1e-6 * size);
                    }
                }
            }
        }
    }

    void evaluationCanBeGivenUp() {
        const TrainedSvm svm(Clouds{300, 5}.draw(1), {.gamma = 0.2});
        int asked = 0;
        QVERIFY(!svm.model->evaluateUnless(svm.problem->training.inputs, [&] { return ++asked == 3; }));
        QCOMPARE(asked, 3);
    }
};

HALFPLANE_TEST(SvmInputsTest);
#include "svm_inputs_test.moc"
