#pragma once

#include "ui/files/origin.h"
#include "ui/scene/scene.h"

#include <QDialog>

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace halfplane {

class PreviewPlot;
class PreviewTable;

/// Shows how a data file will be read, and lets the user change that.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws FileError for a file that no choice here could mend.
    ImportDialog(DataFile file, ScaleMode scaleMode, QWidget& window);

    // Once it is accepted:
    const DataFile& file() const { return file_; }
    const Dataset& data() const { return import_->data; }
    ScaleMode scaleMode() const { return scaleMode_; }

private:
    QWidget* makeSidebar();
    QWidget* makePreview();
    QWidget* makeQuestion();
    QLayout* makeFooter();

    void readText();
    void setEncoding(const QString& encoding);
    void askForEncoding(const FileError& error);
    void chooseColumn(int role);
    void showPoints();

    DataFile file_;
    ScaleMode scaleMode_;
    std::shared_ptr<const DataTable> table_; ///< Null while the text cannot be read.
    std::optional<Import> import_;           ///< Empty while the columns give no points.

    std::array<QComboBox*, 3> columns_{}; ///< For x, y and the label.
    QComboBox* encoding_ = nullptr;
    QCheckBox* standardise_ = nullptr;
    QLabel* format_ = nullptr;
    QLabel* classes_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    PreviewTable* cells_ = nullptr;
    PreviewPlot* plot_ = nullptr;
    QLabel* cause_ = nullptr;
    QLabel* summary_ = nullptr;
    QLabel* notes_ = nullptr;
    QPushButton* nextSkipped_ = nullptr;
    QPushButton* load_ = nullptr;
};

} // namespace halfplane
