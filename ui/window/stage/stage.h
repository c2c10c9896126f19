#pragma once

#include <QWidget>

class QMenu;
class QPushButton;

namespace halfplane {

class Panes;
class Session;
class ToolChoice;

/// The middle of the window: the sentence, the plot or plots, the timeline, and the switches under them.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Session& session, const ToolChoice& choice, QWidget* parent = nullptr);

    Panes& panes() const { return *panes_; }

    /// Zooming, fitting and the ghost.
    void addActionsTo(QMenu& menu);

private:
    void togglePin();
    void fillExperiments();
    void refresh();

    Session& session_;
    Panes* panes_;
    QPushButton* experiments_;
    QPushButton* pin_;
    QPushButton* pairs_;
};

} // namespace halfplane
