// Fits, networks without a hidden layer, and the optimisers.
#include "core/data/datasets.h"
#include "core/data/fit_score.h"
#include "core/simd/targets.h"
#include "tests/core/network/networks.h"
#include "tests/support/test.h"

using namespace halfplane;
using namespace halfplane::networks;
using namespace std::string_literals;

Q_DECLARE_METATYPE(OptionValues)

namespace {

using SharedProblem = std::shared_ptr<const Problem>;

std::unique_ptr<Learner> learnerOf(const SharedProblem& problem, const OptionValues& options) {
    return networkKind().create(problem, options, 1);
}

Model trained(const SharedProblem& problem, const OptionValues& options, Step steps = toTheEnd) {
    const auto learner = learnerOf(problem, options);
    learner->advance(steps);
    return modelOf(*learner);
}

/// 21 points of a smooth function of several inputs.
SharedProblem wave(int inputCount) {
    Random random(7);
    Matrix inputs(21, inputCount);
    List values(inputs.rows());
    for (int row = 0; row < inputs.rows(); ++row) {
        for (int i = 0; i < inputCount; ++i) {
            inputs(row, i) = random.uniform(-1, 1);
            values[row] += std::sin(2 * inputs(row, i) + i);
        }
    }
    return makeFitProblem(inputs, values);
}

/// For the line ŷ = w x − θ.
SharedProblem twoPoints() {
    return makeFitProblem(Matrix{{2}, {-1}}, List{3, 0});
}

void addRuleRows() {
    QTest::addColumn<OptionValues>("options");
    QTest::addColumn<int>("inputs");
    const std::map<std::string, OptionValues> shapes{
        {"usual", {}},
        {"accumulated", {{"mode", "accumulated"s}, {"momentum", 0.5}}},
        {"line", {{"hidden", List{0}}, {"penalty", "l2"s}, {"lambda", 0.9}}},
        {"line in batches", {{"hidden", List{0}}, {"batch", 4.0}, {"penalty", "l1"s}, {"lambda", 0.9}}},
        {"deep", {{"hidden", List{9, 3}}, {"activation", "tanh"s}, {"early-stopping", true}}},
    };
    for (auto [name, options] : shapes) {
        for (const std::string& optimiser : {"plain"s, "adaptive"s, "adam"s}) {
            options["optimiser"] = optimiser;
            for (const int inputs : {1, 11}) {
                QTest::addRow("%s, %s, %d inputs", name.c_str(), optimiser.c_str(), inputs)
                    << options << inputs;
            }
        }
    }
}

} // namespace

class DescentTest : public QObject {
    Q_OBJECT

private slots:
    void linearOutputMakesTheWorkedStep() {
        // b = f(0) = ½, ŷ = 2 · ½ − ¼ = ¾, g = 3 − ¾ = 2.25, e = ¼ · 2 · 2.25 = 1.125.
        const auto learner = learnerOf(
            twoPoints(),
            {{"hidden", List{1}}, {"order", "cyclic"s}, {"eta", 0.1}, {"weights", List{0.5, 1, 2, 0.25}}});
        const auto before = modelOf(*learner);
        COMPARE_NEAR(before->fitErrorOf(List{2}, 3), 2.53125, 1e-14);
        const NetworkRecord record = stepOf(*learner);
        COMPARE_NEAR(record.pass(0).layers[2][0].delta, 2.25, 1e-14);
        const List expected{0.725, 0.8875, 2.1125, 0.025};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            COMPARE_NEAR(record.after.weights[index], expected[index], 1e-14);
        }
    }

    void logisticRegressionOnTheMelons() {
        const SharedProblem melons = makeProblem(generate({DatasetId::Watermelon}));
        for (const auto& [mode, optimiser, tolerance] : {std::tuple{"accumulated"s, "plain"s, 1e-3},
                                                         {"accumulated"s, "adaptive"s, 1e-3},
                                                         {"accumulated"s, "adam"s, 0.02},
                                                         {"standard"s, "plain"s, 0.1}}) {
            const Model model = trained(
                melons,
                {{"hidden", List{0}}, {"loss", "cross-entropy"s}, {"mode", mode}, {"optimiser", optimiser}});
            COMPARE_NEAR(model->network.weights[0], 3.158, tolerance);
            COMPARE_NEAR(model->network.weights[1], 12.521, tolerance);
            COMPARE_NEAR(model->network.weights[2], 4.429, tolerance); // θ = −b
            QCOMPARE(accuracy(*model, melons->training), 12.0 / 17);
        }
    }

    void noHiddenLayerFindsTheLeastSquaresLine() {
        // The slope is Σ (x − 1)(y − 4/3) / Σ (x − 1)² = 3/2, and the line meets x = 0 at −1/6.
        const Model model = trained(makeFitProblem(Matrix{{0}, {1}, {2}}, List{0, 1, 3}),
                                    {{"hidden", List{0}}, {"mode", "accumulated"s}});
        COMPARE_NEAR(model->network.weights[0], 1.5, 1e-9);
        COMPARE_NEAR(model->network.weights[1], 1.0 / 6, 1e-9);
    }

    void adamMakesTheWorkedSteps() {
        // Step 1, at (2, 3) from w = θ = 0: G = (−6, 3), and m̂ / √ŝ is its sign.
        // Step 2, at (−1, 0): ŷ = −0.1 + 0.1 = 0, so G = 0. For w, m = −0.54 and s = 0.035964, so
        // m̂ = −0.54 / 0.19, ŝ = 0.035964 / 0.001999, and Δw = 0.1 · 2.842105 / 4.241579.
        const auto learner = learnerOf(twoPoints(), {{"hidden", List{0}},
                                                     {"order", "cyclic"s},
                                                     {"optimiser", "adam"s},
                                                     {"eta", 0.1},
                                                     {"weights", List{0, 0}}});
        const NetworkRecord first = stepOf(*learner);
        COMPARE_NEAR(first.after.weights[0], 0.1, 1e-9);
        COMPARE_NEAR(first.after.weights[1], -0.1, 1e-9);
        const NetworkRecord second = stepOf(*learner);
        const AdamChange change = second.adamChange({1, 0, 0});
        QCOMPARE(second.update, 2);
        COMPARE_NEAR(change.mean, -0.54, 1e-9);
        COMPARE_NEAR(change.square, 0.035964, 1e-9);
        COMPARE_NEAR(change.correctedMean, -2.842105, 1e-6);
        COMPARE_NEAR(change.correctedSquare, 17.990995, 1e-6);
        COMPARE_NEAR(second.after.weights[0], 0.167006, 1e-6);
        COMPARE_NEAR(second.after.weights[1], -0.167006, 1e-6);
    }

    void adaptiveRateRisesAndIsCut() {
        // From w = θ = 0, E = 2.25 and −∂E = (3, −1.5). η = 1 leads to E = 5.625, and η = ½ to E = 0.28125.
        const auto learner = learnerOf(twoPoints(), {{"hidden", List{0}},
                                                     {"mode", "accumulated"s},
                                                     {"optimiser", "adaptive"s},
                                                     {"eta", 1.0},
                                                     {"weights", List{0, 0}}});
        const RateChange tooLong = stepOf(*learner).rateChange.value();
        QCOMPARE(tooLong.errorBefore, 2.25);
        QCOMPARE(tooLong.errorAfter, 5.625);
        QCOMPARE(modelOf(*learner)->network.weights, (List{0, 0}));
        const NetworkRecord shorter = stepOf(*learner);
        QCOMPARE(shorter.rule.eta, 0.5);
        QCOMPARE(shorter.rateChange.value().errorAfter, 0.28125);
        QCOMPARE(modelOf(*learner)->network.weights, (List{1.5, -0.75}));
        QCOMPARE(learner->measure()[1], 0.525);
    }

    void adaptiveRateMakesUpForABadStart() {
        const SharedProblem melons = makeProblem(generate({DatasetId::Watermelon}));
        OptionValues options{{"mode", "accumulated"s}, {"eta", 0.01}, {"epochs", 5000.0}};
        const double plain = trained(melons, options)->errors[0];
        options["optimiser"] = "adaptive"s;
        const Model model = trained(melons, options);
        QVERIFY(model->errors[0] < plain / 2);
        QVERIFY(model->eta > 1);
    }

    void defaultsFitASine_data() {
        QTest::addColumn<double>("xUnit");
        QTest::addColumn<double>("yUnit");
        QTest::addColumn<double>("shift");
        QTest::addRow("as it is") << 1.0 << 1.0 << 0.0;
        QTest::addRow("small, unscaled") << 0.25 << 0.2 << 2.0;
        QTest::addRow("large, unscaled") << 2.0 << 3.0 << 2.0;
        QTest::addRow("as large as stays unscaled") << 3.5 << 4.0 << 2.0;
        QTest::addRow("tiny and huge") << 1e-6 << 1e6 << 100.0;
    }
    void defaultsFitASine() {
        QFETCH(double, xUnit);
        QFETCH(double, yUnit);
        QFETCH(double, shift);
        const std::vector<Point> points = generate({DatasetId::Sine, 100});
        Matrix inputs(100, 1);
        List values(100);
        for (int row = 0; row < 100; ++row) {
            inputs(row, 0) = xUnit * (points[row].position.x + shift);
            values[row] = yUnit * (points[row].position.y + shift);
        }
        const SharedProblem problem = makeFitProblem(
            inputs, values, {}, calibrate(inputs, {}, {}, ScaleMode::Auto, Units::Plain, values));
        for (const std::string& mode : {"standard"s, "accumulated"s}) {
            for (const std::string& optimiser : {"plain"s, "adaptive"s, "adam"s}) {
                const Model model = trained(problem, {{"mode", mode}, {"optimiser", optimiser}});
                const FitScore score =
                    scoreFit(problem->training, model->evaluate(problem->training.inputs), problem->target);
                COMPARE_NEAR(score.rSquared.value(), 1, 0.05);
            }
        }
    }

    void aFitThatBlowsUpHasDiverged() {
        const Model model = trained(wave(1), {{"eta", 10.0}});
        QCOMPARE(model->ending, NetworkEnding::WeightOverflow);
        QVERIFY(std::isfinite(model->errors[0]));
    }

    void recordsMatchFiniteDifferences_data() { addRuleRows(); }
    void recordsMatchFiniteDifferences() {
        QFETCH(OptionValues, options);
        QFETCH(int, inputs);
        const auto learner = learnerOf(wave(inputs), options);
        learner->advance(30);
        const NetworkRecord record = stepOf(*learner);
        for (const Parameter parameter : record.before.parameters()) {
            const double measured =
                finiteDifference(record.before, record.task->patterns, record.batch, parameter).derivative;
            const double w = record.before[parameter];
            COMPARE_NEAR(record.gradient[record.before.indexOf(parameter)], measured, 1e-7);
            COMPARE_NEAR(record.after[parameter] - w, record.change(parameter).total, 1e-13);
            if (record.rule.adam) {
                const double penaltySlope =
                    record.rule.penalty == Penalty::L1 ? std::copysign(1.0, w) : 2 * w;
                COMPARE_NEAR(record.adamChange(parameter).gradient,
                             record.rule.lambda * measured + (1 - record.rule.lambda) * penaltySlope, 1e-7);
            }
        }
    }

    void steppingEqualsRunningOnEveryTarget_data() { addRuleRows(); }
    void steppingEqualsRunningOnEveryTarget() {
        QFETCH(OptionValues, options);
        QFETCH(int, inputs);
        const double usualError = trained(wave(inputs), options, 70)->errors[0];
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            const auto stepping = learnerOf(wave(inputs), options);
            const auto running = stepping->clone();
            running->advance(23);
            const auto resumed = running->clone();
            running->advance(47);
            resumed->advance(47);
            for (int step = 0; step < 70; ++step) {
                stepping->recordedStep();
            }
            QVERIFY(modelOf(*stepping)->network.weights == modelOf(*running)->network.weights);
            QVERIFY(modelOf(*resumed)->network.weights == modelOf(*running)->network.weights);
            COMPARE_NEAR(running->measure()[0], usualError, 1e-7);
        }
    }
};

HALFPLANE_TEST(DescentTest);
#include "descent_test.moc"
