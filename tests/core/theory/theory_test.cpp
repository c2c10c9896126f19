#include "core/data/datasets.h"
#include "core/svm/svm.h"
#include "core/theory/cover.h"
#include "core/theory/lift.h"
#include "core/theory/sample.h"
#include "tests/support/clouds.h"
#include "tests/support/test.h"

#include <algorithm>
#include <numbers>

using namespace halfplane;

namespace {

std::shared_ptr<const Problem> problemOf(DatasetId dataset, int points) {
    return makeProblem(generate({dataset, points}));
}

Kernel polynomial(double gamma, int degree, double coef0) {
    return {{KernelType::Polynomial, gamma, degree, coef0}};
}

Machine trained(const std::shared_ptr<const Problem>& problem, const Kernel& kernel, double c = 10) {
    SvmLearner learner(problem, {kernel.type, c, false, kernel.gamma, kernel.degree, kernel.coef0, 1e-9});
    learner.advance(10'000'000);
    return dynamic_cast<const SvmModel&>(*learner.model()).machines().front();
}

bool near(double a, double b, double tolerance = 1e-12) {
    return std::abs(a - b) <= tolerance * std::max({1.0, std::abs(a), std::abs(b)});
}

const std::vector<Point> haykinXor{{{-1, -1}, 0}, {{-1, 1}, 1}, {{1, -1}, 1}, {{1, 1}, 0}};

} // namespace

class TheoryTest : public QObject {
    Q_OBJECT

private slots:
    void everyExplicitMapGivesItsKernel() {
        Random random(3);
        for (int trial = 0; trial < 20; ++trial) {
            const Vec2 x{random.uniform(-1, 1), random.uniform(-1, 1)};
            const Vec2 z{random.uniform(-1, 1), random.uniform(-1, 1)};
            const double xz = x.x * z.x + x.y * z.y;
            QVERIFY(near(innerProduct(squareMap(0.7), x, z), std::pow(0.7 * xz, 2)));
            QVERIFY(near(innerProduct(turnedSquareMap(0.7), x, z), std::pow(0.7 * xz, 2)));
            QVERIFY(near(innerProduct(paraboloidMap(), x, z), xz + dot(x, x) * dot(z, z)));
            QVERIFY(near(innerProduct(mapOf(featureMap({{KernelType::Linear}})), x, z), xz));
            for (int degree = 1; degree <= maxDegree; ++degree) {
                for (const double c : {0.0, 1.5}) {
                    const ExplicitMap phi = mapOf(featureMap(polynomial(0.7, degree, c)));
                    QVERIFY(near(innerProduct(phi, x, z), std::pow(0.7 * xz + c, degree), 1e-10));
                }
            }
        }
    }

    /// Haykin finds W = −1/√2 on √2 x₁x₂, and nothing else.
    void bothRoutesSolveHaykinsXor() {
        const Kernel kernel = polynomial(1, 2, 1);
        const ExplicitMap phi = mapOf(featureMap(kernel));
        const Machine machine = trained(makeProblem(haykinXor), kernel);
        for (const Hyperplane& plane :
             {polynomialPlane(machine), planeOf(*solveLinear(machine.problem(), phi), phi)}) {
            QCOMPARE(plane.w.size(), 6U);
            for (int k = 0; k < 6; ++k) {
                QVERIFY(near(plane.w[k], k == 4 ? -1 / std::numbers::sqrt2 : 0, 1e-8));
            }
            QVERIFY(near(plane.b, 0, 1e-8));
        }
    }

    void bothRoutesAgree() {
        for (const Kernel& kernel : {Kernel{{KernelType::Linear}}, polynomial(1, 2, 0), polynomial(0.5, 3, 1),
                                     polynomial(0.3, 5, 2)}) {
            const Machine machine = trained(problemOf(DatasetId::Moons, 150), kernel, 1);
            const ExplicitMap phi = mapOf(featureMap(kernel));
            const Machine linear = *solveLinear(machine.problem(), phi);
            QCOMPARE(linear.status(), Status::Converged);
            QVERIFY(near(linear.summary().dual, machine.summary().dual, 1e-8));
            const Agreement agreement = Agreement::of(machine, planeOf(linear, phi), phi);
            QVERIFY(agreement.largestGap < 1e-6);
            QCOMPARE(agreement.sameSide, 150);
        }
    }

    void theLinearRouteKnowsOnlyItsMap() {
        const auto rings = problemOf(DatasetId::Circles, 80);
        const SvmOptions hardLine = SvmOptions{KernelType::Linear, 1, true}.completed(*rings);
        const MachineProblem problem = MachineProblem::allOf(rings, hardLine).front();
        QCOMPARE(solve(problem)->status(), Status::NotSeparable);
        QCOMPARE(solve(thinned(problem, 2))->status(), Status::Converged);
        const Machine lifted = *solveLinear(problem, paraboloidMap());
        QCOMPARE(lifted.status(), Status::Converged);
        QVERIFY(lifted.summary().leastMargin > 0.99);
        QCOMPARE(solveLinear(problem, mapOf({{1, 0}, {0, 1}, {0, 0}}))->status(), Status::NotSeparable);
    }

    void negativeOffsetStillGivesThePlane() {
        const Kernel kernel = polynomial(1, 3, -1);
        const Machine machine = trained(problemOf(DatasetId::Moons, 40), kernel, 0.1);
        QVERIFY(Agreement::of(machine, polynomialPlane(machine), mapOf(featureMap(kernel))).largestGap <
                1e-9);
    }

    void liftedPlanesGiveTheMachinesValues() {
        const Machine machine = trained(problemOf(DatasetId::Circles, 60), polynomial(0.8, 2, 0));
        for (const Lift& lift : {Lift::byMap(squareMap(0.8), machine),
                                 Lift::byMap(turnedSquareMap(0.8), machine), Lift::byHeight(machine)}) {
            const std::vector<Triple> lifted = lift.raise(placesOf(machine.problem()));
            for (int i = 0; i < 60; ++i) {
                QVERIFY(near((*lift.plane)(lifted[i]), machine.output(i), 1e-9));
            }
            const auto curves = lift.curvesAt(1, {{-3, -3}, {0.05, 0.05}, 121, 121});
            QCOMPARE(curves.size(), 1U);
            for (const Triple& corner : lift.raise(curves.front())) {
                QVERIFY(near((*lift.plane)(corner), 1, 0.02));
            }
        }
    }

    /// The matrix is [[tanh 1, tanh 3], [tanh 3, tanh 9]], whose eigenvalues follow from the quadratic
    /// formula.
    void aSigmoidHasANegativeEigenvalue() {
        const std::vector<Vec2> points{{1, 0}, {3, 0}};
        const Gram gram = *Gram::of({{KernelType::Sigmoid, 1, 1, 0}}, points);
        const double mean = (std::tanh(1) + std::tanh(9)) / 2;
        const double spread = std::hypot(mean - std::tanh(1), std::tanh(3));
        QVERIFY(near(gram.eigenvalues[0], mean + spread));
        QVERIFY(near(gram.eigenvalues[1], mean - spread));
        QCOMPARE(gram.negativeCount(), 1);
    }

    void roundingMakesNoEigenvalueNegative() {
        const Matrix points = problemOf(DatasetId::Spiral, 200)->training.inputs;
        for (const double gamma : {1e-9, 0.01, 1.0, 1e4}) {
            QCOMPARE(Gram::of({{KernelType::Gaussian, gamma}}, points)->negativeCount(), 0);
            QCOMPARE(Gram::of(polynomial(gamma, 10, 1), points)->negativeCount(), 0);
        }
        QCOMPARE(Gram::of({{KernelType::Linear}}, points)->positiveCount(), 2);
        QCOMPARE(Gram::of(polynomial(1, 2, 0), points)->positiveCount(), 3);
        QCOMPARE(Gram::of(polynomial(1, 3, 1), points)->positiveCount(), 10);
        QCOMPARE(Gram::of(polynomial(1, 2, -1), points)->negativeCount(), 2); // −2x₁z₁ − 2x₂z₂
        QVERIFY(!Gram::of(polynomial(1e18, 10, 1), std::vector<Vec2>{{1e15, 0}}));
    }

    /// (xᵀz)² has three dimensions, so three components keep every distance.
    void componentsKeepDistancesInFeatureSpace() {
        const Kernel kernel = polynomial(1, 2, 0);
        const auto components =
            *PrincipalComponents::of(kernel, problemOf(DatasetId::Moons, 50)->training.inputs);
        QVERIFY(near(components.varianceShare, 1, 1e-9));
        const std::vector<Vec2> x{{0.3, -1}, {1.5, 0.2}};
        const std::vector<Triple> z = Lift::byComponents(components).raise(x);
        QVERIFY(near(std::pow(std::hypot(z[0][0] - z[1][0], z[0][1] - z[1][1], z[0][2] - z[1][2]), 2),
                     kernel(x[0], x[0]) + kernel(x[1], x[1]) - 2 * kernel(x[0], x[1]), 1e-9));
    }

    void linearComponentsAreTheAxesOfSpread() {
        const std::vector<Vec2> cross{{7, 1}, {3, 1}, {5, 2}, {5, 0}};
        const Lift lift = Lift::byComponents(*PrincipalComponents::of({{KernelType::Linear}}, cross));
        const std::vector<Triple> z = lift.raise(cross);
        QVERIFY(near(z[0][0], 2) && near(z[0][1], 0) && near(std::abs(z[2][1]), 1));
        QCOMPARE(z[0][2], 0.0);
    }

    /// A quadratic in five inputs has binom(7, 2) monomials.
    void aGramMatrixHasTheRankOfItsFeatureSpace() {
        const Matrix points = testing::Clouds{60, 5}.draw(1)->training.inputs;
        QCOMPARE(Gram::of({{KernelType::Linear}}, points)->positiveCount(), 5);
        QCOMPARE(Gram::of(polynomial(1, 2, 1), points)->positiveCount(), 21);
        QCOMPARE(Gram::of(polynomial(1, 2, 1), points)->negativeCount(), 0);
    }

    /// The points lie ±4, ±3, ±2 and ±1 along the four axes.
    void componentsOfFourInputsKeepTheWidestThree() {
        Matrix star(8, 4);
        for (int i = 0; i < 8; ++i) {
            const int axis = i / 2;
            star(i, axis) = (i % 2 == 0 ? 1 : -1) * (4 - axis);
        }
        const auto components = *PrincipalComponents::of({{KernelType::Linear}}, star);
        QVERIFY(near(components.varianceShare, 29.0 / 30));
        const std::vector<double> z = components.coordinates->evaluate({{5, 6, 7, 8}});
        QVERIFY(near(z[0], 5) && near(std::abs(z[1]), 6) && near(std::abs(z[2]), 7));
    }

    void mapsOfThePlaneRefuseOtherInputs() {
        const auto problem = testing::Clouds{20, 3}.draw(1);
        const Machine machine = trained(problem, polynomial(1, 2, 0));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, polynomialPlane(machine));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, CoverExperiment::run(problem->training, 5, 32, 1));
        const std::span<const double> x = machine.problem().x(0);
        const Lift lift = Lift::byHeight(machine, Slice::along(2, 0, x));
        QVERIFY(near(lift.raise(std::array{Vec2{x[2], x[0]}}).front()[2], machine.output(0), 1e-9));
    }

    void enumerationMatchesCoversCount() {
        QCOMPARE(coverCount(4, 3), 14.0); // all but XOR and its opposite
        QCOMPARE(coverShare(20, 10), 0.5);
        for (int points = 1; points <= 9; ++points) {
            const auto experiment =
                *CoverExperiment::run(problemOf(DatasetId::Overlap, 30)->training, points, 512, 1);
            QVERIFY(experiment.exhaustive);
            QCOMPARE(experiment.undecided, 0);
            for (int features = 1; features <= points; ++features) {
                QCOMPARE(experiment.separable[features - 1], static_cast<int>(coverCount(points, features)));
            }
        }
    }

    /// On the corners of a square x₁² is constant, so the fourth feature adds nothing.
    void specialPositionsFallShortOfCoversCount() {
        std::vector<Point> twice = haykinXor;
        twice.push_back(twice.front());
        const auto experiment = *CoverExperiment::run(makeProblem(twice)->training, 10, 512, 1);
        QCOMPARE(experiment.separable, (std::vector{2, 4, 14, 14}));
        QVERIFY(!experiment.ownFeatures);
    }

    void randomLabellingsFollowCoversCurve() {
        const auto experiment = *CoverExperiment::run(problemOf(DatasetId::Blobs, 200)->training, 20, 400, 1);
        QVERIFY(!experiment.exhaustive);
        for (int features = 1; features <= 20; ++features) {
            QVERIFY(std::abs(experiment.share(features) - coverShare(20, features)) < 0.08);
        }
        QVERIFY(experiment.ownFeatures.value() <= 3);
    }

    void longWorkCanBeStopped() {
        const GiveUp atOnce = [] { return true; };
        const auto problem = problemOf(DatasetId::Moons, 40);
        QVERIFY(!CoverExperiment::run(problem->training, 20, 400, 1, atOnce));
        QVERIFY(!solve(MachineProblem::allOf(problem, SvmOptions().completed(*problem)).front(), atOnce));
    }

    void aSampleKeepsEveryClass() {
        std::vector<int> classes(1000, 1);
        classes[500] = 0;
        const std::vector<int> sample = sampleByClass(classes, 10);
        QCOMPARE(sample.size(), 10U);
        QCOMPARE(sample.front(), 500);
        QCOMPARE(sampleByClass(std::vector{1, 0, 1, 0}, 10), (std::vector{1, 3, 0, 2}));
    }
};

HALFPLANE_TEST(TheoryTest);
#include "theory_test.moc"
