#include "app/display.h"

#include "app/command_line.h"

#include <cstdlib>

namespace halfplane {
namespace {

QtMessageHandler usualHandler = nullptr; // a message handler can be given nothing

/// Qt aborts when it cannot reach a display, and this is the only place to hear of it first. If a display was
/// named, Qt's warnings say why it could not be used.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg) {
        note(QCoreApplication::translate("OpenWindow",
                                         "There is no display to open the window on. “halfplane "
                                         "train” and “halfplane render” work without one."));
        std::_Exit(2);
    }
    if (!qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
        !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        usualHandler(type, context, message);
    }
}

/// Qt remarks on what only a real window can do, and on the folders that only a desktop login sets up.
void dropOffscreenRemarks(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith("This plugin does not support") && !message.startsWith("QStandardPaths:")) {
        usualHandler(type, context, message);
    }
}

} // namespace

std::unique_ptr<QApplication> applicationOnDisplay(int& argc, char** argv) {
    usualHandler = qInstallMessageHandler(explainMissingDisplay);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usualHandler);
    return application;
}

std::unique_ptr<QApplication> applicationWithoutDisplay(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    usualHandler = qInstallMessageHandler(dropOffscreenRemarks);
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace halfplane
