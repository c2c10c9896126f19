#include "core/data/datasets.h"
#include "core/data/encoder.h"
#include "core/field/rescaled.h"
#include "core/perceptron/perceptron.h"
#include "core/simd/targets.h"
#include "tests/support/test.h"

#include <algorithm>

namespace halfplane {
namespace {

using Numbers = std::vector<double>;
using Order = PerceptronOptions::Order;
using Start = PerceptronOptions::Start;

Matrix normalRows(int rows, int columns, Seed seed = 1) {
    Random random(seed, columns);
    Matrix inputs(rows, columns);
    for (int i = 0; i < rows; ++i) {
        std::ranges::generate(inputs.row(i), [&] { return random.normal(); });
    }
    return inputs;
}

/// Class c lies `apart` further along input c, or along the last if there are too few.
std::shared_ptr<const Problem> clouds(int points, int inputCount, int classCount, double apart) {
    Matrix inputs = normalRows(points, inputCount);
    std::vector<int> labels(points);
    for (int i = 0; i < points; ++i) {
        labels[i] = i % classCount;
        inputs(i, std::min(labels[i], inputCount - 1)) += (labels[i] == 0 ? -apart : apart);
    }
    return makeProblem(inputs, labels);
}

std::shared_ptr<const PerceptronModel> modelOf(const Learner& learner) {
    return std::dynamic_pointer_cast<const PerceptronModel>(learner.model());
}

/// Along two inputs, and turned to follow none.
std::vector<Slice> slicesOf(int inputCount) {
    const Matrix drawn = normalRows(1, inputCount, 7);
    const Slice straight = Slice::along(inputCount - 1, inputCount > 1 ? 0 : Slice::noInput, drawn.row(0));
    if (inputCount == 1) {
        return {straight};
    }
    Slice turned = straight;
    turned.across.front() = turned.up.back() = 0.6;
    turned.across.back() = 0.8;
    turned.up.front() = -0.8;
    return {straight, turned.through(drawn.row(0))};
}

/// The largest difference, relative to their size, of a field's pixels and values from a function of x.
template <class Function>
double largestError(const Field& field, const Slice& slice, Function expectedAt) {
    const Grid grid{{-2, 1.5}, {0.3, -0.4}, 13, 6};
    std::vector<float> pixels(static_cast<std::size_t>(field.outputCount()) * 4 * 13);
    field.onGrid(grid)->fill(2, 4, pixels);
    double largest = 0;
    for (int index = 0; index < std::ssize(pixels); ++index) {
        const int row = 2 + index / 13 % 4;
        const std::vector<Vec2> place{{grid.xAt(index % 13), grid.yAt(row)}};
        const int output = index / (4 * 13);
        const double expected = expectedAt(slice.at(place))[output];
        const double error =
            std::abs(pixels[index] - expected) + std::abs(field.evaluate(place)[output] - expected);
        largest = std::isnan(error) ? 1 : std::max(largest, error / (1 + std::abs(expected)));
    }
    return largest;
}

LabelledRows rowsOf(const Problem& problem) {
    const std::span<const double> values = problem.training.inputs.values();
    return {problem.inputCount(),
            {values.begin(), values.end()},
            {problem.training.classes.begin(), problem.training.classes.end()}};
}

} // namespace

class PerceptronInputsTest : public QObject {
    Q_OBJECT

private slots:
    void learnsSetosaAsScikitLearnDoes() {
        const BuiltInSet irises = builtInSet({DatasetId::Iris});
        std::vector<int> setosa(150, 0);
        std::fill_n(setosa.begin(), 50, 1);
        Perceptron learner(makeProblem(irises.table.values, setosa),
                           {.order = Order::Cyclic, .onLine = PerceptronOptions::OnLine::Mistake}, 1);
        learner.advance(100);
        QCOMPARE(learner.status(), Status::Converged);
        const Numbers expected{1.3, 4.1, -5.2, -2.2, 1};
        for (int k = 0; k < 5; ++k) {
            COMPARE_NEAR(modelOf(learner)->weights()[0][k], expected[k], 1e-12);
        }
    }

    void recordsAnUpdateInSpace() {
        Perceptron learner(makeProblem(Matrix{{1, 2, 3}, {9, 9, 9}}, std::vector{0, 1}),
                           {.eta = 0.5, .weights = {2, 1, 2, -1}}, 1);
        const auto step = std::any_cast<PerceptronStep>(learner.recordedStep());
        QCOMPARE(step.reading.distance.value(), 3.0);
        QCOMPARE(step.reading.foot, (Numbers{-1, 1, 1}));
        QCOMPARE(step.change, (Numbers{-0.5, -1, -1.5, -0.5}));
        QCOMPARE(step.after, (Numbers{1.5, 0, 0.5, -1.5}));
        QVERIFY(modelOf(learner)->set().hulls(0).positive.empty());
    }

    void convergesWithinNovikoffsBound() {
        for (const auto& [inputCount, classCount] :
             {std::pair{1, 2}, {3, 3}, {13, 10}, {100, 10}, {maxInputs, 2}}) {
            const auto problem = clouds(60, inputCount, classCount, 12);
            Perceptron learner(problem, {.start = Start::Random}, 1);
            learner.advance(1'000'000);
            QCOMPARE(learner.status(), Status::Converged);
            const auto model = modelOf(learner);
            QCOMPARE(learner.rule().classify(model->evaluate(problem->training.inputs)),
                     problem->training.classes);
            for (int m = 0; m < model->outputCount(); ++m) {
                QVERIFY(static_cast<double>(model->machines()[m].updates) <=
                        model->updateBound(m).value().updates);
            }
        }
    }

    void runningEqualsSteppingOnEveryTarget() {
        for (const int inputCount : {1, 3, 8, 33}) {
            const auto problem = clouds(203, inputCount, 3, 0.5);
            for (const Order order : {Order::Random, Order::Cyclic}) {
                const Perceptron start(problem, {.eta = 0.3, .order = order}, 1);
                Perceptron stepped = start;
                for (int step = 0; step < 200; ++step) {
                    QVERIFY(std::any_cast<PerceptronStep>(stepped.recordedStep()).reading.mistake());
                }
                for (const std::string& target : simd::availableTargets()) {
                    const simd::ForcedTarget forced(target);
                    Perceptron run = start;
                    run.advance(200);
                    QVERIFY(modelOf(run)->weights() == modelOf(stepped)->weights());
                    QVERIFY(run.measure() == stepped.measure());
                }
            }
        }
    }

    void aSlicesPixelsAreTheWholeModelsOutputs() {
        for (const int inputCount : {1, 2, 3, 13, 100}) {
            for (const int features : {0, inputCount == 2 ? 0b10101 : 0}) {
                Perceptron learner(clouds(30, inputCount, 3, 1), {.features = features}, 1);
                learner.advance(20);
                const auto model = learner.model();
                for (const Slice& slice : slicesOf(inputCount)) {
                    const auto whole = [&](const Matrix& x) { return model->evaluate(x); };
                    COMPARE_NEAR(largestError(*model->restrictedTo(slice), slice, whole), 0, 1e-6);
                }
            }
        }
    }

    void aGhostKeepsItsPlaceUnderAnotherScaling() {
        for (const int inputCount : {1, 2, 5}) {
            Perceptron learner(clouds(30, inputCount, 3, 1), {.features = inputCount == 2 ? 0b00111 : 0}, 1);
            learner.advance(20);
            const auto model = learner.model();
            const Scaling then = calibrate(normalRows(3, inputCount, 2), {}, {}, ScaleMode::Standard).scaling;
            const Scaling now = calibrate(normalRows(3, inputCount, 3), {}, {}, ScaleMode::Standard).scaling;
            const auto whole = [&](const Matrix& x) {
                Matrix own;
                own.appendRow(then.toModel(now.toData(x.row(0))));
                return model->evaluate(own);
            };
            for (const Slice& slice : slicesOf(inputCount)) {
                COMPARE_NEAR(largestError(*rescaled(*model, then, now, slice), slice, whole), 0, 1e-6);
            }
        }
    }

    void verdictsFollowCoversTheorem() {
        // Random labels are almost surely separable well under 2d points, and not well over.
        for (const int inputCount : {20, 100}) {
            QCOMPARE(testSeparability(rowsOf(*clouds(inputCount, inputCount, 2, 0))).verdict,
                     Verdict::Separable);
            LabelledRows crowded = rowsOf(*clouds(4 * inputCount, inputCount, 2, 0));
            for (int i = 0; i < crowded.size(); ++i) {
                crowded.values[i * inputCount + 1] = 7; // A constant input changes nothing.
            }
            const Separability result = testSeparability(crowded);
            QCOMPARE(result.verdict, Verdict::NotSeparable);
            QCOMPARE(result.commonPoint.at(1), 7.0);
        }
    }

    void codedCategoriesGetAVerdict() {
        // By linear programming in SciPy, all attributes part the melons, and texture and navel alone do not.
        const BuiltInSet melons = builtInSet({DatasetId::Watermelon3});
        const auto verdict = [&](const std::vector<int>& columns) {
            const Matrix inputs = Encoder(melons.table.schema, columns).encode(melons.table.values);
            return testSeparability(rowsOf(*makeProblem(inputs, melons.labels))).verdict;
        };
        QCOMPARE(verdict(melons.inputs), Verdict::Separable);
        QCOMPARE(verdict({3, 4}), Verdict::NotSeparable);
    }

    void withoutTheEffortThereIsNoVerdict() {
        const auto problem = clouds(400, 100, 2, 0);
        QCOMPARE(testSeparability(rowsOf(*problem), {}, 1e-3).verdict, Verdict::Undecided);
        QCOMPARE(testSeparability(rowsOf(*problem), [] { return true; }).verdict, Verdict::Undecided);
        int asked = 0;
        QVERIFY(!perceptronKind().create(problem, {}, 1, [&] { return ++asked == 3; }));
    }

    void theCapFallsAsInputsRise() {
        for (const auto& [inputCount, cap] :
             {std::pair{4, 10'000.0}, {100, 500'000.0}, {maxInputs, 50'000.0}}) {
            const auto problem = clouds(50, inputCount, 10, 0);
            QCOMPARE(std::get<double>(perceptronKind().complete({}, *problem).at("max-steps")), cap);
            QCOMPARE(static_cast<double>(modelOf(Perceptron(problem, {}, 1))->options().maxSteps.value()),
                     cap);
        }
    }

    void extraFeaturesNeedTwoInputs() {
        for (const int inputCount : {1, 3}) {
            QVERIFY_THROWS_EXCEPTION(InvalidOption,
                                     Perceptron(clouds(4, inputCount, 2, 1), {.features = 1}, 1));
        }
    }
};

HALFPLANE_TEST(PerceptronInputsTest);

} // namespace halfplane

#include "perceptron_inputs_test.moc"
