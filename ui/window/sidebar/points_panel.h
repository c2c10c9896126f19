#pragma once

#include "ui/scene/scene.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace halfplane {

class NumberControl;
struct NumberRange;
class Segmented;
class Session;
class ToolChoice;

/// The sidebar's upper half: tools, classes, built-in data sets, the inputs, the split and standardising.
class PointsPanel : public QWidget {
    Q_OBJECT

public:
    PointsPanel(Session& session, ToolChoice& choice, QWidget* parent = nullptr);

    /// Empties the plot, undoably.
    void clearPoints();

    /// Without them, only the tools and the classes show.
    void showDataControls(bool shown);

signals:
    /// The user wants to open a file.
    void fileWanted();

private:
    void fillHeading();
    QLayout* makeThumbnails();
    void addInputsButton();
    QWidget* makeTestFileButton();
    NumberControl* addNumber(const QString& label, const QString& help, const NumberRange& range,
                             const std::function<void(Scene&, double)>& apply);
    void chooseClass(int index);
    void toggleTestFile();
    void loadBuiltIn(DatasetId dataset);
    void refresh();
    void refreshTable();
    void refreshScaling();
    void refreshClasses();

    Session& session_;
    ToolChoice& choice_;
    Recipe recipe_; ///< The size and noise of the next built-in set.
    QWidget* heading_ = new QWidget;
    QWidget* dataControls_ = new QWidget;
    Segmented* tools_;
    Segmented* classes_;
    QStringList shownClasses_;
    std::vector<QPushButton*> thumbnails_;
    QPushButton* inputs_ = nullptr;
    QPushButton* testFile_ = nullptr;
    NumberControl* size_;
    NumberControl* noise_;
    NumberControl* heldOut_;
    QCheckBox* standardise_;
    QLabel* scaling_;
};

} // namespace halfplane
