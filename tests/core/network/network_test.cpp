#include "core/data/datasets.h"
#include "core/network/unit_field.h"
#include "core/simd/targets.h"
#include "tests/core/network/networks.h"
#include "tests/support/test.h"

#include <numeric>

using namespace halfplane;
using namespace halfplane::networks;
using namespace std::string_literals;

Q_DECLARE_METATYPE(OptionValues)

namespace {

std::unique_ptr<Learner> learnerOf(const std::vector<Point>& points, const OptionValues& options,
                                   Seed seed = 1) {
    return networkKind().create(makeProblem(points), options, seed);
}

Model trained(const std::vector<Point>& points, const OptionValues& options, Step steps = toTheEnd) {
    const auto learner = learnerOf(points, options);
    learner->advance(steps);
    return modelOf(*learner);
}

std::vector<Point> striped(int classes) {
    std::vector<Point> points = generate({DatasetId::Overlap, 45});
    for (int index = 0; index < 45; ++index) {
        points[index].label = index % classes;
    }
    return points;
}

std::string refusedKey(const std::vector<Point>& points, const OptionValues& options) {
    try {
        learnerOf(points, options);
    } catch (const InvalidOption& refusal) {
        return refusal.key();
    }
    return {};
}

void addOptionRows() {
    QTest::addColumn<OptionValues>("options");
    QTest::addColumn<int>("classes");
    const std::vector<std::string> features(extraFeatureNames.begin(), extraFeatureNames.end());
    const std::map<std::string, OptionValues> rows{
        {"book", {}},
        {"accumulated", {{"mode", "accumulated"s}}},
        {"deep", {{"hidden", List{9, 3, 11, 2}}}},
        {"tanh", {{"activation", "tanh"s}, {"hidden", List{5, 4}}, {"order", "cyclic"s}}},
        {"relu", {{"activation", "relu"s}, {"hidden", List{10, 6}}}},
        {"linear", {{"activation", "linear"s}, {"hidden", List{1}}}},
        {"batches", {{"batch", 7.0}, {"momentum", 0.8}, {"penalty", "l1"s}, {"lambda", 0.99}}},
        {"momentum", {{"momentum", 0.5}, {"hidden", List{3, 3}}}},
        {"l1", {{"penalty", "l1"s}, {"lambda", 0.999}}},
        {"l2", {{"penalty", "l2"s}, {"lambda", 0.99}, {"init-range", 2.0}}},
        {"cross-entropy", {{"loss", "cross-entropy"s}}},
        {"features", {{"features", features}}},
        {"no hidden layer", {{"hidden", List{0}}, {"momentum", 0.5}, {"features", features}}},
        {"logistic",
         {{"hidden", List{0}},
          {"loss", "cross-entropy"s},
          {"mode", "accumulated"s},
          {"activation", "tanh"s}}},
        {"squares", {{"features", std::vector{"x1^2"s, "sin-x2"s}}, {"early-stopping", true}}},
    };
    for (const auto& [name, options] : rows) {
        for (const int classes : {2, 3, 8}) {
            QTest::addRow("%s, %d classes", name.c_str(), classes) << options << classes;
        }
    }
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void makesTheWorkedStep() {
        const auto learner = learnerOf({{{0.697, 0.460}, 1}, {{0.666, 0.091}, 0}},
                                       {{"hidden", List{2}},
                                        {"order", "cyclic"s},
                                        {"weights", List{0.1, -0.2, 0.3, 0.4, 0.1, -0.1, 0.5, -0.6, 0.2}}});
        const NetworkRecord record = stepOf(*learner);
        COMPARE_NEAR(record.pass(0).layers[2][0].value, 0.435806, 1e-6);
        COMPARE_NEAR(record.pass(0).layers[1][0].sum, 0.2077, 1e-12);
        COMPARE_NEAR(record.errorBefore, 0.159158, 1e-6);
        COMPARE_NEAR(record.errorAfter, 0.143778, 1e-6);
        const List expected{0.106026,  -0.207214, 0.303977,  0.395239, 0.091355,
                            -0.089650, 0.536547,  -0.562816, 0.130638};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            COMPARE_NEAR(modelOf(*learner)->network.weights[index], expected[index], 1e-6);
        }
    }

    void activationsMatchTheStandardLibrary() {
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            const LayeredNetwork sigmoid{{{2, 1, 1}}, {}, {1, 0, 0, 1, 0}};
            LayeredNetwork tanh = sigmoid;
            tanh.architecture.hidden = Activation::Tanh;
            const std::array unit{Probe{Probe::Quantity::Value, 1, 0}};
            for (const double x : {-1e15, -600.0, -30.0, -1.04, -0.346, 0.0, 1e-9, 0.347, 5.0, 40.0, 1e15}) {
                const double expected = 1 / (1 + std::exp(-x));
                COMPARE_NEAR(sigmoid.at(Matrix{{x, 0}}, unit)[0], expected, 1e-13 * expected + 1e-299);
                COMPARE_NEAR(tanh.at(Matrix{{x, 0}}, unit)[0], std::tanh(x), 2e-15);
            }
        }
    }

    void equalWeightsStayEqual() {
        const std::vector<Point> points{{{0, 0}, 0}, {{0, 1}, 1}, {{1, 0}, 1}, {{1, 1}, 0}};
        OptionValues options{{"hidden", List{2}}, {"order", "cyclic"s}, {"epochs", 10000.0}};
        options["weights"] = List{0.5, 0.5, 0.5, 0.5, 0, 0, 0.5, 0.5, 0};
        const Model stuck = trained(points, options);
        QVERIFY(stuck->unitsAreEqual());
        QCOMPARE(stuck->ending, NetworkEnding::EpochsUsed);
        QCOMPARE(accuracy(*stuck, makeProblem(points)->training), 0.75);
        COMPARE_NEAR(stuck->errors[0], 0.08391, 1e-5);

        options["weights"] = List{0.5, -0.4, -0.3, 0.6, 0.1, 0.2, 0.4, 0.7, 0.1};
        const Model solved = trained(points, options);
        QVERIFY(!solved->unitsAreEqual());
        QCOMPARE(accuracy(*solved, makeProblem(points)->training), 1.0);
        COMPARE_NEAR(solved->errors[0], 0.000142, 1e-6);
    }

    void boundaryIsAtOneHalf() {
        // ŷ = f(2 f(x₁) − 1), which is ½ on the line x₁ = 0.
        const Model model = trained(striped(2), {{"hidden", List{1}}, {"weights", List{1, 0, 0, 2, 1}}}, 0);
        QCOMPARE(learnerOf(striped(2), {})->rule().level, 0.5);
        QCOMPARE(classesOf(*model, {{-1e-9, 3}, {1e-9, 3}}), (std::vector{0, 1}));
        QCOMPARE(unitLine(model->network, {}, 0)->normal, (Vec2{1, 0}));
    }

    void hiddenDeltaSumsOverOutputs() {
        // b = ½ and both outputs are ½, so targets of 0.9 and −0.3 give g = (0.1, −0.2).
        const LayeredNetwork network{{{2, 1, 2}}, {}, {0, 0, 0, 1, 2, 0.5, 1}};
        const Pass pass = network.pass({std::make_shared<Matrix>(Matrix{{1, 1}}), {{0.9, -0.3}}, {1}}, 0);
        COMPARE_NEAR(pass.layers[2][0].delta, 0.1, 1e-15);
        COMPARE_NEAR(pass.layers[2][1].delta, -0.2, 1e-15);
        COMPARE_NEAR(pass.layers[1][0].delta, -0.075, 1e-15);
    }

    void standardisingCuresSaturation() {
        Random random(5);
        std::vector<Point> points(100);
        for (Point& point : points) {
            point.position = {random.uniform(30, 100), random.uniform(30, 100)};
            point.label = (point.position.x - 20) * (point.position.y - 20) > 1600 ? 1 : 0;
        }
        const Model raw = trained(points, {});
        QVERIFY(accuracy(*raw, makeProblem(points)->training) < 0.75);
        QVERIFY(raw->flatShare() > 0.9);

        const auto problem = makeProblem(points, calibrate(points, ScaleMode::Auto));
        const auto learner = networkKind().create(problem, {}, 1);
        learner->advance(toTheEnd);
        QVERIFY(accuracy(*modelOf(*learner), problem->training) >= 0.98);
    }

    void overflowEndsAsDiverged_data() {
        QTest::addColumn<OptionValues>("options");
        for (const std::string& activation : {"relu"s, "linear"s}) {
            for (const std::string& loss : {"squared"s, "cross-entropy"s}) {
                for (const std::string& mode : {"standard"s, "accumulated"s}) {
                    QTest::addRow("%s %s %s", activation.c_str(), loss.c_str(), mode.c_str()) << OptionValues{
                        {"activation", activation}, {"loss", loss}, {"mode", mode}, {"eta", 1e4}};
                }
            }
        }
    }
    void overflowEndsAsDiverged() {
        QFETCH(OptionValues, options);
        const std::vector<Point> points = generate({});
        const auto running = learnerOf(points, options);
        const auto stepping = running->clone();
        running->advance(toTheEnd);
        QCOMPARE(running->status(), Status::Diverged);
        while (stepping->status() == Status::Running) {
            QVERIFY(std::isfinite(stepOf(*stepping).errorAfter));
        }
        QCOMPARE(stepping->steps(), running->steps());
        QCOMPARE(modelOf(*stepping)->network.weights, modelOf(*running)->network.weights);
        QVERIFY(std::isfinite(running->measure()[0]));
    }

    void gradientsMatchFiniteDifferences_data() { addOptionRows(); }
    void gradientsMatchFiniteDifferences() {
        QFETCH(OptionValues, options);
        QFETCH(int, classes);
        const auto learner = learnerOf(striped(classes), options);
        learner->advance(3);
        const NetworkRecord earlier = stepOf(*learner);
        const NetworkRecord record = stepOf(*learner);
        const UpdateRule rule = record.task->options.rule();
        const Pass pass = record.pass(record.batch[0]);
        for (const Parameter parameter : record.before.parameters()) {
            const int index = record.before.indexOf(parameter);
            const double measured =
                finiteDifference(record.before, record.task->patterns, record.batch, parameter).derivative;
            COMPARE_NEAR(record.gradient[index], measured, 1e-8);

            const double w = record.before[parameter];
            const double penaltySlope = rule.penalty == Penalty::L1 ? std::copysign(1.0, w) : 2 * w;
            const double change = -rule.eta * (rule.lambda * measured + (1 - rule.lambda) * penaltySlope) +
                                  rule.momentum * (w - earlier.before[parameter]);
            COMPARE_NEAR(record.after[parameter] - w, change, 1e-7);
            COMPARE_NEAR(record.after[parameter] - w, record.change(parameter).total, 1e-14);

            const List shares = record.shares(parameter);
            COMPARE_NEAR(std::reduce(shares.begin(), shares.end()) / static_cast<double>(shares.size()),
                         measured, 1e-8);
            const ChainRule chain = chainRule(record.before, pass, parameter);
            double byValue = chain.paths.empty() ? chain.errorByValue : 0;
            for (const ChainRule::Path& path : chain.paths) {
                byValue += path.errorByValue * path.slope * path.weight;
            }
            COMPARE_NEAR(byValue * chain.slope * chain.input, shares[0], 1e-14);
            COMPARE_NEAR(chain.derivative, shares[0], 1e-14);
        }
    }

    void steppingEqualsRunning_data() { addOptionRows(); }
    void steppingEqualsRunning() {
        QFETCH(OptionValues, options);
        QFETCH(int, classes);
        const auto stepping = learnerOf(striped(classes), options);
        const auto running = stepping->clone();
        running->advance(37);
        const auto resumed = running->clone();
        running->advance(113);
        for (int step = 0; step < 150; ++step) {
            stepping->recordedStep();
        }
        resumed->advance(113);
        QCOMPARE(running->steps(), 150);
        QVERIFY(modelOf(*stepping)->network.weights == modelOf(*running)->network.weights);
        QVERIFY(modelOf(*resumed)->network.weights == modelOf(*running)->network.weights);
    }

    void everyTargetAgreesWithScalarCode_data() { addOptionRows(); }
    void everyTargetAgreesWithScalarCode() {
        QFETCH(OptionValues, options);
        QFETCH(int, classes);
        const auto weightsOn = [&](const std::string& target) {
            const simd::ForcedTarget forced(target);
            return trained(striped(classes), options, 200)->network.weights;
        };
        const List expected = weightsOn(simd::availableTargets().back());
        for (const std::string& target : simd::availableTargets()) {
            const List weights = weightsOn(target);
            for (std::size_t index = 0; index < weights.size(); ++index) {
                COMPARE_NEAR(weights[index], expected[index], 1e-10);
            }
        }
    }

    void gridEqualsPoints_data() { addOptionRows(); }
    void gridEqualsPoints() {
        QFETCH(OptionValues, options);
        QFETCH(int, classes);
        const LayeredNetwork network = trained(striped(classes), options, 100)->network;
        for (const double pixel : {1e-9, 0.07, 1.5, 40.0, 1e14}) {
            const Grid grid{{0.3 - 31.3 * pixel, 20.7 * pixel}, {pixel, -13 * pixel}, 67, 4};
            std::vector<Vec2> positions;
            for (int index = 0; index < 2 * grid.width; ++index) {
                const int row = 1 + index / grid.width;
                positions.push_back({grid.xAt(index % grid.width), grid.yAt(row)});
            }
            for (const std::string& target : simd::availableTargets()) {
                const simd::ForcedTarget forced(target);
                for (int layer = 0; layer <= network.outputLayer(); ++layer) {
                    const int unit = network.units(layer) - 1;
                    const List expected =
                        network.at(positions, network.probes(Probe::Quantity::Value, layer, unit, 1));
                    const double size =
                        std::max({1.0, std::ranges::max(expected), -std::ranges::min(expected)});
                    std::vector<float> values(positions.size());
                    unitsOnSlice(network, {}, layer, unit, 1)->onGrid(grid)->fill(1, 2, values);
                    for (std::size_t index = 0; index < values.size(); ++index) {
                        COMPARE_NEAR(values[index], expected[index], (pixel < 1 ? 1e-5 : 2e-3) * size);
                    }
                }
            }
        }
    }

    void defaultsLearnTheBuiltInSets() {
        for (const DatasetId dataset : {DatasetId::Moons, DatasetId::Circles, DatasetId::Xor,
                                        DatasetId::Spiral, DatasetId::Watermelon, DatasetId::Iris}) {
            for (const std::string& mode : {"standard"s, "accumulated"s}) {
                for (Seed seed = 1; seed <= 4; ++seed) {
                    const std::vector<Point> points = generate({dataset, 200, 0.1, seed});
                    const auto problem = makeProblem(points, calibrate(points, ScaleMode::Auto));
                    const auto learner = networkKind().create(problem, {{"mode", mode}}, seed);
                    learner->advance(toTheEnd);
                    QCOMPARE(learner->status(), Status::StepLimit);
                    const double least = dataset == DatasetId::Iris ? 0.94 : 0.95;
                    COMPARE_NEAR(accuracy(*modelOf(*learner), problem->training), 1, 1 - least);
                }
            }
        }
    }

    void bothModesStartAlike() {
        QVERIFY(trained(striped(2), {}, 0)->network.weights ==
                trained(striped(2), {{"mode", "accumulated"s}}, 0)->network.weights);
    }

    void eachEpochVisitsEveryPointOnce() {
        const auto learner = learnerOf(striped(2), {{"batch", 20.0}});
        QCOMPARE(learner->stepsPerEpoch(), 3);
        std::array<std::vector<int>, 2> orders;
        for (int step = 0; step < 6; ++step) {
            const NetworkRecord record = stepOf(*learner);
            std::ranges::copy(record.batch, std::back_inserter(orders[record.epoch - 1]));
        }
        QVERIFY(orders[0] != orders[1]);
        QVERIFY(std::ranges::is_permutation(orders[0], firstRows(45)));
        QVERIFY(std::ranges::is_permutation(orders[1], firstRows(45)));
    }

    void earlyStoppingKeepsTheBestWeights() {
        std::vector<Point> points = generate({DatasetId::Overlap, 60});
        const auto learner = learnerOf(points, {{"early-stopping", true}});
        double lowest = learner->measure()[1];
        while (learner->status() == Status::Running) {
            learner->advance(learner->stepsPerEpoch());
            lowest = std::min(lowest, learner->measure()[1]);
        }
        const Model model = modelOf(*learner);
        QCOMPARE(learner->status(), Status::Converged);
        QCOMPARE(model->ending, NetworkEnding::StoppedEarly);
        QCOMPARE(model->task->validation.size(), 12);
        QCOMPARE(model->errors[1], lowest);
        QCOMPARE(learner->steps(), (*model->restoredEpoch + 200) * 48);

        points.push_back({{9, 9}, 0, true});
        QVERIFY(trained(points, {{"early-stopping", true}})->network.weights == model->network.weights);
    }

    void stopsAtTheTargetError() {
        const Model model = trained(generate({}), {{"target-error", 0.01}});
        QCOMPARE(model->ending, NetworkEnding::TargetReached);
        QVERIFY(model->errors[0] < 0.01 && model->errors[0] > 0.005);
        QVERIFY(std::isnan(model->errors[1]));
    }

    void refusesImpossibleOptions() {
        QCOMPARE(refusedKey(striped(2), {{"weights", List{1, 2}}}), "weights"s);
        QCOMPARE(refusedKey(striped(2), {{"hidden", List{65}}}), "hidden"s);
        QCOMPARE(refusedKey(striped(2), {{"hidden", List{8, 0}}}), "hidden"s);
        QCOMPARE(refusedKey(striped(2), {{"eta", 0.0}}), "eta"s);
        QCOMPARE(refusedKey({{{0, 0}, 0}, {{1, 1}, 1}}, {{"early-stopping", true}}), "early-stopping"s);
    }
};

HALFPLANE_TEST(NetworkTest);
#include "network_test.moc"
