#include "core/data/datasets.h"
#include "core/data/encoder.h"
#include "core/data/planes.h"
#include "core/data/problem.h"
#include "tests/support/test.h"

#include <algorithm>

namespace halfplane {
namespace {

using Numbers = std::vector<double>;
using Cause = CodingError::Cause;

const double gap = std::nan("");

Table fruit() {
    return {{{"weight"}, {"colour", {"red", "green", "yellow"}}, {"note"}},
            {{120, 2, gap}, {80, 0, 5}, {100, 2, gap}, {140, 1, 7}}};
}

/// The cause, column and row of the CodingError that the work throws.
template <class Work>
std::optional<std::tuple<Cause, int, int>> complaint(Work work) {
    try {
        work();
    } catch (const CodingError& error) {
        return std::tuple(error.cause(), error.column(), error.row());
    }
    return std::nullopt;
}

double distance(const Numbers& a, const Numbers& b) {
    double size = 0;
    for (std::size_t k = 0; k < a.size(); ++k) {
        size = std::hypot(size, a[k] - b.at(k));
    }
    return size;
}

bool isOrthonormal(const Slice& slice) {
    const Numbers zeros{dot(slice.across, slice.across) - 1, dot(slice.up, slice.up) - 1,
                        dot(slice.across, slice.up), dot(slice.origin, slice.across),
                        dot(slice.origin, slice.up)};
    return std::ranges::all_of(zeros, [](double x) { return std::abs(x) < 1e-12; });
}

Matrix irises() {
    return builtInSet({DatasetId::Iris}).table.values;
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void codesCategoriesOneHotAndBack() {
        const Table table = fruit();
        const Encoder encoder(table.schema, std::array{1, 0});
        QVERIFY(encoder.inputs() == (std::vector<Encoder::Input>{{1, 0}, {1, 1}, {1, 2}, {0}}));
        QVERIFY(encoder.encode(table.values) ==
                (Matrix{{0, 0, 1, 120}, {1, 0, 0, 80}, {0, 0, 1, 100}, {0, 1, 0, 140}}));
        QCOMPARE(encoder.encode(Numbers{-1, unknownCategory, gap}), (Numbers{0, 0, 0, -1}));

        Numbers row{0, 0, 9};
        encoder.decode(Numbers{0.2, 0.7, 0.7, 55}, row);
        QCOMPARE(row, (Numbers{55, 1, 9}));
        encoder.decode(Numbers{0, 0, 0, 55}, row);
        QCOMPARE(row[1], unknownCategory);
    }

    void namesTheColumnThatCannotBeCoded() {
        Table table = fruit();
        QVERIFY(complaint([&] { Encoder(table.schema, std::array{2}).encode(table.values); }) ==
                std::tuple(Cause::Gap, 2, 0));
        for (const auto& [column, value] : {std::pair{0, 2e15}, {1, 3}, {1, 0.5}}) {
            Matrix values = table.values;
            values(3, column) = value;
            QVERIFY(complaint([&] { Encoder(table.schema, std::array{0, 1}).encode(values); }) ==
                    std::tuple(Cause::OutOfRange, column, 3));
        }
        table.schema[1].categories.resize(maxInputs);
        QVERIFY(complaint([&] { Encoder(table.schema, std::array{0, 1}); }) ==
                std::tuple(Cause::TooManyInputs, 1, -1));
        QVERIFY(complaint([&] { Encoder(table.schema, std::array{1}).encode(Matrix(10'001, 3)); }) ==
                std::tuple(Cause::TooManyValues, 1, -1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Encoder(table.schema, std::array{0, 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Encoder(table.schema, std::array{3}));
    }

    void aTypicalRowHasMediansAndTheCommonestCategory() {
        QCOMPARE(typicalRow(fruit()), (Numbers{110, 2, 6}));
        QCOMPARE(typicalRow(fruit(), {true, false, false, false}), (Numbers{100, 0, 6}));
        QVERIFY(std::isnan(typicalRow(fruit(), {false, true, false, true})[2]));
    }

    void indicatorsAreNeverScaled() {
        // One point in a thousand has the category, so its deviation is under 0.05.
        Matrix inputs(1000, 3);
        for (int i = 0; i < inputs.rows(); ++i) {
            std::ranges::copy(Numbers{i % 2 * 4.0, i == 0 ? 1.0 : 0, 7}, inputs.row(i).begin());
        }
        const std::vector<bool> indicators{false, true, false};
        QVERIFY(!calibrate(inputs, {}, indicators, ScaleMode::Auto, Units::Plain).standardised);
        QVERIFY(calibrate(inputs, {}, {}, ScaleMode::Auto, Units::Plain).standardised);
        QVERIFY(!calibrate(inputs, {}, {true, true, true}, ScaleMode::Auto).standardised);

        const Calibration calibration = calibrate(inputs, {}, indicators, ScaleMode::Auto);
        COMPARE_NEAR(distance(calibration.scaling.toModel(inputs.row(0)), {-1, 1, 0}), 0, 1e-12);
        COMPARE_NEAR(distance(calibration.scaling.toData(Numbers{1, 0, 0}), {4, 0, 7}), 0, 1e-12);
        COMPARE_NEAR(calibration.gamma, 5.0 / 3 / (1 + 0.001 * 0.999), 1e-12);
        COMPARE_NEAR(calibration.sigmoidGamma, 1 / 1.001, 1e-12);

        QVERIFY(recalibrate(calibration, inputs, {}, indicators, ScaleMode::Auto) == calibration);
        inputs(1, 0) = 1e4;
        const Scaling after = recalibrate(calibration, inputs, {}, indicators, ScaleMode::Auto).scaling;
        QVERIFY(after.deviation[0] > 100);
        QCOMPARE(after.toModel(1, 1), 1.0);
    }

    void aProblemIsScaledByItsTrainingRows() {
        const Matrix inputs{{10, 1, 0}, {50, 3, 4}, {30, 3, 2}};
        const std::vector<bool> heldOut{false, true, false};
        const std::vector labels{9, 9, 4};
        const auto problem =
            makeProblem(inputs, labels, heldOut, calibrate(inputs, heldOut, {}, ScaleMode::Standard));
        QVERIFY(problem->training.inputs == (Matrix{{-1, -1, -1}, {1, 1, 1}}));
        QVERIFY(problem->heldOut.inputs == (Matrix{{3, 1, 3}}));
        QCOMPARE(problem->labels, (std::vector{4, 9}));
        QCOMPARE(problem->derivedGamma, 5.0 / 9);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeProblem(inputs, labels, heldOut, Calibration{}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeProblem(Matrix(3, maxInputs + 1), labels));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeProblem(inputs, std::vector{0, 1}));
    }

    void watermelonsAreThoseOfTheBook() {
        const BuiltInSet melons = builtInSet({DatasetId::Watermelon3});
        QCOMPARE(Encoder(melons.table.schema, melons.inputs).inputCount(), 19);
        QVERIFY(melons.points() == generate({DatasetId::Watermelon}));
        // The book's information gains (section 4.2.1) depend on every category of every melon. It rounds as
        // it goes.
        const auto entropy = [&](auto isMember) {
            std::array<double, 2> counts{};
            for (int i = 0; i < 17; ++i) {
                counts[melons.labels[i]] += isMember(i) ? 1 : 0;
            }
            const auto term = [&](double n) {
                return n > 0 ? -n / 17 * std::log2(n / (counts[0] + counts[1])) : 0;
            };
            return term(counts[0]) + term(counts[1]);
        };
        const Numbers gains{0.109, 0.143, 0.141, 0.381, 0.289, 0.006};
        for (int column = 0; column < 6; ++column) {
            double gain = entropy([](int /*melon*/) { return true; });
            for (int category = 0; category < 3; ++category) {
                gain -= entropy([&](int melon) { return melons.table.values(melon, column) == category; });
            }
            COMPARE_NEAR(gain, gains[column], 1e-3);
        }
    }

    void aSliceHoldsTheOtherInputs() {
        const Slice slice = Slice::along(2, 0, Numbers{1, 2, 3, 4});
        QCOMPARE(slice.at(Vec2{7, 8}), (Numbers{8, 2, 7, 4}));
        QCOMPARE(slice.placeOf(Numbers{5, 5, 6, 8}), (Vec2{6, 5}));
        QCOMPARE(slice.distanceOf(Numbers{5, 5, 6, 8}), 5.0);
        QCOMPARE(slice.through(Numbers{5, 5, 6, 8}).distanceOf(Numbers{5, 5, 6, 8}), 0.0);
        QVERIFY(Slice::along(0, 1, Numbers{3, 4}).isWholePlane());
        QVERIFY(!Slice::along(1, 0, Numbers{3, 4}).isWholePlane());
        QCOMPARE(Slice::along(0, Slice::noInput, Numbers{3}).at(Vec2{7, 8}), Numbers{7});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Slice::along(1, 1, Numbers{3, 4}));
    }

    void principalComponentsAreScikitLearns() {
        const auto [slice, shares] = principalPlane(irises()).value();
        COMPARE_NEAR(distance(slice.across, {0.3613865918, -0.0845225141, 0.8566706059, 0.3582891972}), 0,
                     1e-9);
        COMPARE_NEAR(distance(slice.up, {0.6565887713, 0.7301614348, -0.1733726628, -0.0754810199}), 0, 1e-9);
        COMPARE_NEAR(shares[0], 0.9246187232, 1e-9);
        COMPARE_NEAR(shares[1], 0.0530664831, 1e-9);
        COMPARE_NEAR(slice.distanceOf(Numbers{5.8433333333, 3.0573333333, 3.758, 1.1993333333}), 0, 1e-9);
        QVERIFY(!principalPlane(irises(), [] { return true; }));
    }

    void principalComponentsAreFoundAmongManyCloseOnes() {
        // Two points on each axis, at ±(k + 1), and all far from the origin.
        constexpr int inputCount = 100;
        Matrix inputs(2 * inputCount, inputCount);
        for (int i = 0; i < inputs.rows(); ++i) {
            const int axis = i / 2;
            std::ranges::fill(inputs.row(i), 1e6);
            inputs(i, axis) += (i % 2 == 0 ? 1 : -1) * (axis + 1);
        }
        const auto [slice, shares] = principalPlane(inputs).value();
        COMPARE_NEAR(slice.across[99], 1, 1e-9);
        COMPARE_NEAR(slice.up[98], 1, 1e-9);
        COMPARE_NEAR(shares[1], 99.0 * 99 / 338'350, 1e-9);
    }

    void degenerateCloudsStillHaveAPlane() {
        const std::vector<std::pair<Matrix, Numbers>> cases{
            {Matrix(0, 3), {0, 0}},
            {{{1, 2, 3}, {1, 2, 3}}, {0, 0}},
            {{{1, 2, 3}, {2, 4, 6}, {4, 8, 12}}, {1, 0}},
            {{{1, 0, 5}, {-1, 0, 5}, {0, 1, 5}, {0, -1, 5}}, {0.5, 0.5}}};
        for (const auto& [inputs, expected] : cases) {
            const auto [slice, shares] = principalPlane(inputs).value();
            QVERIFY(isOrthonormal(slice));
            COMPARE_NEAR(distance({shares[0], shares[1]}, expected), 0, 1e-12);
        }
        QVERIFY(principalPlane(Matrix{{1}, {4}})->slice == (Slice{{0}, {1}, {0}}));
    }

    void theNormalPlaneShowsTrueDistances() {
        const Numbers w{1, -2, 0.5, 3};
        const Matrix inputs = irises();
        const Slice slice = normalPlane(inputs, w).value();
        QVERIFY(isOrthonormal(slice));
        // scikit-learn's first component of the irises, once their parts along w are taken away.
        COMPARE_NEAR(distance(slice.up, {0.2694893266, 0.2464312333, 0.9274844741, -0.0801230324}), 0, 1e-9);
        for (int i = 0; i < inputs.rows(); ++i) {
            const Vec2 place = slice.placeOf(inputs.row(i));
            COMPARE_NEAR(dot(w, slice.at(place)), dot(w, inputs.row(i)), 1e-12);
            COMPARE_NEAR(place.x, dot(w, inputs.row(i)) / std::sqrt(14.25), 1e-12);
        }
        QVERIFY(!normalPlane(inputs, Numbers(4)));
    }
};

HALFPLANE_TEST(TableTest);

} // namespace halfplane

#include "table_test.moc"
