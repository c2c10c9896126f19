#include "app/commands.h"
#include "app/display.h"
#include "app/source.h"
#include "ui/lessons/course.h"
#include "ui/scene/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/style.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/lessons/lesson_actions.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

namespace halfplane {
namespace {

struct OpenWindow {
    Q_DECLARE_TR_FUNCTIONS(OpenWindow)
};

struct Start {
    Source source;
    bool named = false; ///< Whether the command line named something to open.
};

/// Reads the arguments without a display, so that --help and a bad file are answered anywhere.
std::optional<Start> readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    CommandLine line(
        {}, OpenWindow::tr("Watch a perceptron, BP and RBF networks and an SVM learn from your points.\n\n"
                           "Without a command, this opens the window. Each command has its own --help:\n"
                           "  halfplane train SOURCE [--json]   train and print the result\n"
                           "  halfplane inspect FILE [--json]   say how a data file is read\n"
                           "  halfplane lessons [--json]        list the lessons\n"
                           "  halfplane render SOURCE -o FILE   write a figure"));
    addSourceOptions(line);
    if (!line.parse()) {
        return std::nullopt;
    }
    Source source = readSource(line, {MainWindow::startingScene(), {Position::end}});
    if (const QString path = line.argument().value_or("-"); path != "-" && QFileInfo(path).isFile()) {
        addRecentFile(path);
    }
    return Start{std::move(source), namesSource(line)};
}

} // namespace

int openWindow(int& argc, char** argv) {
    const std::optional<Start> start = readArguments(argc, argv);
    if (!start) {
        return 0;
    }
    const Source& source = start->source;
    const std::unique_ptr<QApplication> application = applicationOnDisplay(argc, argv);
    QApplication::setDesktopFileName("halfplane");

    applyTheme(Preferences::load().chosenTheme());
    Session session(source.scene);
    MainWindow window(session);
    Course::of(session).keepProgress();
    showSource(source, session);
    window.restoreLayout();
    if (!start->named) {
        window.greet();
    }
    window.show();
    window.files().start(source.origin, source.notes);
    window.lessons().offerRecovery();
    return QApplication::exec();
}

} // namespace halfplane
