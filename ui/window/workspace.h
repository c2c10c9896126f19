#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;
class QSplitter;

namespace halfplane {

class DetailTabs;
class ExportActions;
class ModelPanel;
class PointsPanel;
class Session;
class Stage;
class ToolChoice;
class Transport;

/// All that is inside the window: the top bar, and the sidebars on either side of the stage. It is made anew
/// when the language, the theme or the size of type changes.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// While presenting, only the transport, the stage and a lesson's page show.
    Workspace(Session& session, bool presenting);

    Stage& stage() const { return *stage_; }
    DetailTabs& details() const { return *details_; }
    ExportActions& exports() const { return *exports_; }
    QSplitter& splitter() const { return *splitter_; }

    /// At the right end of the top bar.
    void addTopButton(QWidget* button);
    void addBanner(QWidget* banner);
    void toggleDetails();

    void addEditActionsTo(QMenu& menu);
    void addRunActionsTo(QMenu& menu);

signals:
    void fileWanted();

private:
    static QStringList modelTitles();
    QWidget* makeTopBar();
    QWidget* makeSidebar();
    QWidget* makeDetails();
    void chooseModel(int index);
    void deleteSelectedPoint();

    Session& session_;
    ToolChoice* choice_;
    DetailTabs* details_;
    Stage* stage_;
    PointsPanel* points_;
    ModelPanel* options_;
    Transport* transport_;
    ExportActions* exports_;
    QSplitter* splitter_;
    QWidget* models_ = nullptr;
    QWidget* chart_ = nullptr;
    QBoxLayout* topRow_ = nullptr;
};

} // namespace halfplane
