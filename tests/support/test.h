#pragma once

#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace halfplane::testing {

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> create);

/// Runs the class registered by the file that the first argument names ("smo_test"), passing the other
/// arguments on to Qt Test; without arguments, runs every class.
int runTests(int argc, char** argv);

} // namespace halfplane::testing

/// Makes a Qt Test class the test of this file.
#define HALFPLANE_TEST(Class)                                                                                \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        halfplane::testing::registerTest(__FILE__, [] { return std::make_unique<Class>(); })

/// Fails unless |actual − expected| ≤ tolerance.
#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    do {                                                                                                     \
        const double nearActual = (actual);                                                                  \
        const double nearExpected = (expected);                                                              \
        QVERIFY2(                                                                                            \
            std::abs(nearActual - nearExpected) <= (tolerance),                                              \
            qPrintable(QString::asprintf("%s is %.12g, not %.12g", #actual, nearActual, nearExpected)));     \
    } while (false)
