#pragma once

#include <QWidget>

class QMenu;
class QPushButton;

namespace halfplane {

class Session;

/// Reset, Back, Play, Step, Finish and the speed: the buttons, and the same as a menu with keys.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(Session& session, QWidget* parent = nullptr);

    void addActionsTo(QMenu& menu);

private:
    QAction* addButton(const QString& name, const QString& text, const QString& caption,
                       const QKeySequence& key);
    void fillSpeedMenu();
    void changeSpeed(bool faster);
    void followModel();
    void refresh();
    QString speedText(double speed) const;

    Session& session_;
    QAction* reset_;
    QAction* back_;
    QAction* play_;
    QAction* step_;
    QAction* finish_;
    QPushButton* speed_;
    bool byEpoch_ = false;
};

} // namespace halfplane
