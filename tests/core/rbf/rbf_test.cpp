#include "core/data/datasets.h"
#include "core/data/fit_score.h"
#include "core/field/field.h"
#include "core/rbf/rbf.h"
#include "core/training/confusion.h"
#include "tests/support/test.h"

namespace halfplane {
namespace {

constexpr Step end = std::numeric_limits<Step>::max();

RbfNetwork networkOf(const Learner& learner) {
    return dynamic_cast<const RbfModel&>(*learner.model()).network;
}

template <class Record>
Record stepOf(Learner& learner) {
    return std::get<Record>(std::any_cast<RbfRecord>(learner.recordedStep()));
}

/// From every column but the target, calibrated as the program does.
std::shared_ptr<const Problem> problemOf(const Recipe& recipe) {
    const BuiltInSet set = builtInSet(recipe);
    const Matrix& inputs = set.table.values;
    const Units units = isMeasured(recipe.dataset) ? Units::Measured : Units::Plain;
    if (!set.target) {
        return makeProblem(inputs, set.labels, {}, calibrate(inputs, {}, {}, ScaleMode::Auto, units));
    }
    Matrix x(inputs.rows(), 1);
    for (int row = 0; row < x.rows(); ++row) {
        x(row, 0) = inputs(row, 0);
    }
    return makeFitProblem(x, set.targets(), {}, calibrate(x, {}, {}, ScaleMode::Auto, units, set.targets()));
}

std::shared_ptr<const Problem> xorGate() {
    return makeProblem(Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, std::vector{0, 1, 1, 0});
}

} // namespace

class RbfTest : public QObject {
    Q_OBJECT

private slots:
    void exercise57() {
        const RbfOptions options{.centrePlaces = {1, 1, 0, 0}, .beta = 1, .fixedBeta = true};
        RbfLearner learner(xorGate(), options, 1);
        learner.advance(end);
        const RbfNetwork network = networkOf(learner);
        COMPARE_NEAR(network.weights(0, 0), -2.5027, 5e-5);
        COMPARE_NEAR(network.weights(0, 1), -2.5027, 5e-5);
        COMPARE_NEAR(network.biases[0], 2.8413, 5e-5);
        QCOMPARE(network.betas, (std::vector{1.0, 1.0}));
        QVERIFY(learner.measure()[0] < 1e-10);
    }

    void oneUpdateByHand() {
        RbfNetwork network{Matrix{{0.0}}, {0.5}, Matrix{{2.0}}, {0.25}};
        rbf::Pass pass;
        rbf::forward(network, std::vector{2.0}, pass); // ρ = e⁻² = 0.135335
        COMPARE_NEAR(pass.outputs[0], 0.520671, 1e-6);
        rbf::descend(network, pass, std::vector{1.0}, {0.1, 0.1}); // y − φ = 0.479329
        COMPARE_NEAR(network.weights(0, 0), 2.006487, 1e-6);
        COMPARE_NEAR(network.biases[0], 0.297933, 1e-6);
        COMPARE_NEAR(network.betas[0], 0.448104, 1e-6);
    }

    void kMeansByHand() {
        const Matrix points{{0.0}, {1.0}, {2.0}, {10.0}};
        const rbf::ClusterStep first = rbf::clusterOnce(points, Matrix{{0.0}, {2.0}, {99.0}});
        QCOMPARE(first.nearest, (std::vector{0, 0, 1, 1}));
        QCOMPARE(first.after, (Matrix{{0.5}, {6.0}, {99.0}}));
        QCOMPARE(first.errorBefore, 65.0);
        QCOMPARE(first.errorAfter, 32.5);
        const rbf::ClusterStep second = rbf::clusterOnce(points, first.after);
        QCOMPARE(second.after, (Matrix{{1.0}, {10.0}, {99.0}}));
        QVERIFY(!second.settled());
        QVERIFY(rbf::clusterOnce(points, second.after).settled());
    }

    void sampledCentresDiffer() {
        Matrix points(50, 1);
        points(17, 0) = 1;
        const Matrix centres = rbf::sampleCentres(points, 3, 1);
        QCOMPARE(centres(0, 0) + centres(1, 0), 1.0);
    }

    void changesAreTheGradient_data() {
        QTest::addColumn<Recipe>("recipe");
        QTest::newRow("two classes") << Recipe{DatasetId::Moons, 40};
        QTest::newRow("three classes, four inputs") << Recipe{DatasetId::Iris};
        QTest::newRow("a fit") << Recipe{DatasetId::Sine, 40};
    }

    void changesAreTheGradient() {
        QFETCH(const Recipe, recipe);
        const auto problem = problemOf(recipe);
        RbfLearner learner(problem, {.centres = 5, .eta = 0.1, .etaBeta = 0.02}, 1);
        learner.advance(200);
        const auto step = stepOf<rbf::DescentStep>(learner);
        const RbfNetwork after = networkOf(learner);
        const auto task = dynamic_cast<const RbfModel&>(*learner.model()).task;
        RbfNetwork network = step.before;
        const auto errorWith = [&](double& parameter, double offset) {
            const double kept = std::exchange(parameter, parameter + offset);
            const auto outputs = network.outputsAt(problem->training.inputs.picked(std::vector{step.row}));
            parameter = kept;
            return rbf::error(outputs.value(), task->targets.row(step.row));
        };
        const auto descends = [&](double& parameter, double rate, double change, double result) {
            const double slope = (errorWith(parameter, 1e-6) - errorWith(parameter, -1e-6)) / 2e-6;
            return std::abs(change + rate * slope) < 1e-9 && parameter + change == result;
        };
        for (int i = 0; i < network.unitCount(); ++i) {
            QVERIFY(descends(network.betas[i], 0.02, step.betaChanges[i], after.betas[i]));
            for (int j = 0; j < network.outputCount(); ++j) {
                QVERIFY(descends(network.weights(j, i), 0.1, step.weightChanges(j, i), after.weights(j, i)));
                QVERIFY(descends(network.biases[j], 0.1, step.biasChanges[j], after.biases[j]));
            }
        }
    }

    void runningEqualsStepping_data() { changesAreTheGradient_data(); }

    void runningEqualsStepping() {
        QFETCH(const Recipe, recipe);
        RbfLearner stepped(problemOf(recipe), {.epochs = 3}, 7);
        const std::unique_ptr<Learner> run = stepped.clone();
        QCOMPARE(stepOf<rbf::ClusterStep>(stepped).round, 1);
        while (stepped.status() == Status::Running) {
            stepped.recordedStep();
        }
        run->advance(end);
        QCOMPARE(run->steps(), stepped.steps());
        QCOMPARE(networkOf(*run), networkOf(stepped));
    }

    void slicesAgreeWithTheModel_data() { changesAreTheGradient_data(); }

    void slicesAgreeWithTheModel() {
        QFETCH(const Recipe, recipe);
        const auto problem = problemOf(recipe);
        RbfLearner learner(problem, {.epochs = 5}, 1);
        learner.advance(end);
        const auto model = learner.model();
        const int inputs = problem->inputCount();
        const Slice slice =
            Slice::along(inputs - 1, inputs > 1 ? 0 : Slice::noInput, problem->training.inputs.row(3));
        const auto field = model->restrictedTo(slice);
        const Grid grid{{-2, 2}, {0.2, -0.5}, 21, 9};
        const int outputs = model->outputCount();
        std::vector<float> pixels(static_cast<std::size_t>(outputs) * 6 * grid.width);
        field->onGrid(grid)->fill(2, 6, pixels);
        for (int pixel = 0; pixel < 6 * grid.width; ++pixel) {
            const int row = 2 + pixel / grid.width;
            const std::vector<Vec2> place{{grid.xAt(pixel % grid.width), grid.yAt(row)}};
            const std::vector<double> expected = model->evaluate(slice.at(place));
            for (int j = 0; j < outputs; ++j) {
                COMPARE_NEAR(field->evaluate(place)[j], expected[j], 1e-12);
                COMPARE_NEAR(pixels[j * 6 * grid.width + pixel], expected[j], 1e-6);
            }
        }
    }

    void betaStaysPositive() {
        RbfLearner learner(problemOf({DatasetId::Moons, 40}), {.etaBeta = 1e4, .epochs = 100}, 1);
        while (learner.status() == Status::Running) {
            learner.advance(1);
            QVERIFY(std::ranges::min(networkOf(learner).betas) > 0);
        }
    }

    void aBlownUpRunEndsWithFiniteNumbers() {
        RbfLearner learner(xorGate(), {.eta = 1000}, 1);
        learner.advance(end);
        QCOMPARE(learner.status(), Status::Diverged);
        QVERIFY(std::isfinite(learner.measure()[0]));
    }

    void impossibleCentresAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InvalidOption, RbfLearner(xorGate(), {.centres = 5}, 1));
        QVERIFY_THROWS_EXCEPTION(InvalidOption, RbfLearner(xorGate(), {.centrePlaces = {1, 2, 3}}, 1));
        QVERIFY_THROWS_EXCEPTION(InvalidOption,
                                 RbfLearner(xorGate(), {.centres = 2, .centrePlaces = {1, 2}}, 1));
    }

    void defaultsLearnEveryBuiltInSet() {
        for (int index = 0; index <= static_cast<int>(DatasetId::Iris); ++index) {
            const auto dataset = static_cast<DatasetId>(index);
            const auto problem = problemOf({dataset});
            RbfLearner learner(problem, {}, 1);
            learner.advance(end);
            const Samples& training = problem->training;
            const Confusion confusion(training.classes,
                                      learner.rule().classify(learner.model()->evaluate(training.inputs)));
            // The overlapping classes allow 87% at best.
            QVERIFY2(confusion.right() >= (dataset == DatasetId::Overlap ? 0.84 : 0.94) * confusion.total(),
                     datasetNames.at(index).data());
        }
    }

    void defaultsFitASineInAnyUnits() {
        const std::vector<Point> points = generate({DatasetId::Sine});
        for (const Units units : {Units::Plain, Units::Measured}) {
            for (const Vec2 factor : {Vec2{1, 1}, {7, 0.1}, {0.05, 5}, {1e6, 1e-6}, {1e-5, 1e8}}) {
                Matrix x(static_cast<int>(points.size()), 1);
                std::vector<double> y(points.size());
                for (int row = 0; row < x.rows(); ++row) {
                    x(row, 0) = factor.x * points[row].position.x;
                    y[row] = factor.y * (points[row].position.y + 1);
                }
                const auto problem =
                    makeFitProblem(x, y, {}, calibrate(x, {}, {}, ScaleMode::Auto, units, y));
                RbfLearner learner(problem, {}, 1);
                learner.advance(end);
                const std::vector<double> outputs = learner.model()->evaluate(problem->training.inputs);
                QVERIFY(scoreFit(problem->training, outputs, problem->target).rSquared >= 0.95);
            }
        }
    }
};

HALFPLANE_TEST(RbfTest);

} // namespace halfplane

#include "rbf_test.moc"
