#include "core/network/unit_field.h"
#include "core/simd/targets.h"
#include "tests/core/network/networks.h"
#include "tests/support/test.h"

using namespace halfplane;
using namespace halfplane::networks;
using namespace std::string_literals;

Q_DECLARE_METATYPE(OptionValues)

namespace {

List normals(Random& random, int count) {
    List values(count);
    std::ranges::generate(values, [&] { return random.normal(); });
    return values;
}

/// A cloud for each class, whose centres are `apart` noise widths from the origin. Class 0 is the largest,
/// and every fourth point is held out.
std::shared_ptr<const Problem> clouds(int points, int inputs, int classes, double apart = 3) {
    Random random(inputs, classes);
    std::vector<List> centres(classes);
    std::ranges::generate(centres, [&] { return normals(random, inputs); });
    Matrix rows;
    std::vector<int> labels;
    std::vector<bool> heldOut;
    for (int point = 0; point < points; ++point) {
        labels.push_back(point % 3 == 0 ? 0 : point / 4 % classes);
        heldOut.push_back(point % 4 == 3);
        List x = normals(random, inputs);
        for (int i = 0; i < inputs; ++i) {
            x[i] += apart / std::sqrt(inputs) * centres[labels.back()][i];
        }
        rows.appendRow(x);
    }
    return makeProblem(rows, labels, heldOut);
}

std::unique_ptr<Learner> fetchedLearner() {
    QFETCH(int, inputs);
    QFETCH(int, classes);
    QFETCH(OptionValues, options);
    return networkKind().create(clouds(60, inputs, classes), options, inputs);
}

void addNetworkRows() {
    QTest::addColumn<int>("inputs");
    QTest::addColumn<int>("classes");
    QTest::addColumn<OptionValues>("options");
    const OptionValues::value_type balanced{"class-weight", "balanced"s};
    const std::map<std::string, OptionValues> rows{
        {"book", {}},
        {"weighted", {balanced, {"hidden", List{61}}}},
        {"accumulated", {balanced, {"mode", "accumulated"s}, {"hidden", List{19}}}},
        {"deep", {{"activation", "tanh"s}, {"hidden", List{3, 9}}, {"momentum", 0.5}}},
        {"batches", {balanced, {"batch", 7.0}, {"loss", "cross-entropy"s}, {"penalty", "l2"s}}},
    };
    for (const auto& [name, options] : rows) {
        for (const auto& [inputs, classes] :
             {std::pair{1, 2}, {2, 10}, {3, 3}, {7, 2}, {8, 10}, {15, 2}, {100, 10}}) {
            QTest::addRow("%s, %d inputs", name.c_str(), inputs) << inputs << classes << options;
        }
    }
}

/// The outputs by (5.3), with nothing but the standard library.
List plainOutputs(const LayeredNetwork& network, std::span<const double> inputs) {
    List values(inputs.begin(), inputs.end());
    for (int layer = 1; layer <= network.outputLayer(); ++layer) {
        List next;
        for (int to = 0; to < network.units(layer); ++to) {
            double net = -network[{layer, Parameter::threshold, to}];
            for (int from = 0; from < std::ssize(values); ++from) {
                net += network[{layer, from, to}] * values[from];
            }
            const bool tanh = network.architecture.activation(layer) == Activation::Tanh;
            next.push_back(tanh ? std::tanh(net) : 1 / (1 + std::exp(-net)));
        }
        values = next;
    }
    return values;
}

/// At no right angle to any axis.
Slice slanted(int inputs) {
    Random random(7);
    Slice slice{List(inputs), normals(random, inputs), inputs > 1 ? normals(random, inputs) : List{0}};
    const auto normalise = [](List& v) {
        const double size = std::sqrt(dot(v, v));
        std::ranges::transform(v, v.begin(), [&](double x) { return size > 0 ? x / size : 0; });
    };
    normalise(slice.across);
    const double shared = dot(slice.across, slice.up);
    for (int i = 0; i < inputs; ++i) {
        slice.up[i] -= shared * slice.across[i];
    }
    normalise(slice.up);
    return slice.through(normals(random, inputs));
}

void compareUnitsOn(const Slice& slice, const LayeredNetwork& network) {
    const Grid grid{{-3, 2}, {0.09, -1.3}, 67, 3};
    std::vector<Vec2> places;
    for (int row = 0; row < grid.height; ++row) {
        for (int column = 0; column < grid.width; ++column) {
            places.push_back({grid.xAt(column), grid.yAt(row)});
        }
    }
    for (int layer = 0; layer <= network.outputLayer(); ++layer) {
        const int first = network.units(layer) / 2;
        const int count = network.units(layer) - first;
        const List whole =
            network.at(slice.at(places), network.probes(Probe::Quantity::Value, layer, first, count));
        const auto field = unitsOnSlice(network, slice, layer, first, count);
        const List exact = field->evaluate(places);
        std::vector<float> pixels(whole.size());
        field->onGrid(grid)->fill(0, grid.height, pixels);
        for (std::size_t index = 0; index < whole.size(); ++index) {
            COMPARE_NEAR(exact[index], whole[index], 1e-12);
            COMPARE_NEAR(pixels[index % count * places.size() + index / count], whole[index], 1e-5);
        }
    }
}

double defaultOf(const std::string& key, const Problem& problem, const OptionValues& given = {}) {
    return std::get<double>(networkKind().complete(given, problem).at(key));
}

/// Its points are all at the origin.
std::shared_ptr<const Problem> ofSize(int points, int inputs) {
    std::vector<int> labels(points);
    labels[0] = 1;
    return makeProblem(Matrix(points, inputs), labels);
}

} // namespace

class ManyInputsTest : public QObject {
    Q_OBJECT

private slots:
    void outputsFollowTheFormula_data() { addNetworkRows(); }
    void outputsFollowTheFormula() {
        const Model model = modelOf(*fetchedLearner());
        const Matrix& inputs = *model->task->patterns.inputs;
        List expected;
        for (int row = 0; row < inputs.rows(); ++row) {
            std::ranges::copy(plainOutputs(model->network, inputs.row(row)), std::back_inserter(expected));
        }
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            const List outputs = model->evaluate(inputs);
            QCOMPARE(outputs.size(), expected.size());
            for (std::size_t index = 0; index < outputs.size(); ++index) {
                COMPARE_NEAR(outputs[index], expected[index], 1e-13);
            }
        }
    }

    void gradientsMatchFiniteDifferences_data() { addNetworkRows(); }
    void gradientsMatchFiniteDifferences() {
        const auto learner = fetchedLearner();
        learner->advance(3);
        const NetworkRecord record = stepOf(*learner);
        for (const Parameter parameter : record.before.parameters()) {
            COMPARE_NEAR(
                record.gradient[record.before.indexOf(parameter)],
                finiteDifference(record.before, record.task->patterns, record.batch, parameter).derivative,
                1e-8);
        }
    }

    void recordHoldsTheUpdatesNumbers_data() { addNetworkRows(); }
    void recordHoldsTheUpdatesNumbers() {
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            const auto learner = fetchedLearner();
            learner->advance(3);
            const NetworkRecord record = stepOf(*learner);
            QVERIFY(record.after.weights == modelOf(*learner)->network.weights);
            std::vector<Pass> passes;
            double error = 0;
            for (const int point : record.batch) {
                error += passes.emplace_back(record.pass(point)).error;
            }
            const auto count = static_cast<double>(passes.size());
            COMPARE_NEAR(error / count, record.errorBefore, 1e-14);
            for (const Parameter parameter : record.before.parameters()) {
                double descent = 0;
                for (const Pass& pass : passes) {
                    descent += pass.layers[parameter.layer][parameter.to].delta * pass.input(parameter);
                }
                COMPARE_NEAR(-record.gradient[record.before.indexOf(parameter)], descent / count, 1e-14);
                // Standard BP sums an output's terms in another order, so its last bits may differ.
                COMPARE_NEAR(record.before[parameter] + record.change(parameter).total,
                             record.after[parameter], passes.size() > 1 ? 0 : 1e-14);
            }
        }
    }

    void steppingEqualsRunning_data() { addNetworkRows(); }
    void steppingEqualsRunning() {
        const auto stepping = fetchedLearner();
        const auto running = stepping->clone();
        running->advance(37);
        const auto resumed = running->clone();
        running->advance(63);
        for (int step = 0; step < 100; ++step) {
            stepping->recordedStep();
        }
        resumed->advance(63);
        QCOMPARE(running->steps(), 100);
        QVERIFY(modelOf(*stepping)->network.weights == modelOf(*running)->network.weights);
        QVERIFY(modelOf(*resumed)->network.weights == modelOf(*running)->network.weights);
    }

    void sliceEqualsTheWholeModel_data() { addNetworkRows(); }
    void sliceEqualsTheWholeModel() {
        const auto learner = fetchedLearner();
        learner->advance(50);
        const Model model = modelOf(*learner);
        const int inputs = model->inputCount();
        const auto held = model->task->patterns.inputs->row(5);
        for (const Slice& slice :
             {slanted(inputs), Slice::along(inputs - 1, inputs > 1 ? 0 : Slice::noInput, held)}) {
            compareUnitsOn(slice, model->network);

            const std::vector<Vec2> place{{0.3, -1.2}};
            const List outputs = learner->model()->restrictedTo(slice)->evaluate(place);
            const List expected = plainOutputs(model->network, slice.at(place[0]));
            QCOMPARE(outputs.size(), expected.size());
            COMPARE_NEAR(outputs.back(), expected.back(), 1e-13);

            const UnitLine line = unitLine(model->network, slice, 1).value();
            const std::vector<Vec2> onLine{-line.offset / dot(line.normal, line.normal) * line.normal};
            COMPARE_NEAR(
                model->network.at(slice.at(onLine), std::array{Probe{Probe::Quantity::Net, 1, 1}})[0], 0,
                1e-12);
        }
    }

    void extraFeaturesFollowATurnedPlane() {
        const OptionValues options{{"features", std::vector{"x1^2"s, "x1x2"s, "sin-x2"s}}};
        const Model model = modelOf(*networkKind().create(clouds(60, 2, 3), options, 1));
        compareUnitsOn(slanted(2), model->network);
        QVERIFY(!unitLine(model->network, slanted(2), 0));
        QVERIFY_THROWS_EXCEPTION(InvalidOption, networkKind().create(clouds(60, 3, 3), options, 1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, model->restrictedTo(slanted(3)));
    }

    void classWeightMultipliesTheError() {
        // Zero weights give b = ŷ = ½, so E_k = ⅛ c and g = ±⅛ c, with c = 4 / (2 · 1) or 4 / (2 · 3).
        const auto learner = networkKind().create(
            makeProblem(Matrix{{1}, {2}, {3}, {4}}, std::array{1, 0, 0, 0}),
            {{"class-weight", "balanced"s}, {"init-range", 0.0}, {"order", "cyclic"s}, {"eta", 1.0}}, 1);
        COMPARE_NEAR(modelOf(*learner)->errorOf(std::array{9.0}, 0), 1.0 / 12, 1e-16);
        const NetworkRecord record = stepOf(*learner);
        QCOMPARE(record.pass(0).classWeight, 2.0);
        QCOMPARE(record.pass(0).layers[2][0].error, 0.125);
        QCOMPARE(record.errorBefore, 0.25);
        QCOMPARE((record.after[{2, Parameter::threshold, 0}]), -0.25);
        COMPARE_NEAR(record.pass(1).layers[2][0].delta, -1.0 / 12, 1e-16);
    }

    void balancedWeightsEqualRepeatedPoints() {
        const auto weightsAfter = [](const Matrix& inputs, const std::vector<int>& labels,
                                     const char* weight) {
            const auto learner =
                networkKind().create(makeProblem(inputs, labels),
                                     {{"mode", "accumulated"s}, {"class-weight", std::string(weight)}}, 1);
            learner->advance(50);
            return modelOf(*learner)->network.weights;
        };
        const Matrix inputs{{1, 0, 2}, {0, 1, -1}, {-1, 2, 0}, {1, 1, 1}};
        const List weighted = weightsAfter(inputs, {0, 0, 0, 1}, "balanced");
        const List repeated =
            weightsAfter(inputs.picked(std::array{0, 1, 2, 3, 3, 3}), {0, 0, 0, 1, 1, 1}, "none");
        for (std::size_t index = 0; index < weighted.size(); ++index) {
            COMPARE_NEAR(weighted[index], repeated[index], 1e-12);
        }
    }

    void defaultStepsAndRangesLearn() {
        for (const auto& [inputs, hidden] : {std::pair{13, 8.0}, {64, 32.0}, {maxInputs, 64.0}}) {
            const auto problem = clouds(400, inputs, maxClasses, 12);
            for (const auto& [mode, epochs] : {std::pair{"standard"s, 50.0}, {"accumulated"s, 400.0}}) {
                const auto learner = networkKind().create(
                    problem, {{"mode", mode}, {"hidden", List{hidden}}, {"epochs", epochs}}, 1);
                learner->advance(toTheEnd);
                COMPARE_NEAR(accuracy(*modelOf(*learner), problem->heldOut), 1, 0.1);
            }
        }
    }

    void defaultEpochsFollowTheJob() {
        const OptionValues wide{{"hidden", List{64, 64}}};
        QCOMPARE(defaultOf("epochs", *ofSize(10'000, 2), wide), 2000.0);
        QCOMPARE(defaultOf("epochs", *ofSize(17, 19)), 2000.0);
        QCOMPARE(defaultOf("epochs", *ofSize(17, 19), {{"mode", "accumulated"s}}), 20000.0);
        QCOMPARE(defaultOf("epochs", *makeProblem(std::vector<Point>())), 2000.0);
        QVERIFY(defaultOf("epochs", *ofSize(maxPoints, 2)) <= 500);
        const auto large = ofSize(2000, maxInputs);
        QVERIFY(defaultOf("epochs", *large, wide) <= 100);
        QVERIFY(defaultOf("epochs", *large, wide) < defaultOf("epochs", *large));
        QCOMPARE(defaultOf("epochs", *large, {{"epochs", 7777.0}}), 7777.0);
    }

    void evaluatingCanGiveUp() {
        const Model model = modelOf(*networkKind().create(clouds(60, 9, 2), {}, 1));
        int asked = 0;
        QVERIFY(!model->evaluateUnless(Matrix(20'000, 9), [&] { return ++asked > 1; }));
        QCOMPARE(model->evaluate(Matrix(20'000, 9)), List(20'000, model->evaluate(Matrix(1, 9))[0]));
    }
};

HALFPLANE_TEST(ManyInputsTest);
#include "many_inputs_test.moc"
