#pragma once

#include "ui/files/import/import.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLabel;
class QRadioButton;
class QVBoxLayout;

namespace halfplane {

class Segmented;

/// The preview's choice of what to learn from: the task, two columns or all, the plot's axes, and the label
/// or the target.
class ColumnPicker : public QWidget {
    Q_OBJECT

public:
    ColumnPicker();

    /// With a null table there is nothing to choose.
    void setTable(std::shared_ptr<const DataTable> table);
    /// `used` has the axes that were chosen for the user where `wanted` left them open.
    void present(const Columns& wanted, const Columns& used);

signals:
    void chosen(const Columns& columns);

private:
    void chooseTask(Task task);
    void listColumns();
    void chooseColumn(int role);
    void chooseMany(bool many);

    std::shared_ptr<const DataTable> table_;
    Columns wanted_;
    Columns used_;
    std::optional<std::array<int, 2>> pair_; ///< The two columns last shown alone, if any can be.

    Segmented* task_;
    QRadioButton* two_;
    QRadioButton* many_;
    std::array<QLabel*, 3> titles_{};
    std::array<QComboBox*, 3> choices_{}; ///< For x, y and the label.
};

/// A drop-down list under its title.
std::pair<QLabel*, QComboBox*> addChoice(QVBoxLayout& column, const QString& title);

} // namespace halfplane
