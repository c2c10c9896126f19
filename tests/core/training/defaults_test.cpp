#include "core/data/datasets.h"
#include "core/data/random.h"
#include "core/field/regions.h"
#include "core/svm/svm.h"
#include "core/training/catalog.h"
#include "tests/support/test.h"

#include <algorithm>
#include <limits>

namespace halfplane {
namespace {

struct Setup {
    std::string_view kind;
    OptionValues options;
};

std::vector<Setup> everyModelAndKernel() {
    std::vector<Setup> setups{{"perceptron", {}}, {"bp", {}}, {"bp", {{"mode", std::string("accumulated")}}}};
    for (const std::string_view kernel : svmKind().option("kernel")->choices) {
        setups.push_back({"svm", {{"kernel", std::string(kernel)}}});
    }
    return setups;
}

double accuracyOf(const Setup& setup, const std::vector<Point>& points, const Calibration& calibration) {
    const std::shared_ptr<const Problem> problem = makeProblem(points, calibration);
    const std::unique_ptr<Learner> learner = findLearnerKind(setup.kind)->create(problem, setup.options, 1);
    learner->advance(std::numeric_limits<Step>::max() / 2);
    const std::vector<int> predicted =
        learner->rule().classify(learner->model()->evaluate(problem->training.inputs));
    int right = 0;
    for (int p = 0; p < problem->training.size(); ++p) {
        right += predicted[p] == problem->training.classes[p] ? 1 : 0;
    }
    return static_cast<double>(right) / problem->training.size();
}

std::vector<Point> transformed(std::vector<Point> points, Vec2 factor, Vec2 offset) {
    for (Point& point : points) {
        point.position = Vec2{factor.x * point.position.x, factor.y * point.position.y} + offset;
    }
    return points;
}

} // namespace

class DefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void unitsDoNotDecideWhetherAModelLearns() {
        Random random(13, 0);
        const auto factor = [&] { return std::pow(10.0, random.uniform(-3, 3)); };
        for (int trial = 0; trial < 12; ++trial) {
            const Recipe recipe{static_cast<DatasetId>(trial % 6), 50 + 5 * trial, 0.1,
                                static_cast<Seed>(trial)};
            const Vec2 offset = (trial % 3) * factor() * Vec2{random.normal(), random.normal()};
            const std::vector<Point> points = transformed(generate(recipe), {factor(), factor()}, offset);
            for (const Setup& setup : everyModelAndKernel()) {
                COMPARE_NEAR(accuracyOf(setup, points, calibrate(points, ScaleMode::Auto)),
                             accuracyOf(setup, points, calibrate(points, ScaleMode::Standard)), 0.03);
            }
        }
    }

    void everyModelLearnsSeparateBlobsInAnyUnits_data() {
        QTest::addColumn<double>("factorX");
        QTest::addColumn<double>("factorY");
        QTest::addColumn<double>("offset");
        QTest::newRow("offset") << 0.3 << 0.3 << 12.0;
        QTest::newRow("small") << 0.06 << 0.06 << 0.0;
        QTest::newRow("unequal spreads") << 0.1 << 7.0 << 0.0;
    }

    void everyModelLearnsSeparateBlobsInAnyUnits() {
        QFETCH(double, factorX);
        QFETCH(double, factorY);
        QFETCH(double, offset);
        const std::vector<Point> points =
            transformed(generate({DatasetId::Blobs, 60, 0.05}), {factorX, factorY}, {offset, offset});
        for (const Setup& setup : everyModelAndKernel()) {
            QCOMPARE(accuracyOf(setup, points, calibrate(points, ScaleMode::Auto)), 1.0);
        }
    }

    void theSigmoidKernelLearnsEveryBuiltInSet() {
        const Setup sigmoid{"svm", {{"kernel", std::string("sigmoid")}}};
        for (int index = 0; index <= static_cast<int>(DatasetId::Iris); ++index) {
            const auto dataset = static_cast<DatasetId>(index);
            const std::vector<Point> points = generate({dataset});
            const Units units = isMeasured(dataset) ? Units::Measured : Units::Plain;
            const double accuracy = accuracyOf(sigmoid, points, calibrate(points, ScaleMode::Auto, units));
            // The melons keep their own numbers, on which scikit-learn gets 12 of 17 with the same γ and c.
            QVERIFY2(
                accuracy >= (dataset == DatasetId::Watermelon ? 12.0 / 17 : 0.85),
                qPrintable(QString("%1: %2").arg(QString::fromUtf8(datasetNames.at(index))).arg(accuracy)));
        }
    }

    void plainNumbersAndExercisesAreKept() {
        QVERIFY(!calibrate(generate({DatasetId::Moons}), ScaleMode::Auto, Units::Plain).standardised);
        QVERIFY(!calibrate(generate({DatasetId::Watermelon}), ScaleMode::Auto).standardised);
        QVERIFY(calibrate(generate({DatasetId::Iris}), ScaleMode::Auto).standardised);
    }

    void aUsualEditKeepsTheCalibration() {
        std::vector<Point> points = generate({DatasetId::Moons, 30});
        const Calibration old = calibrate(points, ScaleMode::Auto, Units::Plain);
        points[3].position = {4, -4};
        QCOMPARE(recalibrate(old, positionsOf(points), {}, {}, ScaleMode::Auto), old);

        const std::vector<Point> gate{{{10, 10}, 0}, {{11, 10}, 0}, {{10, 11}, 0}, {{11, 11}, 1}};
        QCOMPARE(recalibrate({}, positionsOf(gate), {}, {}, ScaleMode::Auto), Calibration{});
    }

    void pointsFarFromTheCalibrationRenewIt() {
        // Variances 10,000 and 400 about (0, 30), so their mean is 5,200.
        const std::vector<Point> far{{{-100, 10}, 0}, {{-100, 50}, 0}, {{100, 10}, 1}, {{100, 50}, 1}};
        const Calibration scaled = recalibrate({}, positionsOf(far), {}, {}, ScaleMode::Auto);
        QVERIFY(scaled.standardised);
        COMPARE_NEAR(scaled.scaling.mean[1], 30, 1e-12);
        COMPARE_NEAR(scaled.scaling.deviation[0], std::sqrt(5200), 1e-9);
        QCOMPARE(scaled.scaling.deviation[1], scaled.scaling.deviation[0]);
        COMPARE_NEAR(scaled.gamma, 1, 1e-12);
        QCOMPARE(recalibrate(scaled, positionsOf(far), {}, {}, ScaleMode::Auto), scaled);

        const Calibration raw = recalibrate({}, positionsOf(far), {}, {}, ScaleMode::None);
        QVERIFY(!raw.standardised);
        COMPARE_NEAR(raw.gamma, 1.0 / 5200, 1e-15);

        const std::vector<Point> aside = transformed(generate({DatasetId::Moons, 30}), {1, 1}, {10, 10});
        QVERIFY(recalibrate({}, positionsOf(aside), {}, {}, ScaleMode::Auto).standardised);
        QCOMPARE(recalibrate({}, positionsOf(aside), {}, {}, ScaleMode::None), Calibration{});
    }

    void noBoundaryIsDrawnWhereGaussiansUnderflow() {
        const std::vector<Point> points{{{-60, 0}, 0}, {{60, 0}, 1}};
        const Grid grid{{-100.2, 50.1}, {0.5, -0.5}, 400, 200};
        const std::vector<std::uint32_t> palette(2 * std::size_t{shadesPerClass});
        std::vector<std::uint32_t> pixels(std::size_t{400} * 200);
        const auto curvesAt = [&](double gamma) {
            SvmLearner svm(makeProblem(points), {.gamma = gamma});
            svm.advance(10);
            return paintRegions(*svm.model()->restrictedTo({}), svm.rule(), 1, grid, {}, palette, pixels)
                .boundary.size();
        };
        QCOMPARE(curvesAt(1), 0U);
        QCOMPARE(curvesAt(1e-3), 1U);
    }

    void aFreeSupportVectorHasNoSlack() {
        SvmLearner svm(makeProblem(generate({DatasetId::Moons, 200, 0.3})), {});
        svm.advance(1'000'000);
        const std::shared_ptr<const Predictor> model = svm.model();
        const Machine& machine = static_cast<const SvmModel&>(*model).machines().front();
        int justInside = 0;
        for (const int s : machine.supportVectors()) {
            if (machine.kktCase(s) == KktCase::Free) {
                justInside += machine.functionalMargin(s) < 1 ? 1 : 0;
                QCOMPARE(machine.slack(s), 0.0);
            }
        }
        QVERIFY(justInside > 0);
    }
};

HALFPLANE_TEST(DefaultsTest);

} // namespace halfplane

#include "defaults_test.moc"
