#include "core/data/datasets.h"
#include "core/field/rescaled.h"
#include "core/training/catalog.h"
#include "core/training/run.h"
#include "tests/support/test.h"

#include <algorithm>

namespace halfplane {
namespace {

const std::vector<Vec2> probes{{0.3, -0.2}, {-1.1, 0.7}, {4.5, 1.5}};
constexpr Step end = std::numeric_limits<Step>::max();

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsStepping_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<OptionValues>("options");
        const Recipe overlap{DatasetId::Overlap, 300};
        const Recipe iris{DatasetId::Iris};
        QTest::newRow("perceptron") << "perceptron" << overlap << OptionValues{{"max-steps", 3000.0}};
        QTest::newRow("perceptron, three classes") << "perceptron" << iris << OptionValues{};
        QTest::newRow("standard") << "bp" << overlap << OptionValues{{"epochs", 10.0}, {"momentum", 0.5}};
        QTest::newRow("accumulated") << "bp" << iris
                                     << OptionValues{{"mode", std::string("accumulated")},
                                                     {"epochs", 1500.0}};
        QTest::newRow("svm with shrinking") << "svm" << overlap << OptionValues{{"C", 100.0}};
        QTest::newRow("svm, three classes") << "svm" << iris << OptionValues{};
    }

    void seekingEqualsStepping() {
        QFETCH(QString, kind);
        QFETCH(Recipe, recipe);
        QFETCH(OptionValues, options);
        const auto problem = makeProblem(generate(recipe));
        const auto create = [&] { return findLearnerKind(kind.toStdString())->create(problem, options, 5); };

        const std::unique_ptr<Learner> stepped = create();
        std::vector<std::vector<double>> outputs{stepped->model()->evaluate(probes)};
        while (stepped->status() == Status::Running) {
            stepped->recordedStep();
            outputs.push_back(stepped->model()->evaluate(probes));
        }

        Run run(problem, create());
        Random random(11);
        for (int jump = 0; jump < 40; ++jump) {
            const int step = random.below(static_cast<int>(outputs.size()) * std::min(jump + 1, 10) / 10);
            while (!run.seek(step, Clock::now())) { // interrupted as often as can be
            }
            const Moment moment = run.moment();
            QCOMPARE(moment.step, step);
            QVERIFY(moment.model->evaluate(probes) == outputs[step]);
            QVERIFY(step == 0 ? !moment.before : moment.before->evaluate(probes) == outputs[step - 1]);
        }
        QVERIFY(run.seek(end));
        QCOMPARE(run.moment().step, stepped->steps());
        QCOMPARE(run.moment().status, stepped->status());
        QVERIFY(run.moment().model->evaluate(probes) == outputs.back());
    }

    void aLongRunStaysWithinItsMemory() {
        const auto problem = makeProblem(generate({DatasetId::Moons}));
        const auto create = [&] { return findLearnerKind("bp")->create(problem, {{"epochs", 10'000.0}}, 1); };
        const std::size_t limit = 8 * create()->stateBytes();
        Run run(problem, create(), {limit});
        run.explore();
        QCOMPARE(run.history().furthest, 2'000'000);
        QVERIFY(run.checkpointBytes() <= limit);
        QVERIFY(run.history().samples.size() < 2000);

        const std::unique_ptr<Learner> straight = create();
        straight->advance(1'234'567);
        run.seek(1'234'567);
        QVERIFY(run.moment().model->evaluate(probes) == straight->model()->evaluate(probes));
    }

    void lookingDoesNotMoveTheSamples() {
        const auto problem = makeProblem(generate({DatasetId::Overlap, 400}));
        Run quiet(problem, findLearnerKind("svm")->create(problem, {}, 1));
        Run watched(problem, findLearnerKind("svm")->create(problem, {}, 1));
        quiet.explore();
        for (Step step = 0; !watched.history().complete(); step += 37) {
            watched.seek(step);
            watched.moment();
        }
        const auto same = [](const Sample& a, const Sample& b) {
            return a.step == b.step && a.measures == b.measures;
        };
        QVERIFY(std::ranges::equal(quiet.history().samples, watched.history().samples, same));
        QCOMPARE(quiet.history().samples.back().step, quiet.history().furthest);
    }

    void aSampleHasTheRangeOfTheStepsSinceTheLast() {
        const auto problem = makeProblem(generate({DatasetId::Overlap, 400}));
        const auto create = [&] {
            return findLearnerKind("perceptron")->create(problem, {{"max-steps", 20'000.0}}, 1);
        };
        Run run(problem, create(), {.measureRanges = true});
        while (!run.history().complete()) {
            run.explore(Clock::now()); // interrupted as often as can be
        }
        const std::unique_ptr<Learner> stepped = create();
        int spikesBetweenSamples = 0;
        for (const Sample& sample : std::span(run.history().samples).subspan(1)) {
            std::vector<double> losses;
            while (stepped->steps() < sample.step) {
                stepped->advance(1);
                losses.push_back(stepped->measure()[0]);
            }
            QCOMPARE(sample.measures[0], losses.back());
            QVERIFY(sample.range || sample.step > 5000);
            if (sample.range) {
                QCOMPARE(sample.range->lowest[0], std::ranges::min(losses));
                QCOMPARE(sample.range->highest[0], std::ranges::max(losses));
                spikesBetweenSamples += sample.range->highest[0] > sample.measures[0];
            }
        }
        QVERIFY(spikesBetweenSamples > 100);
        QVERIFY(!run.history().samples.back().range); // too dear by now, and so not claimed
    }

    void aRescaledModelDecidesAlikeInTheDataUnits() {
        const std::vector<Point> points = generate({DatasetId::Iris});
        const Calibration standard = calibrate(points, ScaleMode::Standard);
        const std::unique_ptr<Learner> learner =
            findLearnerKind("svm")->create(makeProblem(points, standard), {}, 1);
        learner->advance(end);
        const auto raw = rescaled(*learner->model(), standard.scaling, {}, {});
        QCOMPARE(learner->rule().classify(raw->evaluate(std::vector<Vec2>{{1.4, 0.2}, {4.2, 1.3}, {6, 2.2}})),
                 (std::vector{0, 1, 2}));

        std::vector<float> onGrid(std::size_t{3} * 2 * 2);
        raw->onGrid({{1, 2}, {3, -1}, 2, 2})->fill(0, 2, onGrid);
        COMPARE_NEAR(onGrid[3], raw->evaluate(std::vector<Vec2>{{4, 1}}).front(), 1e-5);
    }
};

HALFPLANE_TEST(RunTest);

} // namespace halfplane

#include "run_test.moc"
