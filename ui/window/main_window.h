#pragma once

#include "ui/scene/scene.h"
#include "ui/window/preferences.h"

#include <QMainWindow>

namespace halfplane {

class FileActions;
class Folds;
class LessonActions;
class Practice;
class PresentMode;
class Session;
class Workspace;

/// The window around a workspace: its menus, its look and language, and presenting. The session must outlive
/// it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    /// What the window opens on when it is given nothing: some moons, and each model's window defaults.
    static Scene startingScene();

    FileActions& files() const { return *files_; }
    LessonActions& lessons() const { return *lessons_; }
    Folds& folds() const { return *folds_; }
    Workspace& workspace() const { return *workspace_; }

    /// The size at which a window opens, so that with its frame it fits this much of a screen.
    static QSize firstSize(QSize available);

    /// For a window that a user works in: restores its layout, and remembers it.
    void restoreLayout();

    /// For a window that was given nothing to open: welcomes a newcomer, and offers to resume.
    void greet();

    /// Whether every view has caught up with the scene and the position.
    bool settled() const;

    /// Waits for that, and for the whole run's chart.
    void waitUntilFinished();

protected:
    bool event(QEvent* event) override;

private:
    void build();
    void buildPractice();
    void rebuildSoon();
    void rebuild();
    void addTopButtons(QMenu& lessons);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addPreferencesTo(QMenu& menu);

    Session& session_;
    Folds* folds_;
    FileActions* files_;
    LessonActions* lessons_;
    PresentMode* present_;
    Practice* practice_;
    Workspace* workspace_ = nullptr;
    Preferences preferences_ = Preferences::load();
    QByteArray panelWidths_; ///< Outside Present.
    bool remembersLayout_ = false;
    bool builtToPresent_ = false;
    bool rebuildDue_ = false;
};

} // namespace halfplane
