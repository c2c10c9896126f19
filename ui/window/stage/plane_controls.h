#pragma once

#include <QStringList>
#include <QWidget>

#include <array>

class QComboBox;
class QLabel;

namespace halfplane {

class Session;

/// Under the plot of more than two inputs: which plane it shows, and where the other inputs are held.
class PlaneControls : public QWidget {
    Q_OBJECT

public:
    PlaneControls(Session& session, QWidget* parent);

private:
    void followScene();
    void refresh();
    void chooseAxis(int axis, int input);
    void chooseHold(int index);

    Session& session_;
    QComboBox* kind_;
    std::array<QComboBox*, 2> axes_;
    QComboBox* hold_;
    QLabel* caption_; ///< For the panes of a comparison, which have no legend.
    QStringList inputNames_;
};

/// Turns the plot to the plane of these two inputs.
void showAxes(Session& session, std::array<int, 2> inputs);

} // namespace halfplane
