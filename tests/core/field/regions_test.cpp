#include "core/data/random.h"
#include "core/field/regions.h"
#include "core/simd/targets.h"
#include "tests/support/test.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

using ManyClasses = DecisionRule::ManyClasses;
using Formula = std::function<double(int output, Vec2 position)>;

/// The model's space is that of the pixels.
constexpr Grid pixelGrid{{0, 0}, {1, 1}, 83, 70};

class FormulaField : public Field {
public:
    FormulaField(const DecisionRule& rule, Formula formula) : rule_(rule), formula_(std::move(formula)) {}

    int outputCount() const override { return rule_.outputCount(); }

    std::vector<double> evaluate(std::span<const Vec2> positions) const override {
        std::vector<double> values;
        for (const Vec2 position : positions) {
            for (int output = 0; output < rule_.outputCount(); ++output) {
                values.push_back(formula_(output, position));
            }
        }
        return values;
    }

    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        return std::make_unique<Evaluator>(formula_, grid);
    }

private:
    struct Evaluator : GridEvaluator {
        Evaluator(Formula f, const Grid& g) : formula(std::move(f)), grid(g) {}

        void fill(int firstRow, int rowCount, std::span<float> values) override {
            for (int index = 0; index < std::ssize(values); ++index) {
                const int line = index / grid.width;
                values[index] = static_cast<float>(formula(
                    line / rowCount, {grid.xAt(index % grid.width), grid.yAt(firstRow + line % rowCount)}));
            }
        }

        Formula formula;
        Grid grid;
    };

    DecisionRule rule_;
    Formula formula_;
};

/// Painted with the palette in which each colour is its own shade.
struct Picture : Regions {
    Picture(const DecisionRule& rule, const Formula& formula, const std::vector<Level>& wanted = {},
            const Grid& grid = pixelGrid, double fullShade = 1, const GiveUp& giveUp = {})
        : width(grid.width), shades(static_cast<std::size_t>(grid.width) * grid.height) {
        std::vector<std::uint32_t> palette(static_cast<std::size_t>(rule.classCount) * shadesPerClass);
        std::iota(palette.begin(), palette.end(), 0);
        Regions::operator=(paintRegions(FormulaField(rule, formula), rule, fullShade, grid, wanted, palette,
                                        shades, giveUp));
    }

    int classAt(int x, int y) const { return static_cast<int>(shades[y * width + x]) / shadesPerClass; }
    int strengthAt(int x, int y) const { return static_cast<int>(shades[y * width + x]) % shadesPerClass; }

    int width;
    std::vector<std::uint32_t> shades;
};

/// The largest |distance| at the curve's points and at the middles of its segments.
double largestDistance(const Polyline& curve, const std::function<double(Vec2)>& distance) {
    double largest = std::abs(distance(curve.front()));
    for (std::size_t p = 1; p < curve.size(); ++p) {
        largest = std::max(
            {largest, std::abs(distance(curve[p])), std::abs(distance(0.5 * (curve[p - 1] + curve[p])))});
    }
    return largest;
}

bool onFrame(Vec2 p) {
    return p.x == 0 || p.y == 0 || p.x == pixelGrid.width - 1 || p.y == pixelGrid.height - 1;
}

/// Whether each end of a curve is on the frame or meets another end.
bool noLooseEnds(const std::vector<Polyline>& curves) {
    std::vector<Vec2> ends;
    for (const Polyline& curve : curves) {
        ends.insert(ends.end(), {curve.front(), curve.back()});
    }
    return std::ranges::all_of(ends,
                               [&](Vec2 end) { return onFrame(end) || std::ranges::count(ends, end) > 1; });
}

/// Outputs that are planes with random slopes, whose zero lines cross the grid.
Formula randomPlanes(int count) {
    Random random(count);
    std::vector<std::pair<Vec2, Vec2>> planes(count);
    for (auto& [slope, through] : planes) {
        slope = {random.uniform(-0.02, 0.02), random.uniform(-0.02, 0.02)};
        through = {random.uniform(20, 60), random.uniform(20, 50)};
    }
    return [planes](int output, Vec2 p) { return dot(planes[output].first, p - planes[output].second); };
}

std::vector<DecisionRule> allKindsOfRule() {
    std::vector<DecisionRule> rules{{2}};
    for (const int classes : {3, 4, 8, 9, 10}) {
        rules.push_back({classes, ManyClasses::LargestOutput});
        rules.push_back({classes, ManyClasses::PairVotes});
    }
    return rules;
}

} // namespace

class RegionsTest : public QObject {
    Q_OBJECT

private slots:
    void circlesAreClosedAndRound() {
        const auto radius = [](Vec2 p) { return length(p - Vec2{40.3, 33.6}); };
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            const Picture picture({.level = 20}, [&](int /*output*/, Vec2 p) { return radius(p); },
                                  {{0, 30}, {0, 99}});
            QCOMPARE(picture.boundary.size(), 1U);
            const Polyline& circle = picture.boundary[0];
            QCOMPARE(circle.front(), circle.back());
            QVERIFY(circle.size() < 90);
            COMPARE_NEAR(largestDistance(circle, radius), 20, 0.01);
            COMPARE_NEAR(largestDistance(circle, [&](Vec2 p) { return radius(p) - 20; }), 0, 0.065);
            QCOMPARE(picture.levels[0].size(), 1U);
            COMPARE_NEAR(largestDistance(picture.levels[0][0], [&](Vec2 p) { return radius(p) - 30; }), 0,
                         0.065);
            QVERIFY(picture.levels[1].empty());
        }
    }

    void aLineIsOneSegmentFromFrameToFrame() {
        // It passes exactly through pixel centres.
        const Picture picture({}, [](int /*output*/, Vec2 p) { return p.x - 2 * p.y + 10; });
        QCOMPARE(picture.boundary.size(), 1U);
        Polyline line = picture.boundary[0];
        std::ranges::sort(line, {}, &Vec2::x);
        QCOMPARE(line, (Polyline{{0, 5}, {82, 46}}));
    }

    void aLevelFollowsItsOwnOutput() {
        const Picture picture({3}, [](int output, Vec2 p) { return output == 2 ? p.y : p.x; }, {{2, 31.5}});
        QCOMPARE(picture.levels[0], (std::vector<Polyline>{{{0, 31.5}, {82, 31.5}}}));
    }

    void aSaddleKeepsItsBranchesApart() {
        for (const double offset : {-0.1, 0.1}) {
            const Picture picture(
                {}, [=](int /*output*/, Vec2 p) { return (p.x - 40.5) * (p.y - 31.5) + offset; });
            QCOMPARE(picture.boundary.size(), 2U);
            for (const Polyline& branch : picture.boundary) {
                // A branch of the hyperbola stays in one quadrant.
                const Vec2 middle = 0.5 * (branch.front() + branch.back()) - Vec2{40.5, 31.5};
                QVERIFY(middle.x * middle.y * offset < -1);
            }
        }
    }

    void threeClassesMeetInOnePoint() {
        const Vec2 junction{40.4, 31.55};
        const std::vector<Vec2> towards{{0, -1}, {-0.9, 0.5}, {0.9, 0.5}};
        const auto score = [&](int c, Vec2 p) { return dot(towards[c], p - junction); };
        const auto duel = [&](int pair, Vec2 p) { return score(pair == 0 ? 1 : 2, p) - score(pair / 2, p); };
        for (const Picture& picture : {Picture({3}, score), Picture({3, ManyClasses::PairVotes}, duel)}) {
            QCOMPARE(picture.boundary.size(), 3U);
            for (const Polyline& ray : picture.boundary) {
                QCOMPARE(ray.size(), 2U);
                QVERIFY(onFrame(ray[0]) != onFrame(ray[1]));
                COMPARE_NEAR(length(ray[onFrame(ray[0]) ? 1 : 0] - junction), 0, 1e-3);
            }
        }
    }

    void pixelsAgreeWithClassifyEvenInTies() {
        const Grid grid{{0, 0}, {1, 1}, 21, 40};
        // Noise of three values, so that ties and every kind of cell are common.
        const auto noise = [](int output, Vec2 p) {
            return Random(output, static_cast<int>(p.x + 100 * p.y)).below(3) - 1.0;
        };
        for (const DecisionRule& rule : allKindsOfRule()) {
            for (const std::string& target : simd::availableTargets()) {
                const simd::ForcedTarget forced(target);
                const Picture picture(rule, noise, {}, grid);
                const FormulaField field(rule, noise);
                for (int y = 0; y < grid.height; ++y) {
                    for (int x = 0; x < grid.width; ++x) {
                        const Vec2 position{grid.xAt(x), grid.yAt(y)};
                        QCOMPARE(picture.classAt(x, y), rule.decide(field.evaluate({&position, 1})));
                    }
                }
            }
        }
    }

    void strengthIsContinuousAndFadesAtTheBoundary() {
        for (const DecisionRule& rule : allKindsOfRule()) {
            const Picture picture(rule, randomPlanes(rule.outputCount()));
            QVERIFY(!picture.boundary.empty());
            QVERIFY(noLooseEnds(picture.boundary));
            // From pixel to pixel a lead changes by 0.04 at most, and strength by 2.3 · 255 times that.
            constexpr int largestStep = 24;
            for (int y = 0; y < pixelGrid.height; ++y) {
                for (int x = 1; x < pixelGrid.width; ++x) {
                    const int sign = picture.classAt(x, y) == picture.classAt(x - 1, y) ? -1 : 1;
                    QVERIFY(std::abs(picture.strengthAt(x, y) + sign * picture.strengthAt(x - 1, y)) <=
                            largestStep);
                }
            }
        }
    }

    void strengthSaturatesAtFullShade() {
        const Picture picture({.level = 40}, [](int /*output*/, Vec2 p) { return p.x; }, {}, pixelGrid, 30);
        QCOMPARE(picture.strengthAt(40, 0), 0);
        QCOMPARE(picture.strengthAt(30, 0), 153);
        QCOMPARE(picture.strengthAt(50, 0), 153);
        QCOMPARE(picture.strengthAt(70, 0), 255);
        QCOMPARE(picture.strengthAt(0, 0), 255);
    }

    void aTiedVoteStillHasItsColour() {
        // 1 beats 0, 0 beats 2 and 2 beats 1, each by a third of fullShade. The tie goes to class 0.
        const Picture picture(
            {3, ManyClasses::PairVotes}, [](int pair, Vec2 /*position*/) { return pair == 1 ? -1 : 1; }, {},
            pixelGrid, 3);
        QCOMPARE(picture.classAt(5, 5), 0);
        QCOMPARE(picture.strengthAt(5, 5), 153);
    }

    void aConstantIsOneVisibleRegion() {
        for (const double value : {0.1, 0.1 - 1e-4, 5.0}) {
            const Picture picture({.level = 0.1}, [=](int /*output*/, Vec2 /*position*/) { return value; });
            QVERIFY(picture.boundary.empty());
            QCOMPARE(std::ranges::count(picture.shades, picture.shades[0]), std::ssize(picture.shades));
            QCOMPARE(picture.classAt(0, 0), value >= 0.1 ? 1 : 0);
            QVERIFY(picture.strengthAt(0, 0) >= 40);
        }
    }

    void nonFiniteValuesDoNoHarm() {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        const std::vector<double> values{std::nan(""), infinity, -infinity, 3e38, -3e38, 0};
        const auto wild = [&](int output, Vec2 p) {
            return values[Random(output, static_cast<int>(p.x + 100 * p.y)).below(6)];
        };
        for (const DecisionRule& rule : allKindsOfRule()) {
            for (const std::string& target : simd::availableTargets()) {
                const simd::ForcedTarget forced(target);
                const Picture picture(rule, wild, {}, {{0, 0}, {1, 1}, 20, 20});
                QVERIFY(static_cast<int>(std::ranges::max(picture.shades)) <
                        rule.classCount * shadesPerClass);
                for (const Polyline& curve : picture.boundary) {
                    QVERIFY(std::ranges::all_of(
                        curve, [](Vec2 p) { return p.x >= 0 && p.x <= 19 && p.y >= 0 && p.y <= 19; }));
                }
            }
        }
    }

    void tinyGridsArePainted() {
        const auto slope = [](int /*output*/, Vec2 p) { return (p.x + p.y - 0.5) / 100; };
        QCOMPARE(Picture({}, slope, {{0, 1}}, {{0, 0}, {1, 1}, 0, 0}).levels.size(), 1U);
        const Picture column({}, slope, {}, {{0, 0}, {1, 1}, 1, 2});
        QCOMPARE(column.classAt(0, 0), 0);
        QCOMPARE(column.classAt(0, 1), 1);
    }

    void givingUpEndsTheWork() {
        double lastRow = 0;
        const auto stopping = [&](int /*output*/, Vec2 p) { return lastRow = p.y; };
        const Picture picture({}, stopping, {}, pixelGrid, 1, [&] { return lastRow > 0; });
        QVERIFY(lastRow < pixelGrid.height - 1);
    }

    void rejectsALevelOfAMissingOutput() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Picture({}, randomPlanes(1), {{1, 0}}));
    }
};

HALFPLANE_TEST(RegionsTest);

} // namespace halfplane

#include "regions_test.moc"
