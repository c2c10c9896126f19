#include "core/data/datasets.h"
#include "core/simd/targets.h"
#include "core/svm/smo.h"
#include "tests/core/svm/svm_fixtures.h"
#include "tests/support/libsvm.h"
#include "tests/support/test.h"

using namespace halfplane;
using namespace halfplane::testing;

namespace {

/// Overlapping clouds, one for each class.
std::vector<Point> clouds(Random& random, int count, int classes) {
    std::vector<Vec2> centres(classes);
    for (Vec2& centre : centres) {
        centre = {random.uniform(-1.5, 1.5), random.uniform(-1.5, 1.5)};
    }
    std::vector<Point> points;
    for (int index = 0; index < count; ++index) {
        const int label = (count - index) % classes;
        points.push_back({centres[label] + 0.5 * Vec2{random.normal(), random.normal()}, label});
    }
    return points;
}

} // namespace

class SmoTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithLibsvm() {
        for (Seed seed = 0; seed < 36; ++seed) {
            Random random(seed);
            const int classes = seed < 24 ? 2 : 3 + random.below(6);
            const KernelType kernel = allKernels[seed % 3]; // a sigmoid's Q has many local maxima
            const SvmOptions options{.kernel = kernel,
                                     .c = std::pow(10, random.uniform(-1, 1.3)),
                                     .gamma = random.uniform(0.2, 1),
                                     .degree = 2 + random.below(2),
                                     .tolerance = 1e-5};
            const TrainedSvm ours(clouds(random, 20 + random.below(300), classes), options);
            const Libsvm theirs(ours.problem->training, ours.model->kernel(), options.c, 1e-5);
            QCOMPARE(ours.learner.status(), Status::Converged);
            if (classes == 2) {
                COMPARE_NEAR(ours.summary().dual / theirs.dual(), 1, 1e-6);
            }
            for (const Vec2 position : ours.problem->training.inputs.places()) {
                const std::vector<double> values = ours.model->evaluate(Matrix{{position.x, position.y}});
                const std::vector<double> expected = theirs.evaluate(std::array{position.x, position.y});
                QCOMPARE(values.size(), expected.size());
                for (std::size_t pair = 0; pair < values.size(); ++pair) {
                    COMPARE_NEAR(values[pair], expected[pair], 0.01 * (1 + std::abs(expected[pair])));
                }
            }
        }
    }

    void agreesWithLibsvmOnANearlyLinearSigmoid() {
        const TrainedSvm ours(
            generate({DatasetId::Overlap}),
            {.kernel = KernelType::Sigmoid, .c = 1, .gamma = 0.05, .coef0 = 0, .tolerance = 1e-5});
        const Libsvm theirs(ours.problem->training, ours.model->kernel(), 1, 1e-5);
        COMPARE_NEAR(ours.summary().dual / theirs.dual(), 1, 1e-5);
    }

    void convergedMeansThatKktHolds() {
        int converged = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            Random random(seed);
            std::vector<Point> points = clouds(random, 10 + random.below(150), 2);
            const double offset = seed % 2 == 0 ? std::pow(10, random.uniform(2, 7)) : 0;
            for (Point& point : points) {
                point.position.x += offset;
            }
            const TrainedSvm svm(
                points,
                {.kernel = offset > 0 ? KernelType::Linear : allKernels[seed / 2 % 4], .maxSteps = 100'000});
            if (svm.learner.status() == Status::Converged) {
                QCOMPARE_LT(trueViolation(svm.machine()), 1e-3);
                ++converged;
            }
        }
        QCOMPARE_GE(converged, 25);
        QCOMPARE_LT(converged, 40);
    }

    void kktHoldsWithManySupportVectorsToo() {
        const TrainedSvm svm(generate({DatasetId::Overlap, 2000}), {.c = 1, .tolerance = 1e-9});
        QCOMPARE(svm.learner.status(), Status::Converged);
        QCOMPARE_GT(svm.model->supportVectorCount(), 500);
        QCOMPARE_LT(trueViolation(svm.machine()), 1e-9);
    }

    void aSigmoidMeetsKktWhereverItsRoundingIsBounded() {
        for (const double c : {1.0, 100.0, 1e8}) {
            for (const double gamma : {0.05, 1.0}) {
                const TrainedSvm svm(generate({DatasetId::Overlap, 500}),
                                     {.kernel = KernelType::Sigmoid, .c = c, .gamma = gamma, .coef0 = 0});
                QCOMPARE(svm.learner.status(), Status::Converged);
                QCOMPARE_LT(trueViolation(svm.machine()), 1e-3);
            }
        }
    }

    /// The run is long enough to zigzag, which is when the solver guesses its next pair.
    void everyPairFollowsTheRule() {
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            SvmLearner learner(makeProblem(generate({DatasetId::Overlap, 45})),
                               {.kernel = KernelType::Linear, .c = 1000});
            for (int step = 0; step < 500; ++step) {
                const auto model = std::static_pointer_cast<const SvmModel>(learner.model());
                const Machine& machine = model->machines().front();
                const PairMove move = std::any_cast<SmoStep>(learner.recordedStep()).move;
                const double chosenGain = move.violation() * move.violation() / move.eta;
                QVERIFY(canMove(machine, move.i.index, +1) && canMove(machine, move.j.index, -1));
                for (int t = 0; t < machine.problem().size(); ++t) {
                    const double violation = move.i.u - machine.biasFrom(t);
                    const Vec2 offset = machine.problem().place(t) - machine.problem().place(move.i.index);
                    QVERIFY(!canMove(machine, t, +1) || violation >= 0);
                    QVERIFY(!canMove(machine, t, -1) || violation <= 0 ||
                            violation * violation / dot(offset, offset) <= chosenGain * (1 + 1e-9));
                }
            }
        }
    }

    void everyStepRaisesTheDualAsItsRecordSays() {
        for (const KernelType kernel : allKernels) {
            SvmLearner learner(makeProblem(generate({DatasetId::Moons, 150, 0.3})),
                               {.kernel = kernel, .maxSteps = 1500});
            int fewestActive = maxPoints;
            while (learner.status() == Status::Running) {
                const auto step = std::any_cast<SmoStep>(learner.recordedStep());
                const PairMove& move = step.move;
                QCOMPARE_GT(move.gainAt(move.newAlphaJ), 0);
                COMPARE_NEAR(step.after.dual - step.before.dual, move.gainAt(move.newAlphaJ), 1e-7);
                COMPARE_NEAR(move.i.y * (move.newAlphaI - move.i.alpha),
                             move.j.y * (move.j.alpha - move.newAlphaJ), 1e-12);
                QCOMPARE_GE(*step.after.gap(), -1e-9);
                fewestActive = std::min(fewestActive, step.activeCount);
            }
            QVERIFY(learner.steps() < 1000 || fewestActive < 150);
        }
    }

    void steppingLookingAndCopyingChangeNoBit() {
        for (const int classes : {2, 4}) {
            for (const KernelType kernel : allKernels) {
                Random random(classes);
                const auto problem = makeProblem(clouds(random, 300, classes));
                const SvmOptions options{.kernel = kernel, .maxSteps = 3000};
                SvmLearner running(problem, options);
                running.advance(3000);

                SvmLearner stepping(problem, options);
                std::vector<std::unique_ptr<Learner>> checkpoints;
                while (stepping.status() == Status::Running) {
                    if (stepping.steps() % 97 == 0) {
                        checkpoints.push_back(stepping.clone());
                        checkpoints.back()->advance(50); // disturbs the shared cache
                        stepping.model();
                    }
                    stepping.recordedStep();
                }
                checkpoints.push_back(stepping.clone());
                for (const auto& learner : checkpoints) {
                    learner->advance(3000);
                    QCOMPARE(learner->steps(), running.steps());
                    QVERIFY(allNumbers(*learner) == allNumbers(running));
                }
            }
        }
    }

    void theCachesSizeChangesNoBit() {
        const auto problem = makeProblem(generate({DatasetId::Spiral, 500}));
        const auto dual = std::make_shared<DualProblem>(
            MachineProblem::allOf(problem, SvmOptions().completed(*problem)).front());
        std::array machines{Smo(dual, 0), Smo(dual, 1 << 24)};
        for (Smo& machine : machines) {
            machine.advance(1'000'000);
            QCOMPARE(machine.status(), Status::Converged);
        }
        QVERIFY(machines[0].current()->alpha == machines[1].current()->alpha);
    }

    void recordsInARowAgreeWithALoneOne() {
        const auto problem = makeProblem(generate({DatasetId::Overlap, 300}));
        SvmLearner tracing(problem, {});
        SvmLearner running(problem, {});
        int setAside = 0;
        while (tracing.status() == Status::Running) {
            const auto step = std::any_cast<SmoStep>(tracing.recordedStep());
            const auto lone = std::any_cast<SmoStep>(running.clone()->recordedStep());
            running.advance(1);
            COMPARE_NEAR(step.errorI, lone.errorI, 1e-9);
            COMPARE_NEAR(step.after.b, lone.after.b, 1e-9);
            COMPARE_NEAR(*step.after.primal, *lone.after.primal, 1e-6);
            setAside += step.activeCount < 300 ? 1 : 0;
        }
        QCOMPARE_GT(setAside, 100);
    }

    void stepsGoRoundTheMachines() {
        SvmLearner learner(makeProblem(generate({DatasetId::Iris})), {});
        for (const int machine : {0, 1, 2, 0, 1, 2}) {
            QCOMPARE(std::any_cast<SmoStep>(learner.recordedStep()).machine, machine);
        }
    }

    void everyTargetReachesTheScalarAnswer() {
        const std::vector<Point> points = generate({DatasetId::Moons, 203, 0.3});
        for (const KernelType kernel : allKernels) {
            const auto train = [&](const std::string& target) {
                const simd::ForcedTarget forced(target);
                const double gamma = kernel == KernelType::Sigmoid ? 0.05 : 1;
                return TrainedSvm(points, {.kernel = kernel, .c = 1, .gamma = gamma, .tolerance = 1e-7});
            };
            const TrainedSvm scalar = train(simd::availableTargets().back());
            for (const std::string& target : simd::availableTargets()) {
                const TrainedSvm vector = train(target);
                QCOMPARE(vector.learner.status(), Status::Converged);
                COMPARE_NEAR(vector.summary().dual, scalar.summary().dual, 1e-8);
                COMPARE_NEAR(vector.summary().b, scalar.summary().b, 1e-4);
            }
        }
    }
};

HALFPLANE_TEST(SmoTest);
#include "smo_test.moc"
