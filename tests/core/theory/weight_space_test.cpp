#include "core/data/datasets.h"
#include "core/network/network.h"
#include "core/perceptron/model.h"
#include "core/perceptron/perceptron.h"
#include "core/theory/error_surface.h"
#include "core/theory/losses.h"
#include "core/theory/weight_path.h"
#include "core/theory/weight_space.h"
#include "tests/core/network/networks.h"
#include "tests/support/test.h"

#include <algorithm>
#include <numbers>

using namespace halfplane;
using networks::List;
using networks::modelOf;
using networks::toTheEnd;

namespace {

std::unique_ptr<Learner> network(const std::shared_ptr<const Problem>& problem, const OptionValues& options) {
    return networkKind().create(problem, options, 1);
}

List networkWeights(const Predictor& model) {
    return dynamic_cast<const NetworkModel&>(model).network.weights;
}

/// Li Hang's example 2.1.
std::unique_ptr<Learner> textbookPerceptron() {
    const std::vector<Point> points{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
    return perceptronKind().create(
        makeProblem(points), {{"order", std::string("cyclic")}, {"on-line", std::string("mistake")}}, 1);
}

Relief finest(ReliefSurvey survey) {
    while (!survey.finished()) {
        survey.refine();
    }
    return survey.relief();
}

/// (5.3), (5.4) and (5.16) for a 2–2–1 network.
double errorByHand(const List& w, const Samples& samples) {
    const auto f = [](double net) { return 1 / (1 + std::exp(-net)); };
    double sum = 0;
    for (int k = 0; k < samples.size(); ++k) {
        const Vec2 x = samples.inputs.place(k);
        const double first = f(w[0] * x.x + w[2] * x.y - w[4]);
        const double second = f(w[1] * x.x + w[3] * x.y - w[5]);
        sum += std::pow(f(w[6] * first + w[7] * second - w[8]) - samples.classes[k], 2) / 2;
    }
    return sum / samples.size();
}

} // namespace

class WeightSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void lossesAreThoseOfTheBook() {
        using enum MarginLoss;
        for (const MarginLoss loss : {Hinge, Exponential, Logistic}) {
            COMPARE_NEAR(lossAt(loss, 0), 1, 1e-15);
        }
        QCOMPARE(lossAt(ZeroOne, -0.1), 1);
        QCOMPARE(lossAt(ZeroOne, 0), 0);
        QCOMPARE(lossAt(Exponential, -1), std::numbers::e);
        QCOMPARE(lossAt(Logistic, -std::log(7)), 3);
        QCOMPARE(lossAt(Logistic, -1e4), 1e4 / std::numbers::ln2);
        QCOMPARE(lossAt(SquaredSigmoid, std::log(3)), 0.5 * 0.25 * 0.25);
        QCOMPARE(lossAt(SquaredSigmoid, 1e4), 0);

        const List margins{functionalMargin(2, 0), functionalMargin(0.5, 1), functionalMargin(-3, 0)};
        QCOMPARE(totalLoss(Hinge, margins), 3.5);
        QCOMPARE(totalLoss(MarginLoss::Perceptron, margins), 2);
    }

    void surfaceIsTheErrorAtEachNode() {
        const auto problem = makeProblem(generate({DatasetId::Moons, 12}));
        const auto model = modelOf(*network(problem, {{"hidden", List{2}}}));
        const ErrorSurface surface(model->task, *problem);
        QVERIFY(!surface.sampled());
        QCOMPARE(surface.errorAt(model->network.weights), model->errors[0]);

        const Relief relief =
            finest(surface.survey(Slice::along(2, 7, model->network.weights), {{-4, -2}, 8}));
        QCOMPARE(relief.cells, 200);
        for (int node = 0; node < 201 * 201; node += 101) {
            const int column = node % 201;
            const int row = node / 201;
            List weights = model->network.weights;
            weights[2] = -4 + 0.04 * column;
            weights[7] = -2 + 0.04 * row;
            COMPARE_NEAR(relief.node(column, row), errorByHand(weights, problem->training), 1e-12);
        }
    }

    void manyPointsAreSampledByClass() {
        const auto problem = makeProblem(generate({DatasetId::Moons, 4000}));
        const auto model = modelOf(*network(problem, {}));
        const ErrorSurface surface(model->task, *problem);
        QVERIFY(surface.sampled());
        QCOMPARE(surface.rows().size(), 1000U);
        QCOMPARE(
            std::ranges::count(surface.rows(), 1, [&](int row) { return problem->training.classes[row]; }),
            500);
        COMPARE_NEAR(surface.errorAt(model->network.weights), model->errors[0], 0.002);
    }

    void onlyNetworksWithOneErrorShareASurface() {
        const auto problem = makeProblem(generate({DatasetId::Moons, 12}));
        const auto shares = [&](const OptionValues& options) {
            return shareSurface(*modelOf(*network(problem, {}))->task,
                                *modelOf(*network(problem, options))->task);
        };
        QVERIFY(shares({{"mode", std::string("accumulated")}, {"eta", 3.0}}));
        QVERIFY(!shares({{"hidden", List{3}}}));
        QVERIFY(!shares({{"activation", std::string("tanh")}}));
        QVERIFY(!shares({{"loss", std::string("cross-entropy")}}));
    }

    void surveyVisitsEachPlaceOnceHoweverItIsInterrupted() {
        int visits = 0;
        const auto bowl = [&visits](Vec2 place) {
            ++visits;
            return dot(place, place);
        };
        ReliefSurvey survey(bowl, {{-2, -3}, 6}, 1);
        QVERIFY(!survey.refine([] { return true; }));
        QCOMPARE(survey.relief().cells, 0);
        std::vector<int> stages;
        for (int asked = 0; !survey.finished();) {
            if (survey.refine([&asked] { return ++asked % 7 == 0; })) {
                stages.push_back(survey.relief().cells);
            }
        }
        QCOMPARE(stages, (std::vector{25, 50, 100, 200}));
        QCOMPARE(visits, 201 * 201);
        COMPARE_NEAR(survey.relief().heightAt({1.234, -0.5}), 1.234 * 1.234 + 0.25, 1e-3);

        const auto circle = survey.relief().contour(2.25);
        QCOMPARE(circle.size(), 1U);
        QVERIFY(circle[0].size() > 20 && circle[0].front() == circle[0].back());
        for (const Vec2 corner : circle[0]) {
            COMPARE_NEAR(length(corner), 1.5, 1e-3);
        }
        QCOMPARE(finest({bowl, {}, 1e9}).cells, 25);
    }

    void pathIsTheRunThinned() {
        const auto problem = makeProblem(generate({DatasetId::Moons, 40}));
        const OptionValues options{{"epochs", 500.0}};
        PathTracer tracer(network(problem, options), networkWeights);
        QVERIFY(tracer.followTo(50));
        QVERIFY(!tracer.path().thinned() && !tracer.ended());
        for (int asked = 0; !tracer.followTo(toTheEnd, [&asked] { return ++asked % 5 == 0; });) {
        }

        const WeightPath& path = tracer.path();
        QVERIFY(path.thinned() && path.steps.size() < 500);
        QCOMPARE(path.steps.back(), 20'000);
        const auto learner = network(problem, options);
        for (int row = 0; row < path.weights.rows(); ++row) {
            learner->advance(path.steps[row] - learner->steps());
            QVERIFY(std::ranges::equal(path.weights.row(row), networkWeights(*learner->model())));
        }
    }

    void bestPlaneHoldsFlatPathsWholly() {
        // Both lie where w₁ = w₂ and w₄ = 7.
        const WeightPath first{{0, 1, 2, 3}, {{0, 0, 0, 7}, {2, 2, 0, 7}, {2, 2, 0, 7}, {3, 3, 1, 7}}};
        const WeightPath second{{0, 1}, {{0, 0, 0, 7}, {1, 1, -5, 7}}};
        const PrincipalPlane plane = *planeOfPaths(std::array{&first, &second});
        COMPARE_NEAR(plane.shares[0] + plane.shares[1], 1, 1e-9);
        COMPARE_NEAR(plane.slice.distanceOf(List{-4, -4, 9, 7}), 0, 1e-6);
        COMPARE_NEAR(plane.slice.distanceOf(List{0, 0, 0, 4}), 3, 1e-6);
        QCOMPARE(busiestWeights(second), (std::array{0, 2}));

        const WeightPath still{{0}, {{1, 2, 3}}};
        COMPARE_NEAR(planeOfPaths(std::array{&still})->slice.distanceOf(still.weights.row(0)), 0, 1e-9);
    }

    void perceptronsSolutionsLieBetweenItsConstraints() {
        const auto model = std::static_pointer_cast<const PerceptronModel>(textbookPerceptron()->model());
        PathTracer tracer(textbookPerceptron(), [](const Predictor& each) {
            return dynamic_cast<const PerceptronModel&>(each).machines()[0].weights;
        });
        tracer.followTo(toTheEnd);
        QVERIFY(tracer.path().weights == Matrix({{0, 0, 0},
                                                 {3, 3, 1},
                                                 {2, 2, 0},
                                                 {1, 1, -1},
                                                 {0, 0, -2},
                                                 {3, 3, -1},
                                                 {2, 2, -2},
                                                 {1, 1, -3}}));

        // With b = −3 the points ask for w₁ + w₂ > 1, 4w₁ + 3w₂ > 3 and w₁ + w₂ < 3.
        const Square square{{0, 0}, 4};
        const auto constraints = constraintsOn(Slice::along(0, 1, List{1, 1, -3}), model->set(), 0);
        QCOMPARE(constraints[1].normal, (Vec2{4, 3}));
        QCOMPARE(constraints[2].marginAt({1, 1}), 1);
        QCOMPARE(convexHull(solutionRegion(constraints, square)), (Hull{{0, 1}, {1, 0}, {3, 0}, {0, 3}}));

        const Relief loss = finest(lossSurvey(constraints, square));
        QCOMPARE(loss.heightAt({0, 0}), 6);
        QCOMPARE(loss.heightAt({1, 1}), 0);
        QCOMPARE(loss.heightAt({4, 4}), 5);

        // With b = 0 the first and the last contradict each other.
        const auto unbiased = constraintsOn(Slice::along(0, 1, List{0, 0, 0}), model->set(), 0);
        QVERIFY(solutionRegion(unbiased, {{-1.3, -0.7}, 3.1}).empty());
    }
};

HALFPLANE_TEST(WeightSpaceTest);
#include "weight_space_test.moc"
