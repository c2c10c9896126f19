#pragma once

#include "core/data/problem.h"
#include "ui/scene/scene.h"

#include <QSet>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace halfplane {

class Folds;
class NumberControl;
struct NumberRange;
class Segmented;
class Session;
class Thumbnails;
class ToolChoice;

/// The sidebar's upper half: the task, tools, classes, built-in data sets, the inputs, the split and
/// standardising. Most are folded away while they are as they were at the start.
class PointsPanel : public QWidget {
    Q_OBJECT

public:
    PointsPanel(Session& session, ToolChoice& choice, Folds& folds, QWidget* parent = nullptr);

    /// Empties the plot, undoably.
    void clearPoints();

    /// Without them, only the tools and the classes show.
    void showDataControls(bool shown);

signals:
    /// The user wants to open a file.
    void fileWanted();

private:
    void fillHeading();
    QLayout* makeSources();
    void addInputsButton();
    QWidget* makeTestFileButton();
    NumberControl* addNumber(const QString& label, const QString& help, const NumberRange& range,
                             const std::function<void(Scene&, double)>& apply);
    void chooseTask(Task task);
    void chooseClass(int index);
    void toggleTestFile();
    void loadBuiltIn(DatasetId dataset);
    bool unfolded() const;
    void refresh();
    void refreshNumbers();
    void showIf(QWidget& control, bool applies, bool departs);
    void refreshTools();
    void refreshTable();
    void refreshScaling();
    void refreshClasses();

    Session& session_;
    ToolChoice& choice_;
    Folds& folds_;
    QSet<const QWidget*> departed_; ///< They stay until the next folding, so that none vanishes under a drag.
    Recipe recipe_;                 ///< The size and noise of the next built-in set.
    QWidget* heading_ = new QWidget;
    QWidget* dataControls_ = new QWidget;
    Segmented* tasks_;
    Segmented* tools_;
    Segmented* classes_;
    Thumbnails* thumbnails_;
    QStringList shownClasses_;
    QPushButton* clear_ = nullptr;
    QPushButton* more_ = nullptr;
    QPushButton* inputs_ = nullptr;
    QPushButton* melons_ = nullptr;
    QPushButton* testFile_ = nullptr;
    NumberControl* size_;
    NumberControl* noise_;
    NumberControl* heldOut_;
    QCheckBox* standardise_;
    QLabel* scaling_;
};

} // namespace halfplane
