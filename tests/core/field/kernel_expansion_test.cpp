#include "core/data/random.h"
#include "core/field/kernel_expansion.h"
#include "core/simd/targets.h"
#include "tests/support/test.h"

#include <algorithm>

namespace halfplane {
namespace {

struct Machine {
    Kernel kernel;
    std::vector<Vec2> centres;
    std::vector<KernelSum> sums;

    KernelExpansion expansion() const { return {kernel, centres, sums}; }
    std::shared_ptr<const Field> field() const { return expansion().restrictedTo({}); }

    /// (6.24), term by term.
    double direct(std::size_t output, Vec2 x) const {
        double sum = 0;
        for (const auto& [centre, coefficient] : sums[output].terms) {
            sum += coefficient * kernel(x, centres[centre]);
        }
        return sum + sums[output].bias;
    }
};

/// Three outputs that share some of 12 centres around `middle`.
Machine randomMachine(const Kernel& kernel, Vec2 middle = {}) {
    Random random(7);
    Machine machine{kernel, {}, {{{}, 0.3}, {{}, -0.02}, {{}, 0}}};
    for (int centre = 0; centre < 12; ++centre) {
        machine.centres.push_back(middle + Vec2{random.normal(), random.normal()});
        machine.sums[centre % 3].terms.push_back({centre, random.normal()});
        machine.sums[(centre + 1) % 3].terms.push_back({centre, random.normal()});
    }
    return machine;
}

Grid gridAround(Vec2 middle, double span, int width = 403, int height = 330) {
    return {middle + Vec2{-span / 2, span / 2}, {span / width, -span / height}, width, height};
}

std::vector<float> wholeGrid(const Field& field, const Grid& grid) {
    std::vector<float> values(static_cast<std::size_t>(grid.width) * grid.height);
    field.onGrid(grid)->fill(0, grid.height, values);
    return values;
}

/// The largest error, beyond the rounding to single precision, in a sample of pixels that visits every band.
double gridError(const Machine& machine, const Grid& grid) {
    const auto field = machine.field();
    const auto evaluator = field->onGrid(grid);
    double worst = 0;
    for (int first = 0; first < grid.height; first += 7) {
        const int rows = std::min(7, grid.height - first);
        std::vector<float> values(machine.sums.size() * rows * grid.width);
        evaluator->fill(first, rows, values);
        for (int index = static_cast<int>(values.size()) - 1; index >= 0; index -= 149) {
            const int line = index / grid.width;
            const double expected =
                machine.direct(line / rows, {grid.xAt(index % grid.width), grid.yAt(first + line % rows)});
            const double error = std::abs(values[index] - expected) - 1e-7 * std::abs(expected);
            worst = error <= worst ? worst : error;
            if (std::isnan(worst)) {
                return worst;
            }
        }
    }
    return worst;
}

} // namespace

class KernelExpansionTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheDirectSum_data() {
        QTest::addColumn<Kernel>("kernel");
        QTest::addColumn<Vec2>("middle");
        const auto add = [](const char* name, KernelParameters kernel, Vec2 middle = {}) {
            QTest::newRow(name) << Kernel{kernel} << middle;
        };
        add("linear", {KernelType::Linear});
        add("cubic", {KernelType::Polynomial, 0.7, 3, 1});
        add("degree 10", {KernelType::Polynomial, 0.2, 10, -0.5});
        add("cubic, far away", {KernelType::Polynomial, 1e-6, 3, 1}, {1000, -2000});
        for (const double gamma : {1e-4, 1.0, 8.0, 100.0, 1e5}) {
            QTest::addRow("Gaussian %g", gamma) << Kernel{{KernelType::Gaussian, gamma}} << Vec2{};
        }
        add("Gaussian, far away", {KernelType::Gaussian, 1}, {1e6, -3e6});
        for (const double gamma : {0.01, 0.5, 20.0, 1e6}) {
            QTest::addRow("sigmoid %g", gamma) << Kernel{{KernelType::Sigmoid, gamma, 3, -1}} << Vec2{};
        }
        add("sigmoid, far away", {KernelType::Sigmoid, 1, 3, 0}, {1000, -2000});
    }

    void agreesWithTheDirectSum() {
        QFETCH(Kernel, kernel);
        QFETCH(Vec2, middle);
        const Machine machine = randomMachine(kernel, middle);
        Random random(1);
        std::vector<Vec2> positions = machine.centres;
        while (positions.size() < 45) {
            positions.push_back(middle + Vec2{random.normal(), random.normal()});
        }
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            const std::vector<double> values = machine.expansion().evaluate(positions);
            QCOMPARE(values.size(), 3 * positions.size());
            for (std::size_t v = 0; v < values.size(); ++v) {
                const double expected = machine.direct(v % 3, positions[v / 3]);
                COMPARE_NEAR(values[v], expected, 1e-12 * (1 + std::abs(expected)));
            }
            COMPARE_NEAR(gridError(machine, gridAround(middle, 6)), 0, 1e-7);
            COMPARE_NEAR(gridError(machine, gridAround(middle, 6, 5, 1)), 0, 1e-7);
        }
    }

    void narrowGaussiansOnManyPointsAgreeWithTheDirectSum() {
        // The first kernel is narrow only beside the distance to one stray point.
        for (const double gamma : {1.0, 3e4}) {
            Random random(3);
            Machine machine{{{KernelType::Gaussian, gamma}}, {}, {{{}, 0.3}, {{}, -0.02}, {{}, 0}}};
            for (int centre = 0; centre < 6000; ++centre) {
                machine.centres.push_back({centre == 17 ? 1e5 : random.normal(), random.normal()});
                machine.sums[centre % 3].terms.push_back({centre, random.normal()});
            }
            const std::vector<double> values = machine.expansion().evaluate(machine.centres);
            for (std::size_t v = 3 * 17 + 2; v < values.size(); v += 101) {
                COMPARE_NEAR(values[v], machine.direct(v % 3, machine.centres[v / 3]), 1e-12);
            }
        }
    }

    void longSumsCanBeGivenUp() {
        const std::vector<Vec2> positions(1000);
        for (const KernelType type : {KernelType::Gaussian, KernelType::Sigmoid}) {
            const KernelExpansion expansion = randomMachine({{type}}).expansion();
            int asked = 0;
            QVERIFY(!expansion.evaluateUnless(positions, [&] { return ++asked == 10; }));
            QCOMPARE(asked, 10);
            QVERIFY(expansion.evaluateUnless(positions, [] { return false; }) ==
                    expansion.evaluate(positions));
        }
    }

    void hugeCoefficientsCancel() {
        for (const KernelType type : {KernelType::Gaussian, KernelType::Sigmoid, KernelType::Polynomial}) {
            const Machine machine{
                {{type, 1, 2, 1}}, {{0.5, 0.5}, {0.5 + 1e-8, 0.5}}, {{{{0, 1e8}, {1, -1e8}}, 0.1}}};
            COMPARE_NEAR(gridError(machine, gridAround({}, 4)), 0, 2e-6);
        }
    }

    void extremeZoomKeepsTheBoundary() {
        const Vec2 spot{0.3, 0.7};
        for (const KernelType type : {KernelType::Gaussian, KernelType::Sigmoid, KernelType::Polynomial}) {
            Machine machine = randomMachine({{type}});
            for (std::size_t output = 0; output < 3; ++output) {
                machine.sums[output].bias -= machine.direct(output, spot);
            }
            // A pixel is 2.5e-11 wide.
            COMPARE_NEAR(gridError(machine, gridAround(spot, 1e-8)), 0, 1e-13);
        }
    }

    void tailsKeepTheirSignWithoutABias() {
        // f falls to 1e-170 in the corners, and has the sign of x everywhere.
        const Machine machine{{{KernelType::Gaussian, 25}}, {{-0.2, 0}, {0.2, 0}}, {{{{0, -1}, {1, 1}}, 0}}};
        const Grid grid = gridAround({}, 6, 601, 600);
        const std::vector<float> values = wholeGrid(*machine.field(), grid);
        for (int pixel = 0; pixel < std::ssize(values); pixel += 7) {
            QCOMPARE(values[pixel] >= 0, grid.xAt(pixel % grid.width) > 0);
        }
    }

    void machinesThatCancelAreExactlyZero() {
        const std::vector<Vec2> corners{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
        const KernelSum exclusiveOr{{{0, -0.1}, {1, 0.1}, {2, 0.1}, {3, -0.1}}, 0};
        const std::vector<Machine> machines{
            {{{KernelType::Linear}}, corners, {exclusiveOr}},
            {{{KernelType::Sigmoid, 1, 3, 0}}, corners, {exclusiveOr}},
            {{{KernelType::Gaussian}}, {{1, 1}, {1, 1}}, {{{{0, 0.1}, {1, -0.1}}, 0}}},
            {{{KernelType::Sigmoid}}, {}, {KernelSum{}}}};
        for (const Machine& machine : machines) {
            const std::vector<float> values = wholeGrid(*machine.field(), gridAround({}, 5, 90, 70));
            QCOMPARE(std::ranges::count(values, 0.0F), std::ssize(values));
        }
    }

    void rowsComeInAnyOrder() {
        const Machine machine{
            {{KernelType::Gaussian, 300}}, {{0, 0.9}, {0, -0.9}}, {{{{0, 1}, {1, -1}}, 0.1}}};
        const auto field = machine.field();
        const Grid grid = gridAround({}, 2, 500, 500);
        const auto evaluator = field->onGrid(grid);
        std::vector<float> values(500);
        for (const int row : {475, 25, 470, 30}) {
            evaluator->fill(row, 1, values);
            COMPARE_NEAR(values[250], machine.direct(0, {0, grid.yAt(row)}), 1e-6);
        }
    }

    void haykinsMachineIsMinusTheProduct() {
        const std::vector<Vec2> points{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}, {5, 5}};
        const KernelSum sum{{{0, -0.125}, {1, 0.125}, {2, 0.125}, {3, -0.125}, {4, 0}}, 0};
        const KernelExpansion machine({{KernelType::Polynomial, 1, 2, 1}}, points, {sum});
        QCOMPARE(machine.evaluate(std::vector<Vec2>{{2, 3}, {-0.5, 4}}), (std::vector<double>{-6, 2}));
        QCOMPARE(machine.centreCount(), 4);
    }

    void rejectsWhatItCannotEvaluate() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 KernelExpansion({}, Matrix(1, 3), {KernelSum{}}).restrictedTo({}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, KernelExpansion({{KernelType::Polynomial, 1, 11}},
                                                                        Matrix(1, 2), {KernelSum{}}));
    }
};

HALFPLANE_TEST(KernelExpansionTest);

} // namespace halfplane

#include "kernel_expansion_test.moc"
