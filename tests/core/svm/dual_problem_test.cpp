#include "core/svm/smo.h"
#include "tests/support/test.h"

using namespace halfplane;

namespace {

using Numbers = std::vector<double>;

/// With one input and the linear kernel.
Smo solverFor(const Matrix& points, DualTerms terms) {
    const auto inputs = std::make_shared<SharedInputs>(std::make_shared<Matrix>(points));
    return {std::make_shared<DualProblem>(std::move(terms), inputs, Kernel{{KernelType::Linear}}, 1e-9), 0};
}

} // namespace

class DualProblemTest : public QObject {
    Q_OBJECT

private slots:
    /// With x = 1 and 3, α = (1 − t, t) and p = (0, 4): Q = 4t − ½(1 + 2t)², whose top is at t = ½. Then
    /// w = 2, Q = 0, and u = p − w x = −2 at both points.
    void followsAnotherLinearTermFromAnotherStart() {
        Smo smo = solverFor(
            {{1}, {3}}, {.rows = {0, 1}, .y = {1, 1}, .linear = {0, 4}, .bound = {1, 1}, .start = {1, 0}});
        QCOMPARE(smo.current()->u, (Numbers{-1, 1}));
        QCOMPARE(smo.summary().dual, -0.5);
        QCOMPARE(smo.nextMove().eta, 4.0);
        smo.advance(10);
        QCOMPARE(smo.status(), Status::Converged);
        QCOMPARE(smo.steps(), 1);
        QCOMPARE(smo.current()->alpha, (Numbers{0.5, 0.5}));
        QCOMPARE((Numbers{smo.summary().b, smo.summary().dual, *smo.summary().primal}), (Numbers{-2, 0, 0}));
    }

    /// The same, but t may not pass ¼: w = 1.5, and Q = 1 − 1.125.
    void eachMultiplierHasItsOwnBound() {
        Smo smo = solverFor(
            {{1}, {3}}, {.rows = {0, 1}, .y = {1, 1}, .linear = {0, 4}, .bound = {2, 0.25}, .start = {1, 0}});
        const PairMove move = smo.nextMove();
        QCOMPARE((Numbers{move.i.c, move.j.c, move.low, move.high}), (Numbers{0.25, 2, 0.75, 1}));
        smo.advance(10);
        QCOMPARE(smo.status(), Status::Converged);
        QCOMPARE(smo.current()->alpha, (Numbers{0.75, 0.25}));
        QCOMPARE((Numbers{smo.summary().dual, *smo.summary().primal}), (Numbers{-0.125, -0.125}));
    }

    /// Regression (6.51) through (0, 0), (1, 1) and (2, 3) with ε = ½: the flattest line in the tube is f = x
    /// + ½.
    void twoMultipliersMayShareAPoint() {
        Smo smo = solverFor({{0}, {1}, {2}}, {.rows = {0, 1, 2, 0, 1, 2},
                                              .y = {1, 1, 1, -1, -1, -1},
                                              .linear = {-0.5, 0.5, 2.5, -0.5, -1.5, -3.5},
                                              .bound = Numbers(6, 100),
                                              .start = Numbers(6, 0)});
        smo.advance(1000);
        QCOMPARE(smo.status(), Status::Converged);
        COMPARE_NEAR(smo.summary().wSquared, 1, 1e-8);
        COMPARE_NEAR(smo.summary().b, 0.5, 1e-8);
        COMPARE_NEAR(smo.summary().dual, 0.5, 1e-8);
    }

    void oppositeLabelsAreClippedByBothBounds() {
        const PairMove move = PairMove::solve({0, 1, 0.5, 10, 1, 1}, {1, -1, 2, 0, 1, 4}, 0);
        QCOMPARE((Numbers{move.low, move.high, move.unclipped}), (Numbers{1.5, 2.5, 7}));
        QCOMPARE((Numbers{move.newAlphaI, move.newAlphaJ}), (Numbers{1, 2.5}));
    }
};

HALFPLANE_TEST(DualProblemTest);
#include "dual_problem_test.moc"
