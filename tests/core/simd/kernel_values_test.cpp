#include "core/data/random.h"
#include "core/simd/gaussian_transform.h"
#include "core/simd/kernel_rows.h"
#include "core/simd/targets.h"
#include "tests/support/test.h"

#include <cmath>
#include <limits>

using namespace halfplane;

namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();
constexpr std::size_t manyPositions = 100'000;

std::vector<simd::KernelTerm> scatteredTerms(Random& random, double offset) {
    std::vector<simd::KernelTerm> terms(400);
    for (simd::KernelTerm& term : terms) {
        term = {offset + random.normal(), random.normal(), random.uniform(-1, 1)};
    }
    return terms;
}

/// Term by term, in the widest floating-point type.
double gaussianSum(double gamma, const std::vector<simd::KernelTerm>& terms, long double x, long double y) {
    long double sum = 0;
    for (const simd::KernelTerm& term : terms) {
        sum +=
            term.coefficient * std::exp(-gamma * ((x - term.x) * (x - term.x) + (y - term.y) * (y - term.y)));
    }
    return static_cast<double>(sum);
}

} // namespace

class KernelValuesTest : public QObject {
    Q_OBJECT

private slots:
    void rowsAgreeWithTheStandardLibrary() {
        simd::Blocks x(1024);
        for (std::size_t t = 0; t < x.size(); ++t) {
            x[t] = (t % 2 == 0 ? 26 : -26) * std::pow(0.97, t);
        }
        for (const int inputs : {1, 2, 3}) {
            simd::PackedPoints points(1024, inputs);
            for (int t = 0; t < 1024; ++t) {
                points.set(t, {&x[t], 1});
            }
            const std::array<double, 3> origin{};
            const std::array<double, 3> unit{1};
            simd::Blocks gaussian(x.size());
            simd::Blocks sigmoid(x.size());
            for (const std::string& target : simd::availableTargets()) {
                const simd::ForcedTarget forced(target);
                simd::kernelRows({.type = KernelType::Gaussian}, points, 0, 1024,
                                 std::array{simd::KernelRow{origin.data(), gaussian.data()}});
                simd::kernelRows({.type = KernelType::Sigmoid, .coef0 = 0}, points, 0, 1024,
                                 std::array{simd::KernelRow{unit.data(), sigmoid.data()}});
                for (std::size_t t = 0; t < x.size(); ++t) {
                    COMPARE_NEAR(gaussian[t] / std::exp(-x[t] * x[t]), 1, 2 * epsilon);
                    COMPARE_NEAR(sigmoid[t] / std::tanh(x[t]), 1, 4 * epsilon);
                }
            }
        }
    }

    void theTransformIsAsExactAsSummingTheTerms() {
        Random random(1);
        for (const std::string& target : simd::availableTargets()) {
            const simd::ForcedTarget forced(target);
            for (const auto& [gamma, offset] :
                 {std::pair{1e-6, 0.0}, {1.0, 0.0}, {3.0, -1e6}, {200.0, 5.0}}) {
                const std::vector<simd::KernelTerm> terms = scatteredTerms(random, offset);
                const auto transform = simd::GaussianTransform::of(gamma, terms, manyPositions);
                QVERIFY(transform);
                for (int p = 0; p < 100; ++p) {
                    const double x = offset + p / 10.0 * random.normal();
                    const double y = p / 10.0 * random.normal();
                    // Σ |coefficient| is about 200, so this is within the doubt that SMO allows for.
                    COMPARE_NEAR((*transform)(x, y), gaussianSum(gamma, terms, x, y), 200 * epsilon);
                }
                QCOMPARE((*transform)(1e300, 0), 0.0);
            }
        }
    }

    void thereIsNoTransformWhereItWouldNotPay() {
        Random random(2);
        QVERIFY(!simd::GaussianTransform::of(1, scatteredTerms(random, 0), 10));
        QVERIFY(!simd::GaussianTransform::of(1e9, scatteredTerms(random, 0), manyPositions));
        QVERIFY(!simd::GaussianTransform::of(1, scatteredTerms(random, 1e12), manyPositions));
    }
};

HALFPLANE_TEST(KernelValuesTest);
#include "kernel_values_test.moc"
