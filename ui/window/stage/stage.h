#pragma once

#include <QWidget>

class QMenu;
class QPushButton;

namespace halfplane {

class Arena;
class DetailTabs;
class Panes;
class Session;
class ToolChoice;

/// The middle of the window: the sentence, the plot or another view, the timeline, and the switches under
/// them.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Session& session, const ToolChoice& choice, QWidget* parent = nullptr);

    Panes& panes() const { return *panes_; }

    /// Lets the plot move to these tabs while another view has the stage.
    void shareViewsWith(DetailTabs& details);
    /// Shows the row that chooses a view even while the plot is alone, for when the tabs are out of sight.
    void offerViews(bool offered);
    void showParts(bool sentence, bool timeline, bool switches);
    /// Whether a view stands beside the plot.
    bool isSplit() const;

    /// Zooming, fitting and the ghost.
    void addActionsTo(QMenu& menu);

signals:
    void rearranged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void toggleGhost();
    void fillExperiments();
    void refresh();

    Session& session_;
    Panes* panes_;
    Arena* arena_;
    QWidget* sentence_;
    QWidget* timeline_;
    QWidget* switches_;
    QWidget* viewControls_;
    QWidget* plotSwitches_; ///< Holds them, so that the stage and the window can each hide them.
    QPushButton* experiments_;
    QPushButton* pairs_;
    QPushButton* showAll_;
    bool offersViews_ = false;
};

} // namespace halfplane
