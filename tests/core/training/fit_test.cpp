#include "core/data/datasets.h"
#include "core/data/fit_score.h"
#include "core/rbf/rbf.h"
#include "core/training/cross_validation.h"
#include "core/training/run.h"
#include "tests/support/test.h"

namespace halfplane {
namespace {

Matrix columnOf(std::span<const double> values) {
    Matrix column;
    for (const double value : values) {
        column.appendRow(std::array{value});
    }
    return column;
}

/// A noisy sine, a thousand times as tall, with every fourth point held out.
std::shared_ptr<const Problem> tallSine() {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<bool> heldOut;
    for (const Point& point : generate({DatasetId::Sine})) {
        heldOut.push_back(x.size() % 4 == 0);
        x.push_back(point.position.x);
        y.push_back(1000 * point.position.y);
    }
    return makeFitProblem(columnOf(x), y, heldOut,
                          calibrate(columnOf(x), heldOut, {}, ScaleMode::Auto, Units::Plain, y));
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void scoresByHand() {
        const FitScore score = scoreFit(std::vector{3.0, -0.5, 2.0, 7.0}, std::vector{2.5, 0.0, 2.0, 8.0});
        QCOMPARE(score.residuals, (std::vector{0.5, -0.5, 0.0, -1.0}));
        QCOMPARE(score.rmse, std::sqrt(1.5 / 4));
        QCOMPARE(score.rSquared.value(), 1 - 1.5 / 29.1875);
        QVERIFY(!scoreFit(std::vector{0.1, 0.1, 0.1}, std::vector{0.0, 0.1, 0.2}).rSquared);
    }

    void theTargetIsScaledWithTheInputs() {
        const Matrix x = columnOf(std::vector{0.0, 2.0, 1.0});
        const std::vector<bool> heldOut{false, false, true};
        QCOMPARE(
            calibrate(x, heldOut, {}, ScaleMode::Auto, Units::Measured, std::vector{1.0, 3.0, 900.0}).target,
            TargetScaling{});

        const std::vector y{100.0, 300.0, 900.0};
        const Calibration calibration = calibrate(x, heldOut, {}, ScaleMode::Auto, Units::Measured, y);
        QCOMPARE(calibration.target, (TargetScaling{200, 100}));
        QCOMPARE(calibration.scaling.mean, std::vector{1.0});
        const auto problem = makeFitProblem(x, y, heldOut, calibration);
        QCOMPARE(problem->training.values, (std::vector{-1.0, 1.0}));
        QCOMPARE(problem->heldOut.values, std::vector{7.0});
        QCOMPARE(scoreFit(problem->heldOut, std::vector{5.0}, problem->target).residuals, std::vector{200.0});
    }

    void onlyALargeEditRescalesTheTarget() {
        const Matrix x = columnOf(std::vector{0.0, 2.0});
        const Calibration old =
            calibrate(x, {}, {}, ScaleMode::Auto, Units::Measured, std::vector{100.0, 300.0});
        QCOMPARE(recalibrate(old, x, {}, {}, ScaleMode::Auto, std::vector{100.0, 400.0}), old);
        QCOMPARE(recalibrate(old, x, {}, {}, ScaleMode::Auto, std::vector{100.0, 2100.0}).target,
                 (TargetScaling{1100, 1000}));
    }

    void aTargetMustBeANumber() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeFitProblem(columnOf(std::vector{0.0, 1.0}),
                                                                       std::vector{0.0, std::nan("")}));
    }

    void theMelonsSugarIsFittedFromTheirDensity() {
        const BuiltInSet melons = builtInSet({DatasetId::MelonSugar});
        QCOMPARE(melons.table.schema.at(melons.inputs.at(0)).name, std::string("density"));
        QCOMPARE(melons.targets().size(), std::size_t{17});
        QCOMPARE(melons.targets().front(), 0.460);
    }

    // What a good fit leaves is the noise, whose deviation is 100.
    void aRunFollowsTheRmseInTheTargetsUnits() {
        const auto problem = tallSine();
        halfplane::Run run(problem, rbfKind().create(problem, {}, 1));
        run.explore();
        const Sample& last = run.history().samples.back();
        QVERIFY(last.trainingError > 75 && last.trainingError < 130);
        QVERIFY(last.testError > 75 && last.testError < 130);
    }

    void crossValidationPrefersTheBetterFit() {
        const CrossValidation validation(*tallSine(), 1);
        const ValidationScore good = validation.score(rbfKind(), {}).value();
        QVERIFY(good.rmse > 75 && good.rmse < 130);
        QVERIFY(good.rSquared > 0.95);
        QVERIFY(good.merit() > validation.score(rbfKind(), {{"centres", 1.0}}).value().merit());
        const std::vector two{0.0, 1.0};
        QVERIFY(CrossValidation(*makeFitProblem(columnOf(two), two), 1).folds().empty());
    }
};

HALFPLANE_TEST(FitTest);

} // namespace halfplane

#include "fit_test.moc"
