#include "core/data/datasets.h"
#include "core/data/fit_score.h"
#include "core/theory/explicit_route.h"
#include "tests/core/svm/svm_fixtures.h"
#include "tests/support/clouds.h"
#include "tests/support/libsvm.h"
#include "tests/support/noisy_sine.h"
#include "tests/support/test.h"

using namespace halfplane;
using namespace halfplane::testing;

namespace {

struct Case {
    std::shared_ptr<const Problem> problem;
    SvmOptions options;
};

/// Each machine under each kernel that has a single optimum, with few and many inputs.
std::vector<Case> casesOf(int points, double tolerance) {
    std::vector<Case> cases;
    Seed seed = 1;
    for (const KernelType kernel :
         {KernelType::Linear, KernelType::Polynomial, KernelType::Gaussian, KernelType::Laplacian}) {
        for (const int inputs : {1, 2, 7}) {
            const auto add = [&](const std::shared_ptr<const Problem>& problem, SvmForm form, double nu) {
                const SvmOptions options{
                    .kernel = kernel, .c = 1, .degree = 2, .tolerance = tolerance, .form = form, .nu = nu};
                cases.push_back({problem, options.completed(*problem)});
            };
            add(NoisySine{points, inputs, 1, 1, 40}.draw(++seed), SvmForm::C, 0.5);
            add(Clouds{points, inputs + 1, 2, 5, 2}.draw(++seed), SvmForm::Nu, 0.613);
            add(Clouds{points, std::max(inputs, 2), 3, 6}.draw(++seed), SvmForm::Nu, 0.713);
            add(Clouds{points, inputs, 3, 1, 1, 4}.draw(++seed), SvmForm::OneClass, 0.213);
            if (kernel == KernelType::Laplacian) {
                add(Clouds{points, inputs, 3}.draw(++seed), SvmForm::C, 0.5);
            }
        }
    }
    return cases;
}

double largestGap(std::span<const double> a, std::span<const double> b) {
    double gap = 0;
    for (std::size_t k = 0; k < a.size(); ++k) {
        gap = std::max(gap, std::abs(a[k] - b[k]) / (1 + std::abs(b[k])));
    }
    return gap;
}

std::shared_ptr<const Problem> melonSugar() {
    Matrix density;
    std::vector<double> sugar;
    for (const Point& melon : generate({.dataset = DatasetId::Watermelon})) {
        density.appendRow(std::array{melon.position.x});
        sugar.push_back(melon.position.y);
    }
    return makeFitProblem(density, sugar);
}

std::string refusedOption(const std::shared_ptr<const Problem>& problem, const OptionValues& options) {
    try {
        svmKind().create(problem, options, 0);
    } catch (const InvalidOption& error) {
        return error.key();
    }
    return {};
}

} // namespace

class SvmFormsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithLibsvm() {
        for (const auto& [problem, options] : casesOf(150, 1e-6)) {
            const TrainedSvm svm(problem, options);
            QCOMPARE(svm.learner.status(), Status::Converged);
            const Libsvm peer(*problem, options);
            std::vector<double> theirs;
            for (int i = 0; i < problem->training.size(); ++i) {
                std::ranges::copy(peer.evaluate(problem->training.inputs.row(i)), std::back_inserter(theirs));
            }
            const std::vector<double> ours = svm.model->evaluate(problem->training.inputs);
            // LIBSVM keeps its kernel values in single precision.
            COMPARE_NEAR(largestGap(ours, theirs), 0, 2e-3);
            const Machine& machine = svm.machine();
            for (int i = 0; i < machine.problem().size(); ++i) {
                QVERIFY(machine.meetsKkt(i));
                const double value = ours[machine.problem().samples[i] * svm.model->machines().size()];
                COMPARE_NEAR(machine.output(i), value, 1e-8 * (1 + std::abs(value)));
            }
            COMPARE_NEAR(svm.summary().gap().value(), 0, 1e-4);
        }
    }

    /// With enough points for some to be set aside.
    void runningEqualsStepping() {
        int shrunk = 0;
        for (const auto& [problem, options] : casesOf(400, 1e-6)) {
            SvmLearner run(problem, options);
            SvmLearner stepped(run);
            run.advance(1200);
            bool setAside = false;
            while (stepped.steps() < run.steps()) {
                const auto step = std::any_cast<SmoStep>(stepped.recordedStep());
                QVERIFY(step.after.dual >= step.before.dual - 1e-9 * (1 + std::abs(step.before.dual)));
                QVERIFY(options.form != SvmForm::Nu || step.move.i.y == step.move.j.y);
                setAside = setAside || step.activeCount < 200;
            }
            shrunk += setAside ? 1 : 0;
            QCOMPARE(stepped.status(), run.status());
            QCOMPARE(allNumbers(stepped), allNumbers(run));
        }
        QVERIFY(shrunk > 0);
    }

    void findsTheFlattestLineInTheTube() {
        const TrainedSvm svm(makeFitProblem({{0}, {1}, {2}}, std::array{0.0, 1.0, 3.0}),
                             {.kernel = KernelType::Linear, .c = 100, .tolerance = 1e-9, .epsilon = 0.5});
        COMPARE_NEAR(svm.machine().w().value().front(), 1, 1e-8);
        COMPARE_NEAR(svm.machine().bias(), 0.5, 1e-8);
    }

    void answersWatermelonExercise68() {
        const TrainedSvm line(melonSugar(),
                              {.kernel = KernelType::Linear, .tolerance = 1e-6, .epsilon = 0.1});
        COMPARE_NEAR(line.machine().w().value().front(), 0.1397, 1e-3);
        COMPARE_NEAR(line.machine().bias(), 0.1330, 1e-3);
        QCOMPARE(line.machine().supportVectors(), (std::vector{0, 1, 3, 8, 9, 10, 14, 15, 16}));
        const TrainedSvm curve(melonSugar(), {.c = 1, .gamma = 10, .tolerance = 1e-6, .epsilon = 0.05});
        COMPARE_NEAR(largestGap(curve.model->evaluate(Matrix{{0.3}, {0.5}, {0.7}}),
                                std::array{0.2087, 0.1712, 0.2582}),
                     0, 1e-3);
    }

    void fitsASineInAnyUnits() {
        for (const double periods : {1, 2, 3}) {
            for (const auto& [inputUnit, targetUnit] : {std::pair{1.0, 1.0}, {1e-4, 3e6}, {700.0, 2e-5}}) {
                for (const KernelType kernel : {KernelType::Gaussian, KernelType::Laplacian}) {
                    const auto problem = NoisySine{100, 1, periods, inputUnit, targetUnit}.draw(3);
                    const TrainedSvm svm(problem, {.kernel = kernel});
                    const Samples& points = problem->training;
                    COMPARE_NEAR(scoreFit(points, svm.model->evaluate(points.inputs), problem->target)
                                     .rSquared.value(),
                                 1, 0.05);
                }
            }
        }
    }

    void aWideTubeNeedsNoSupportVector() {
        const TrainedSvm svm(makeFitProblem({{0}, {1}, {2}}, std::array{1.0, 2.0, 5.0}), {.epsilon = 3});
        QCOMPARE(svm.learner.status(), Status::Converged);
        QCOMPARE(svm.model->supportVectorCount(), 0);
        QCOMPARE(svm.machine().bias(), 3.0);
    }

    void nuBoundsErrorsAndSupportVectors() {
        for (const SvmForm form : {SvmForm::Nu, SvmForm::OneClass}) {
            for (const double nu : {0.3, 0.655, 1.0}) {
                const TrainedSvm svm(Clouds{100, 2, 2, 5}.draw(4), {.form = form, .nu = nu});
                QCOMPARE(svm.learner.status(), Status::Converged);
                COMPARE_NEAR(svm.summary().alphaSum, 100 * nu, 1e-9);
                QVERIFY(svm.summary().boundedCount <= 100 * nu &&
                        svm.model->supportVectorCount() >= 100 * nu);
                QVERIFY(std::isfinite(svm.machine().bias()));
            }
        }
    }

    void refusesWhatIsImpossible() {
        const auto uneven = Clouds{.points = 100, .firstShare = 4}.draw(1);
        QCOMPARE(largestNu(*uneven), 0.4);
        QCOMPARE(refusedOption(uneven, {{"form", "nu"}, {"nu", 0.41}}), "nu");
        QCOMPARE(refusedOption(uneven, {{"form", "nu"}, {"nu", 0.4}}), "");
        QCOMPARE(refusedOption(uneven, {{"form", "nu"}}), "");
        QVERIFY(!svmKind().canLearn(*melonSugar(), {{"form", "nu"}}));
    }

    void aSmallNuLeavesOverlappingClassesNoMargin() {
        const TrainedSvm svm(Clouds{.points = 200, .distance = 0.5}.draw(2),
                             {.kernel = KernelType::Linear, .form = SvmForm::Nu, .nu = 0.05});
        QCOMPARE(svm.learner.status(), Status::NotSeparable);
        QVERIFY(!svm.machine().hasMargin());
    }

    void oneClassNeverReadsALabel() {
        const auto three = Clouds{.classes = 3}.draw(1);
        const auto one = makeProblem(three->training.inputs, std::vector<int>(100));
        QVERIFY(svmKind().canLearn(*one, {{"form", "one-class"}}) && !svmKind().canLearn(*one, {}));
        const TrainedSvm svm(one, {.form = SvmForm::OneClass});
        QCOMPARE(allNumbers(svm.learner), allNumbers(TrainedSvm(three, {.form = SvmForm::OneClass}).learner));
        QVERIFY(svm.learner.rule().findsOutliers);
        QVERIFY(std::ranges::count(svm.learner.rule().classify(svm.model->evaluate(one->training.inputs)),
                                   0) <= 10);
    }

    void sigmaStandsForGamma() {
        const auto problem = Clouds().draw(1);
        QCOMPARE(SvmOptions{.sigma = 0.5}.completed(*problem).gamma.value(), 2.0);
        QCOMPARE((SvmOptions{.kernel = KernelType::Laplacian, .sigma = 4}.completed(*problem).gamma.value()),
                 0.25);
        QCOMPARE((SvmOptions{.gamma = 8, .sigma = 3}.completed(*problem).sigma.value()), 0.25);
    }

    void theExplicitRouteGivesTheSameMachine() {
        for (const auto& [problem, options] : casesOf(40, 1e-8)) {
            if (options.kernel == KernelType::Polynomial && problem->inputCount() == 2) {
                const TrainedSvm svm(problem, options);
                const ExplicitMap phi = mapOf(featureMap(options.kernelFunction()));
                const Machine linear = solveLinear(thinned(svm.machine().problem(), 40), phi).value();
                COMPARE_NEAR(Agreement::of(svm.machine(), planeOf(linear, phi), phi).largestGap, 0, 1e-4);
                COMPARE_NEAR(Agreement::of(svm.machine(), polynomialPlane(svm.machine()), phi).largestGap, 0,
                             1e-8);
            }
        }
    }

    void laplacianPixelsMatchTheFormula() {
        const Grid grid{{-4, 3}, {0.027, -0.021}, 301, 277};
        for (const int inputs : {1, 2, 5}) {
            for (const double gamma : {0.05, 1.0, 30.0}) {
                const auto problem = Clouds{40, inputs}.draw(6);
                const TrainedSvm svm(problem, {.kernel = KernelType::Laplacian, .gamma = gamma});
                const Matrix& x = problem->training.inputs;
                const Slice slice = Slice::along(0, inputs > 1 ? 1 : Slice::noInput, x.row(0));
                const auto field = svm.model->restrictedTo(slice);
                std::vector<float> pixels(static_cast<std::size_t>(grid.width) * grid.height);
                field->onGrid(grid)->fill(0, grid.height, pixels);
                const std::vector<int> support = svm.machine().supportVectors();
                for (int pixel = 0; pixel < std::ssize(pixels); pixel += 11) {
                    const auto [row, column] = std::div(pixel, grid.width);
                    const std::vector<double> place = slice.at(Vec2{grid.xAt(column), grid.yAt(row)});
                    double expected = svm.machine().bias();
                    for (const int s : support) {
                        expected += svm.machine().coefficient(s) * svm.model->kernel()(place, x.row(s));
                    }
                    COMPARE_NEAR(pixels[pixel], expected, 5e-5);
                }
            }
        }
    }
};

HALFPLANE_TEST(SvmFormsTest);

#include "svm_forms_test.moc"
