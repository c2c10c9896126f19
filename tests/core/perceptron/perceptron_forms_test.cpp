#include "core/data/datasets.h"
#include "core/perceptron/perceptron.h"
#include "tests/support/test.h"

namespace halfplane {
namespace {

using Form = PerceptronOptions::Form;
using Order = PerceptronOptions::Order;
using OnLine = PerceptronOptions::OnLine;
using Start = PerceptronOptions::Start;

std::shared_ptr<const Problem> liHangsPoints() {
    return makeProblem(std::vector<Point>{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}});
}

std::shared_ptr<const PerceptronModel> modelOf(const Learner& learner) {
    return std::dynamic_pointer_cast<const PerceptronModel>(learner.model());
}

PerceptronStep stepOnce(Learner& learner) {
    return std::any_cast<PerceptronStep>(learner.recordedStep());
}

/// The cyclic pocket from zero in Li Hang's symbols, with nothing of the learner's.
Pocket plainPocket(const std::vector<Point>& points, int updates) {
    Augmented w(3);
    const auto y = [](const Point& point) { return point.label == 1 ? 1.0 : -1.0; };
    const auto wrong = [&](const Point& point) {
        return y(point) * (w[0] * point.position.x + w[1] * point.position.y + w[2]) <= 0;
    };
    Pocket best{w, static_cast<int>(points.size())};
    for (std::size_t visit = 0, done = 0; std::cmp_less(done, updates); ++visit) {
        if (const Point& point = points[visit % points.size()]; wrong(point)) {
            w = {w[0] + y(point) * point.position.x, w[1] + y(point) * point.position.y, w[2] + y(point)};
            ++done;
            if (const auto count = std::ranges::count_if(points, wrong); count < best.mistakes) {
                best = {w, static_cast<int>(count), static_cast<Step>(done)};
            }
        }
    }
    return best;
}

} // namespace

class PerceptronFormsTest : public QObject {
    Q_OBJECT

private slots:
    void reproducesLiHangsDualExample() {
        Perceptron learner(liHangsPoints(),
                           {.form = Form::Dual, .order = Order::Cyclic, .onLine = OnLine::Mistake}, 1);
        const std::vector<std::array<double, 4>> table{{1, 0, 0, 1},  {1, 0, 1, 0},  {1, 0, 2, -1},
                                                       {1, 0, 3, -2}, {2, 0, 3, -1}, {2, 0, 4, -2},
                                                       {2, 0, 5, -3}};
        PerceptronStep step;
        for (const auto& [first, second, third, b] : table) {
            step = stepOnce(learner);
            QCOMPARE(modelOf(learner)->machines()[0].alpha, (std::vector{first, second, third}));
            QCOMPARE(step.after.back(), b);
        }
        QCOMPARE(learner.status(), Status::Converged);
        QCOMPARE(modelOf(learner)->weights()[0], (Augmented{1, 1, -3}));

        // The last step reads 2 · 6 − 4 · 2 − 2 = 2 for the negative point.
        const DualStep dual = step.dual.value();
        QCOMPARE(dual.terms.size(), 2U);
        QCOMPARE(dual.terms[0].value, 12.0);
        QCOMPARE(dual.terms[1].value, -8.0);
        QCOMPARE(dual.alphaBefore, 4.0);
        QCOMPARE(dual.alphaAfter, 5.0);
        QCOMPARE(step.reading.functionalMargin(), -2.0);
        COMPARE_NEAR(step.reading.geometricMargin().value(), -2 / std::sqrt(8.0), 1e-15);

        const std::array<double, 9> gram{18, 21, 6, 21, 25, 7, 6, 7, 2};
        for (int entry = 0; entry < 9; ++entry) {
            QCOMPARE(modelOf(learner)->set().innerProduct(entry / 3, entry % 3), gram[entry]);
        }
    }

    void theGramRowAddsUpToThePrimalsValue() {
        const auto problem = makeProblem(generate({DatasetId::Iris}));
        Perceptron primal(problem, {.eta = 0.3, .features = 0b100}, 7);
        Perceptron dual(problem, {.form = Form::Dual, .eta = 0.3, .features = 0b100}, 7);
        for (int count = 0; count < 200; ++count) {
            const PerceptronStep expected = stepOnce(primal);
            const PerceptronStep step = stepOnce(dual);
            QCOMPARE(step.point, expected.point);
            QVERIFY(step.after == expected.after);
            double sum = step.before.back();
            for (const DualTerm& term : step.dual.value().terms) {
                sum += term.value;
            }
            COMPARE_NEAR(sum, expected.reading.value, 1e-8);
        }
    }

    void theDualFormStartsOnlyFromZero() {
        const PerceptronOptions random{.form = Form::Dual, .start = Start::Random};
        const auto model = modelOf(Perceptron(liHangsPoints(), random, 1));
        QCOMPARE(model->weights()[0], Augmented(3));
        QCOMPARE(model->options().start, Start::Zero);
        QCOMPARE(random.completed(*liHangsPoints()).start, Start::Zero);
        QVERIFY_THROWS_EXCEPTION(InvalidOption,
                                 Perceptron(liHangsPoints(), {.form = Form::Dual, .weights = {0, 1, 0}}, 1));
    }

    void thePocketAgreesWithAPlainLoop() {
        const std::vector<Point> melons = generate({DatasetId::Watermelon});
        Perceptron learner(makeProblem(melons),
                           {.form = Form::Pocket, .order = Order::Cyclic, .onLine = OnLine::Mistake}, 1);
        int held = 17;
        for (int count = 1; count <= 300; ++count) {
            const PocketStep step = stepOnce(learner).pocket.value();
            const Pocket expected = plainPocket(melons, count);
            const auto model = modelOf(learner);
            QVERIFY(model->weights()[0] == expected.weights);
            QCOMPARE(model->machines()[0].pocket.value().update, expected.update);
            QCOMPARE(step.entered, expected.update == count);
            QCOMPARE(step.pocketMistakes, std::exchange(held, expected.mistakes));
            QCOMPARE(learner.measure(), (Measures{1.0 * step.mistakes, 1.0 * expected.mistakes}));
        }
    }

    void onSeparablePointsThePocketEndsAsThePrimalDoes() {
        Perceptron learner(liHangsPoints(), {.form = Form::Pocket, .order = Order::Cyclic}, 1);
        learner.advance(100);
        QCOMPARE(learner.status(), Status::Converged);
        QCOMPARE(modelOf(learner)->weights()[0], (Augmented{1, 1, -3}));
    }

    void runningEqualsStepping() {
        for (int variant = 0; variant < 8; ++variant) {
            const auto problem =
                makeProblem(generate({variant / 4 == 0 ? DatasetId::Iris : DatasetId::Moons, 203}));
            const PerceptronOptions options{.form = variant % 2 == 0 ? Form::Dual : Form::Pocket,
                                            .eta = 0.3,
                                            .order = static_cast<Order>(variant / 2 % 2),
                                            .start = Start::Random};
            Perceptron stepped(problem, options, 3);
            for (int count = 0; count < 200; ++count) {
                stepped.recordedStep();
            }
            Perceptron run(problem, options, 3);
            run.advance(77);
            const std::unique_ptr<Learner> resumed = run.clone();
            run.advance(5);
            resumed->advance(123);
            QVERIFY(modelOf(*resumed)->weights() == modelOf(stepped)->weights());
            QVERIFY(modelOf(*resumed)->machines().back().alpha == modelOf(stepped)->machines().back().alpha);
            QVERIFY(resumed->measure() == stepped.measure());
        }
    }

    void largeDataCostsNoSquare() {
        const auto problem = makeProblem(generate({DatasetId::Moons, 20'000}));
        QVERIFY(Perceptron(problem, {.form = Form::Dual}, 1).stateBytes() < std::size_t{8} * 20'000);
    }

    void cannotFitValues() {
        const auto fit = makeFitProblem(Matrix{{0.0}, {1.0}, {2.0}}, std::array{0.0, 1.0, 3.0});
        QVERIFY(!perceptronKind().canLearn(*fit, {}));
        QVERIFY(perceptronKind().canLearn(*liHangsPoints(), {}));
        QVERIFY(perceptronKind().complete({}, *fit).contains("max-steps"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Perceptron(fit, {}, 1));
    }
};

HALFPLANE_TEST(PerceptronFormsTest);

} // namespace halfplane

#include "perceptron_forms_test.moc"
