#include "core/data/datasets.h"
#include "core/perceptron/perceptron.h"
#include "core/simd/targets.h"
#include "tests/support/test.h"

using namespace halfplane;

namespace {

using Order = PerceptronOptions::Order;
using OnLine = PerceptronOptions::OnLine;
using Start = PerceptronOptions::Start;

const std::vector<Point> liHang{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
const std::vector<Point> farCorner{{{10, 10}, 0}, {{11, 10}, 0}, {{10, 11}, 0}, {{11, 11}, 1}};
const std::vector<Point> exclusiveOr{{{-1, -1}, 0}, {{-1, 1}, 1}, {{1, -1}, 1}, {{1, 1}, 0}};
const PerceptronOptions liHangsRule{.order = Order::Cyclic, .onLine = OnLine::Mistake};

Perceptron started(const std::vector<Point>& points, const PerceptronOptions& options = {}, Seed seed = 1) {
    return {makeProblem(points), options, seed};
}

Perceptron finished(const std::vector<Point>& points, const PerceptronOptions& options = {}, Seed seed = 1) {
    Perceptron learner = started(points, options, seed);
    learner.advance(std::numeric_limits<Step>::max());
    return learner;
}

std::shared_ptr<const PerceptronModel> modelOf(const Learner& learner) {
    return std::dynamic_pointer_cast<const PerceptronModel>(learner.model());
}

PerceptronStep stepOnce(Learner& learner) {
    return std::any_cast<PerceptronStep>(learner.recordedStep());
}

/// Clusters on a circle, each of which a line parts from the rest.
std::vector<Point> ringOfClusters(int classCount) {
    Random random(5);
    std::vector<Point> points(20 * classCount);
    for (int i = 0; i < std::ssize(points); ++i) {
        const double angle = 2 * std::numbers::pi * (i % classCount) / classCount + random.uniform(0, 0.3);
        points[i] = {{std::cos(angle), std::sin(angle)}, i % classCount};
    }
    return points;
}

PerceptronOptions variedOptions(int variant) {
    return {.eta = variant % 3 == 0 ? 1 : 0.3,
            .order = static_cast<Order>(variant % 2),
            .onLine = static_cast<OnLine>(variant / 2 % 2),
            .start = static_cast<Start>(variant / 4 % 2),
            .features = ExtraFeatures(variant % 5 < 3 ? 0 : variant * 7 + 3)};
}

} // namespace

class PerceptronTest : public QObject {
    Q_OBJECT

private slots:
    void reproducesLiHangsTable() {
        std::vector<std::pair<int, Augmented>> table{{0, {3, 3, 1}},  {2, {2, 2, 0}},  {2, {1, 1, -1}},
                                                     {2, {0, 0, -2}}, {0, {3, 3, -1}}, {2, {2, 2, -2}},
                                                     {2, {1, 1, -3}}};
        for (const OnLine onLine : {OnLine::Mistake, OnLine::Positive}) {
            Perceptron learner = started(liHang, {.order = Order::Cyclic, .onLine = onLine});
            for (const auto& [point, weights] : table) {
                QCOMPARE(learner.status(), Status::Running);
                const PerceptronStep step = stepOnce(learner);
                QCOMPARE(step.point, point);
                QCOMPARE(step.after, weights);
            }
            QCOMPARE(learner.status(), Status::Converged);
            table[0] = {2, {-1, -1, -1}}; // With sgn(0) = 1 the first two points swap.
            table[1].first = 0;
        }
    }

    void recordsEveryNumberOfAnUpdate() {
        Perceptron learner = started(liHang, {.eta = 0.5, .weights = {3, 4, -2}});
        QCOMPARE(learner.measure(), (Measures{5, 1}));
        const PerceptronStep step = stepOnce(learner);
        QCOMPARE(step.mistakesBefore.points, std::vector{2});
        QCOMPARE(step.input, (Augmented{1, 1, 1}));
        QCOMPARE(step.reading.target, 0);
        QCOMPARE(step.reading.prediction, 1);
        QCOMPARE(step.reading.value, 5.0);
        QCOMPARE(step.reading.share, 5.0);
        QCOMPARE(step.reading.distance.value(), 1.0);
        COMPARE_NEAR(std::hypot(step.reading.foot.at(0) - 0.4, step.reading.foot.at(1) - 0.2), 0, 1e-15);
        QCOMPARE(step.change, (Augmented{-0.5, -0.5, -0.5}));
        QCOMPARE(step.after, (Augmented{2.5, 3.5, -2.5}));
        QCOMPARE(step.readingAfter.value, 3.5);
        QCOMPARE(modelOf(learner)->partWay(0.5)->weights()[0], (Augmented{2.75, 3.75, -2.25}));
    }

    void zeroWeightsHaveNoLossAndNoLineYetGoOn() {
        Perceptron learner = started(liHang, liHangsRule);
        QCOMPARE(learner.measure(), (Measures{0, 3}));
        QCOMPARE(learner.status(), Status::Running);
        QVERIFY(!modelOf(learner)->read(0, std::array{3.0, 3.0}, 1).distance);
        learner.advance(4);
        QVERIFY(!modelOf(learner)->read(0, std::array{3.0, 3.0}, 1).distance);
        QCOMPARE(modelOf(learner)->machines()[0].trail,
                 (std::vector<Augmented>{{1, 1, -1}, {2, 2, 0}, {3, 3, 1}, {0, 0, 0}}));
    }

    void aLongRunIsNoProof() {
        const Perceptron learner = finished(farCorner, liHangsRule);
        QCOMPARE(learner.status(), Status::Converged);
        QCOMPARE(learner.steps(), 3630);
        QCOMPARE(modelOf(learner)->weights()[0], (Augmented{2, 13, -164}));
        QCOMPARE(finished(farCorner, {.maxSteps = 100}).status(), Status::StepLimit);
    }

    void overlapIsKnownAtOnceButPlaysToTheCap() {
        for (const auto& points :
             {exclusiveOr, generate({DatasetId::Watermelon}), {{{1, 1}, 0}, {{1, 1}, 1}}}) {
            Perceptron learner = started(points);
            const auto model = modelOf(learner);
            QCOMPARE(model->set().separability(0).verdict, Verdict::NotSeparable);
            QVERIFY(!model->set().hulls(0).overlap.empty());
            QVERIFY(!model->updateBound(0));
            QCOMPARE(learner.status(), Status::Running);
            learner.advance(1000000);
            QCOMPARE(learner.status(), Status::NotSeparable);
            QCOMPARE(learner.steps(), 1000);
        }
    }

    void extraFeaturesSolveXorAndRings() {
        QCOMPARE(finished(exclusiveOr, {.features = 0b00100}).status(), Status::Converged);
        QCOMPARE(finished(generate({DatasetId::Circles, 200, 0.05}), {.features = 0b00011}).status(),
                 Status::Converged);
    }

    void rowOrderDoesNotChooseThePositiveClass() {
        for (const std::vector<Point>& points :
             {std::vector<Point>{{{0, 0}, 0}, {{2, 2}, 1}}, std::vector<Point>{{{2, 2}, 1}, {{0, 0}, 0}}}) {
            QVERIFY(modelOf(finished(points))->read(0, std::array{2.0, 2.0}, 1).value >= 0);
        }
    }

    void staysWithinNovikoffsBound() {
        COMPARE_NEAR(modelOf(started(liHang))->updateBound(0).value().updates, 117, 1e-9);
        for (int variant = 0; variant < 48; ++variant) {
            const Perceptron learner =
                finished(ringOfClusters(2 + variant % 7), variedOptions(variant), variant);
            QCOMPARE(learner.status(), Status::Converged);
            const auto model = modelOf(learner);
            for (int m = 0; m < model->set().machineCount(); ++m) {
                QVERIFY(static_cast<double>(model->machines()[m].updates) <=
                        model->updateBound(m).value().updates);
            }
            const Samples samples = makeProblem(ringOfClusters(2 + variant % 7))->training;
            QCOMPARE(learner.rule().classify(model->evaluate(samples.inputs)), samples.classes);
        }
    }

    void randomOrderPicksEvenlyFromM() {
        // With 3 mistakes in 96 points, both the draws and the list get their turn.
        std::vector<Point> points(96, {{1, 0}, 1});
        points[0].label = points[40].label = points[95].label = 0;
        const auto problem = makeProblem(points);
        std::map<int, int> picks;
        for (Seed seed = 0; seed < 3000; ++seed) {
            Perceptron learner(problem, {}, seed);
            ++picks[stepOnce(learner).point];
        }
        for (const int point : {0, 40, 95}) {
            COMPARE_NEAR(picks[point], 1000, 100); // Four standard deviations.
        }
    }

    void stepsGoRoundTheUnfinishedMachines() {
        Perceptron learner = started(generate({DatasetId::Iris}), {.maxSteps = 200000});
        for (int step = 0; step < 6; ++step) {
            QCOMPARE(stepOnce(learner).machine, step % 3);
        }
        learner.advance(199000);
        QCOMPARE(modelOf(learner)->machines()[0].status, Status::Converged); // Setosa lies apart.
        const int machine = stepOnce(learner).machine;
        QCOMPARE(stepOnce(learner).machine, 3 - machine);
        learner.advance(1000);
        QCOMPARE(learner.status(), Status::NotSeparable);
    }

    void aRandomStartCrossesTheData() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const std::vector<double> values = started(farCorner, {.start = Start::Random}, seed)
                                                   .model()
                                                   ->evaluate(makeProblem(farCorner)->training.inputs);
            QVERIFY(std::ranges::min(values) < 0 && std::ranges::max(values) > 0);
        }
    }

    void aRandomStartLeavesSomethingToLearn() {
        for (Seed seed = 0; seed < 20; ++seed) {
            QCOMPARE(started(liHang, {.start = Start::Random}, seed).status(), Status::Running);
        }
    }

    void heldOutPointsNeverReachTraining() {
        std::vector<Point> points = liHang;
        points.push_back({{5, 5}, 0, true});
        QCOMPARE(modelOf(finished(points, liHangsRule))->weights()[0], (Augmented{1, 1, -3}));
    }

    void steppingRunningAndResumingAgreeOnEveryTarget() {
        for (int variant = 0; variant < 16; ++variant) {
            const auto points = generate({variant % 3 == 0 ? DatasetId::Iris : DatasetId::Moons, 203});
            Perceptron stepped = started(points, variedOptions(variant));
            for (int step = 0; step < 300 && stepped.status() == Status::Running; ++step) {
                QVERIFY(stepOnce(stepped).reading.mistake());
            }
            for (const std::string& target : simd::availableTargets()) {
                const simd::ForcedTarget forced(target);
                Perceptron run = started(points, variedOptions(variant));
                run.advance(111);
                const std::unique_ptr<Learner> resumed = run.clone();
                run.advance(5);
                resumed->advance(189);
                QVERIFY(modelOf(*resumed)->weights() == modelOf(stepped)->weights());
                QVERIFY(resumed->measure() == stepped.measure());
                QCOMPARE(resumed->measureCost(), stepped.measureCost());
            }
        }
    }

    void gridAgreesWithSinglePoints() {
        const auto model =
            modelOf(finished(generate({DatasetId::Iris}), {.features = 0b11111, .maxSteps = 50}));
        const Grid grid{{4, 5}, {0.2, -0.5}, 19, 6};
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            std::vector<float> values(3 * 4 * 19);
            model->restrictedTo({})->onGrid(grid)->fill(2, 4, values);
            for (int index = 0; index < std::ssize(values); ++index) {
                const int row = 2 + index / 19 % 4;
                const Vec2 position{grid.xAt(index % 19), grid.yAt(row)};
                const double expected = model->evaluate(Matrix{{position.x, position.y}})[index / (4 * 19)];
                COMPARE_NEAR(values[index], expected, 1e-6 * (1 + std::abs(expected)));
            }
        }
    }

    void namesTheOptionThatIsWrong() {
        for (const auto& [key, value] :
             OptionValues{{"eta", 0.0}, {"weights", std::vector{1.0, 2.0}}, {"max-steps", 0.0}}) {
            std::string named;
            try {
                perceptronKind().create(makeProblem(liHang), {{key, value}}, 1);
            } catch (const InvalidOption& error) {
                named = error.key();
            }
            QCOMPARE(named, key);
        }
        QVERIFY_THROWS_EXCEPTION(InvalidOption, started(liHang, {.eta = 1.5}));
    }

    void completesOptionsForAnyProblem() {
        const auto cap = [](const std::vector<Point>& points) {
            return std::get<double>(perceptronKind().complete({}, *makeProblem(points)).at("max-steps"));
        };
        QCOMPARE(cap({}), 1e7);
        QCOMPARE(cap({{{1, 1}, 3}}), 1e7);
        QCOMPARE(cap(exclusiveOr), 1000.0);
    }
};

HALFPLANE_TEST(PerceptronTest);
#include "perceptron_test.moc"
