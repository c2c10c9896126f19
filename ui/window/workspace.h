#pragma once

#include <QWidget>

#include <optional>

class QBoxLayout;
class QMenu;
class QPushButton;
class QSpacerItem;
class QSplitter;

namespace halfplane {

class DetailTabs;
class ExportActions;
class Folds;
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
    Workspace(Session& session, Folds& folds, bool presenting);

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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static QStringList modelTitles();
    QWidget* makeTopBar();
    QWidget* makeSidebar();
    QWidget* makeDetails();
    QWidget* makeWelcome();
    std::optional<bool> detailsForStage() const;
    void arrange();
    void chooseModel(int index);
    void deleteSelectedPoint();

    Session& session_;
    Folds& folds_;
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
    QWidget* welcome_ = nullptr;
    QPushButton* detailsToggle_ = nullptr;
    QSpacerItem* toggleRoom_ = nullptr;
    QBoxLayout* topRow_ = nullptr;

    // Whether the details show is for the first of these to say that has a value, and else for the fold.
    std::optional<bool> detailsByHand_; ///< Until the page or the stage changes.
    std::optional<bool> detailsByPage_; ///< A lesson's or Present's.
    std::optional<bool> detailsByStage_;
};

} // namespace halfplane
