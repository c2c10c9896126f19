#include "tests/support/test.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return halfplane::testing::runTests(argc, argv);
}
