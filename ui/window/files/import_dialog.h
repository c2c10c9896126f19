#pragma once

#include "ui/files/origin.h"
#include "ui/scene/latest_job.h"
#include "ui/scene/scene.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace halfplane {

class ColumnPicker;
class PreviewPlot;
class PreviewTable;

/// Shows how a data file will be read, and lets the user change that. It reads the file on another thread,
/// opens by itself, and deletes itself once it is closed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `task` is the window's. A fit stays one if the file allows; otherwise the file decides.
    ImportDialog(DataFile file, ScaleMode scaleMode, Task task, QWidget& window);

    // Once it is accepted:
    const DataFile& file() const { return file_; }
    const Dataset& data() const { return import_->data; }
    ScaleMode scaleMode() const { return scaleMode_; }

    void done(int result) override;

signals:
    /// For a file that no choice here could mend. The dialog has closed.
    void failed(const QString& cause);

private:
    struct Reading;

    QWidget* makeSidebar();
    QWidget* makePreview();
    QWidget* makeQuestion();
    QLayout* makeFooter();

    void read();
    void present(const Reading& reading);
    void showTable();
    void setEncoding(const QString& encoding);
    void chooseSheet();
    void askForEncoding(const EncodingError& error);
    void showMessage(const QString& message);
    void showPoints();
    void showSummary(const Scene& scene);

    DataFile file_;
    ScaleMode scaleMode_;
    Task task_;
    std::shared_ptr<const DataTable> table_; ///< Null while the text cannot be read.
    std::optional<Import> import_;           ///< Empty while the columns give no points.
    LatestJob job_;
    bool firstReading_ = true;
    bool closed_ = false;

    ColumnPicker* picker_ = nullptr;
    QWidget* encodingRow_ = nullptr;
    QComboBox* encoding_ = nullptr;
    QWidget* sheetRow_ = nullptr;
    QComboBox* sheet_ = nullptr;
    QCheckBox* standardise_ = nullptr;
    QLabel* format_ = nullptr;
    QLabel* classes_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    PreviewTable* cells_ = nullptr;
    PreviewPlot* plot_ = nullptr;
    QLabel* cause_ = nullptr;
    QPushButton* chinese_ = nullptr;
    QString chineseEncoding_; ///< The one that the button offers.
    QLabel* message_ = nullptr;
    QLabel* summary_ = nullptr;
    QLabel* coding_ = nullptr;
    QLabel* notes_ = nullptr;
    QPushButton* nextSkipped_ = nullptr;
    QPushButton* merge_ = nullptr;
    QPushButton* load_ = nullptr;
};

} // namespace halfplane
