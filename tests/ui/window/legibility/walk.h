#pragma once

#include "tests/ui/window/window_user.h"

#include <QSet>

namespace halfplane::testing {

/// A window of 1280×720 in one language, and the faults of layout seen in it so far.
class Walk {
public:
    Walk(const QString& language, const std::function<Scene()>& makeScene = MainWindow::startingScene);

    /// As a newcomer finds it, instead of with all its panels open.
    Walk(const QString& language, WindowUser::FromTheDesktop how) : language_(language), user_(how) {}

    WindowUser& user() { return user_; }
    Session& session() { return user_.session(); }

    /// Waits until all is drawn, and logs each new fault under the name of this place.
    void look(const QString& place);
    qsizetype faultCount() const { return seen_.size(); }

private:
    /// Set before the window is made, and undone, with the settings, after it has gone.
    struct Language {
        explicit Language(const QString& name);
        ~Language();
    };

    Language language_;
    WindowUser user_;
    QSet<QString> seen_;
};

/// Test data: the columns "kind", "task" and "language", for each model and each task that it can do.
void addModelRows();

/// Test data: the column "language".
void addLanguageRows();

/// What the window starts with, for this model and task, with a part of the points held out.
Scene usualScene(const QString& kind, Task task);

} // namespace halfplane::testing
