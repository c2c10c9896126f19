#pragma once

#include "ui/scene/scene.h"

#include <QMainWindow>

namespace halfplane {

class DetailTabs;
class ExportActions;
class FileActions;

class PointsPanel;
class Session;
class Stage;
class ToolChoice;
class Transport;

/// Lays the panels out around the plot, and gathers their actions into menus. The session must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    /// What the window opens on when it is given nothing: some moons, and each model's window defaults.
    static Scene startingScene();

    FileActions& files() const { return *files_; }

    /// Whether every view has caught up with the scene and the position.
    bool settled() const;

    /// Waits for that, and for the whole run's chart, and paints the window.
    QImage finishedPicture();

protected:
    bool event(QEvent* event) override;

private:
    static QStringList modelTitles();
    QWidget* makeTopBar();
    QWidget* makeSidebar();

    QWidget* makeDetails();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addRunMenu();
    void chooseModel(int index);
    void deleteSelectedPoint();

    Session& session_;
    ToolChoice* choice_;
    Stage* stage_;
    PointsPanel* points_;
    Transport* transport_;
    DetailTabs* details_;
    FileActions* files_;
    ExportActions* exports_;
};

} // namespace halfplane
