#include "tests/support/test.h"
#include "ui/widgets/language.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // No test needs a display, and none may touch the user's own settings or recovery files.
    const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    halfplane::setLanguage("en"); // and its way of writing numbers, whatever the system's locale
    return halfplane::testing::runTests(argc, argv);
}
