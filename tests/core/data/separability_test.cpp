#include "core/data/datasets.h"
#include "core/data/hull.h"
#include "core/data/separability.h"
#include "tests/support/test.h"

#include <numbers>

using namespace halfplane;

namespace {

using Positions = std::vector<Vec2>;

/// Every monomial of degree 1 to `degree`.
LabelledRows monomials(const std::vector<Point>& points, int degree = 1) {
    LabelledRows rows{(degree + 1) * (degree + 2) / 2 - 1};
    for (const Point& point : points) {
        for (int total = 1; total <= degree; ++total) {
            for (int power = 0; power <= total; ++power) {
                rows.values.push_back(std::pow(point.position.x, total - power) *
                                      std::pow(point.position.y, power));
            }
        }
        rows.positive.push_back(point.label == 1);
    }
    return rows;
}

std::vector<Point> labelled(const Positions& positive, const Positions& negative) {
    std::vector<Point> points;
    for (const Vec2 p : positive) {
        points.push_back({p, 1});
    }
    for (const Vec2 p : negative) {
        points.push_back({p, 0});
    }
    return points;
}

bool planeSeparates(const LabelledRows& rows, const std::vector<double>& plane) {
    for (int i = 0; i < rows.size(); ++i) {
        if (rows.sign(i) *
                std::inner_product(plane.begin(), plane.end() - 1, rows.row(i).begin(), plane.back()) <=
            0) {
            return false;
        }
    }
    return true;
}

bool classMakesPoint(const LabelledRows& rows, const Separability& result, bool positive) {
    for (int k = 0; k < rows.dimension; ++k) {
        double total = 0;
        double sum = 0;
        double size = 0;
        for (const auto& [point, weight] : result.shares) {
            size = std::max(size, std::abs(rows.row(point)[k]));
            if (rows.positive[point] == positive && weight > 0) {
                total += weight;
                sum += weight * rows.row(point)[k];
            }
        }
        if (std::abs(total - 1) > 1e-9 || std::abs(sum - result.commonPoint[k]) > 1e-9 * size) {
            return false;
        }
    }
    return true;
}

/// The verdict, or Undecided if its evidence does not hold.
Verdict checkedVerdict(const LabelledRows& rows) {
    const Separability result = testSeparability(rows);
    const bool holds = result.verdict == Verdict::Separable
                           ? planeSeparates(rows, result.plane)
                           : result.verdict == Verdict::NotSeparable && classMakesPoint(rows, result, true) &&
                                 classMakesPoint(rows, result, false);
    return holds ? result.verdict : Verdict::Undecided;
}

/// Disjoint polygons are parted along or across the line through two of their corners. Exact on a small grid.
bool someAxisSeparates(const std::vector<Point>& points) {
    for (const Point& a : points) {
        for (const Point& b : points) {
            const Vec2 along = a.position - b.position;
            for (const Vec2 axis : {along, Vec2{-along.y, along.x}}) {
                double lowestPositive = 1e9;
                double highestNegative = -1e9;
                for (const Point& p : points) {
                    if (p.label == 1) {
                        lowestPositive = std::min(lowestPositive, dot(axis, p.position));
                    } else {
                        highestNegative = std::max(highestNegative, dot(axis, p.position));
                    }
                }
                if (lowestPositive > highestNegative) {
                    return true;
                }
            }
        }
    }
    return false;
}

double area(const Hull& hull) {
    double twice = 0;
    for (std::size_t c = 0; c < hull.size(); ++c) {
        const Vec2 next = hull[(c + 1) % hull.size()];
        twice += hull[c].x * next.y - hull[c].y * next.x;
    }
    return twice / 2;
}

} // namespace

class SeparabilityTest : public QObject {
    Q_OBJECT

private slots:
    void decidesDegenerateSetsAtAnyScale_data() {
        QTest::addColumn<Positions>("positive");
        QTest::addColumn<Positions>("negative");
        QTest::addColumn<bool>("separable");
        QTest::newRow("Li Hang") << Positions{{3, 3}, {4, 3}} << Positions{{1, 1}} << true;
        QTest::newRow("XOR") << Positions{{0, 1}, {1, 0}} << Positions{{0, 0}, {1, 1}} << false;
        QTest::newRow("two labels") << Positions{{1, 1}} << Positions{{1, 1}} << false;
        QTest::newRow("on an edge") << Positions{{0, 0}, {3, 3}, {0, 3}} << Positions{{1, 1}, {3, 0}}
                                    << false;
        QTest::newRow("shared stretch")
            << Positions{{0, 0}, {0, 2}, {-1, 1}} << Positions{{0, 1}, {0, 3}, {1, 1}} << false;
        QTest::newRow("collinear, mixed") << Positions{{0, 0}, {3, 6}} << Positions{{1, 2}} << false;
        QTest::newRow("collinear, apart") << Positions{{0, 0}, {1, 2}} << Positions{{2, 4}, {4, 8}} << true;
        QTest::newRow("one class") << Positions{{0, 0}, {1, 2}} << Positions{} << true;
    }

    void decidesDegenerateSetsAtAnyScale() {
        QFETCH(Positions, positive);
        QFETCH(Positions, negative);
        QFETCH(bool, separable);
        for (const auto& [scale, shift] :
             {std::pair{1.0, 0.0}, {1e-9, 0}, {1e9, 0}, {1, 1e9}, {0x1p-10, -1e9}}) {
            std::vector<Point> points = labelled(positive, negative);
            for (Point& point : points) {
                point.position = scale * point.position + Vec2{shift, shift};
            }
            QCOMPARE(checkedVerdict(monomials(points)),
                     separable ? Verdict::Separable : Verdict::NotSeparable);
        }
    }

    void findsATinyGapInAHugeSet() {
        const Positions positive{{2e-9, 0}, {1e9, 1e9}, {1e9, -1e9}};
        QCOMPARE(checkedVerdict(monomials(labelled(positive, {{1e-9, 0}, {-1e9, 5}}))), Verdict::Separable);
        QCOMPARE(checkedVerdict(monomials(labelled(positive, {{3e-9, 0}, {-1e9, 5}}))),
                 Verdict::NotSeparable);
    }

    void neverCallsAGapOfOneBitAnOverlap() {
        const std::vector<Point> points = labelled({{0, 0}, {2, 2}}, {{1, std::nextafter(1.0, 2.0)}});
        QCOMPARE(testSeparability(monomials(points)).verdict, Verdict::Undecided);
    }

    void agreesWithSeparatingAxesOnAGrid() {
        Random random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            std::vector<Point> points(2 + random.below(7));
            std::array<Positions, 2> classes;
            for (int i = 0; i < std::ssize(points); ++i) {
                points[i] = {{1.0 * random.below(5), 1.0 * random.below(5)}, i % 2};
                classes[i % 2].push_back(points[i].position);
            }
            const bool separable = someAxisSeparates(points);
            QCOMPARE(checkedVerdict(monomials(points)),
                     separable ? Verdict::Separable : Verdict::NotSeparable);
            QCOMPARE(hullOverlap(convexHull(classes[0]), convexHull(classes[1])).empty(), separable);
        }
    }

    void matchesCoversCount() {
        // 2 Σ_{k<M} binom(8, k) for 9 points, with M = 3 and M = 6.
        for (const auto& [degree, expected] : {std::pair{1, 74}, {2, 438}}) {
            LabelledRows rows = monomials(generate({DatasetId::Overlap, 9}), degree);
            int separable = 0;
            for (int labelling = 0; labelling < 512; ++labelling) {
                for (int i = 0; i < 9; ++i) {
                    rows.positive[i] = ((labelling >> i) & 1) == 1;
                }
                const Verdict verdict = checkedVerdict(rows);
                QVERIFY(verdict != Verdict::Undecided);
                separable += verdict == Verdict::Separable ? 1 : 0;
            }
            QCOMPARE(separable, expected);
        }
    }

    void decidesPolynomialSpaces() {
        const std::vector<Point> rings = generate({DatasetId::Circles, 500, 0.02});
        QCOMPARE(checkedVerdict(monomials(rings, 1)), Verdict::NotSeparable);
        QCOMPARE(checkedVerdict(monomials(rings, 2)), Verdict::Separable);
        QCOMPARE(checkedVerdict(monomials(rings, 10)), Verdict::Separable);
        QCOMPARE(checkedVerdict(monomials(generate({DatasetId::Overlap, 3000, 0.5}), 10)),
                 Verdict::NotSeparable);
    }

    void aPolynomialOnALineChangesSignAsOftenAsItsDegree() {
        std::vector<Point> points(6);
        for (int i = 0; i < 6; ++i) {
            points[i] = {{1.0 * i, 2.0 * i + 1}, i % 2};
        }
        QCOMPARE(checkedVerdict(monomials(points, 4)), Verdict::NotSeparable);
        QCOMPARE(checkedVerdict(monomials(points, 5)), Verdict::Separable);
    }

    void findsNovikoffsLengths() {
        // ŵ = (½, ½, −2) has y ŵᵀx̂ = 1 at (3, 3) and (1, 1), and is a positive combination of their y x̂.
        const LabelledRows rows = monomials(labelled({{3, 3}, {4, 3}}, {{1, 1}}));
        const Novikoff lengths = novikoff(rows, testSeparability(rows)).value();
        COMPARE_NEAR(lengths.radius, std::sqrt(26), 1e-12);
        COMPARE_NEAR(lengths.margin, 1 / std::sqrt(4.5), 1e-12);
        COMPARE_NEAR(lengths.bound(), 117, 1e-9);

        const LabelledRows melons = monomials(generate({DatasetId::Watermelon}));
        QVERIFY(!novikoff(melons, testSeparability(melons)));
    }

    void hullKeepsOnlyCorners() {
        QCOMPARE(convexHull({{1, 1}, {2, 2}, {0, 2}, {1, 0}, {0, 0}, {2, 0}, {2, 2}}),
                 (Hull{{0, 0}, {2, 0}, {2, 2}, {0, 2}}));
        QCOMPARE(convexHull({{2, 2}, {0, 0}, {1, 1}}), (Hull{{0, 0}, {2, 2}}));
        QCOMPARE(convexHull({{1, 1}, {1, 1}}), (Hull{{1, 1}}));
    }

    void overlapHasTheRightShape() {
        const Hull square{{0, 0}, {2, 0}, {2, 2}, {0, 2}};
        QCOMPARE(hullOverlap(square, {{1, 1}, {3, 1}, {3, 3}, {1, 3}}),
                 (Hull{{1, 1}, {2, 1}, {2, 2}, {1, 2}}));
        QCOMPARE(hullOverlap({{0, 0}, {1, 1}}, {{0, 1}, {1, 0}}), (Hull{{0.5, 0.5}}));
        QCOMPARE(hullOverlap(square, {{1, -1}, {1, 5}}), (Hull{{1, 0}, {1, 2}}));

        // Two unit circles one radius apart share a lens of area 2π/3 − √3/2.
        std::array<Positions, 2> circles;
        for (int i = 0; i < 20'000; ++i) {
            circles[i % 2].push_back({std::cos(i) + i % 2, std::sin(i)});
        }
        COMPARE_NEAR(area(hullOverlap(convexHull(circles[0]), convexHull(circles[1]))),
                     2 * std::numbers::pi / 3 - std::numbers::sqrt3 / 2, 1e-4);
    }
};

HALFPLANE_TEST(SeparabilityTest);
#include "separability_test.moc"
