#pragma once

#include "ui/window/present/pen_layer.h"

#include <QObject>

class QMainWindow;
class QMenu;

namespace halfplane {

class Session;
class Workspace;

/// Full screen with large type, for a projector: its menu, its keys and its buttons.
class PresentMode : public QObject {
    Q_OBJECT

public:
    PresentMode(Session& session, QMainWindow& window);

    bool active() const { return active_; }
    /// How much larger than usual the type is while it is active.
    double textScale() const;

    /// For each new workspace: fills the Present menu and, while active, adds the buttons.
    void attach(QMenu& menu, Workspace& workspace);

signals:
    /// The window must be built anew.
    void toggled();

private:
    void addButtons(QMenu& menu, Workspace& workspace);
    void toggle();
    void forward();
    void backward();
    void toggleSpotlight();

    Session& session_;
    QMainWindow& window_;
    bool active_ = false;
    PenMarks marks_;
};

} // namespace halfplane
