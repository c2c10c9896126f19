#include "core/data/kernel.h"
#include "tests/support/test.h"

#include <numbers>

namespace halfplane {

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    void valuesMatchHandCalculation() {
        const Vec2 x{1, 2};
        const Vec2 z{3, -1}; // xᵀz = 1 and ‖x − z‖² = 13
        QCOMPARE((Kernel{{KernelType::Linear, 5, 3, 7}}(x, z)), 1.0);
        QCOMPARE((Kernel{{KernelType::Polynomial, 0.5, 3, 2}}(x, z)), 15.625);
        COMPARE_NEAR((Kernel{{KernelType::Gaussian, 0.1}}(x, z)), 0.272531793034, 1e-12);
        COMPARE_NEAR((Kernel{{KernelType::Sigmoid, 2, 3, -1}}(x, z)), 0.761594155956, 1e-12);
    }

    void squareHasTheTextbookMap() {
        const std::vector<Monomial> map = featureMap({{KernelType::Polynomial, 1, 2, 0}});
        QCOMPARE(map.size(), 3U);
        QCOMPARE(map[0]({2, 3}), 4.0);
        QCOMPARE(map[1]({2, 3}), 6 * std::numbers::sqrt2);
        QCOMPARE(map[2]({2, 3}), 9.0);
    }

    void mapsReproduceTheirKernels() {
        std::vector<Kernel> kernels{{{KernelType::Linear}}};
        for (int degree = 1; degree <= maxDegree; ++degree) {
            for (const double c : {0.0, 1.0, 2.5, -0.7}) {
                kernels.push_back({{KernelType::Polynomial, 0.8, degree, c}});
            }
        }
        const Vec2 x{0.9, -1.3};
        const Vec2 z{-1.1, -0.4};
        for (const Kernel& kernel : kernels) {
            double product = 0;
            bool real = true;
            for (const Monomial& phi : featureMap(kernel)) {
                QVERIFY(phi.coefficient > 0);
                product += phi.sign * phi(x) * phi(z);
                real = real && phi.sign > 0;
            }
            COMPARE_NEAR(product, kernel(x, z), 1e-9);
            QCOMPARE(real, kernel.coef0 >= 0);
        }
    }

    void otherKernelsListNoMap() {
        QVERIFY(featureMap({{KernelType::Gaussian}}).empty());
        QVERIFY(featureMap({{KernelType::Sigmoid}}).empty());
    }
};

HALFPLANE_TEST(KernelTest);

} // namespace halfplane

#include "kernel_test.moc"
