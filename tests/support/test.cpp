#include "tests/support/test.h"

#include <QFileInfo>

#include <map>

namespace halfplane::testing {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& tests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> create) {
    return tests().emplace(QFileInfo(sourceFile).baseName(), std::move(create)).second;
}

int runTests(int argc, char** argv) {
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, create] : tests()) {
            failures += QTest::qExec(create().get(), argc, argv);
        }
        return failures == 0 ? 0 : 1;
    }
    const auto test = tests().find(argv[1]);
    if (test == tests().end()) {
        qCritical("No test is called %s", argv[1]);
        return 1;
    }
    return QTest::qExec(test->second().get(), argc - 1, argv + 1);
}

} // namespace halfplane::testing
