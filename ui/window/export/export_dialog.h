#pragma once

#include "ui/export/export.h"
#include "ui/scene/latest_job.h"

#include <QDialog>
#include <QSettings>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace halfplane {

class ExportPreview;
class Segmented;
class Session;

/// Chooses an export beside a live preview of it. Each choice is remembered as it is made, but for those that
/// belong to one scene: the title, the steps, and sharing the scene.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// In the order of the dialog's tabs.
    enum class Tab { Picture, Steps, Animation, Solution };

    ExportDialog(Session& session, QWidget& window);

    void showTab(Tab tab);

    /// As chosen, and the extension of its file.
    Export request() const;
    QString format() const;
    /// A name for the file that tells it from other exports of the scene.
    QString baseName() const;

    /// Null until the first is ready.
    const QImage& preview() const;

signals:
    void saveAsked();
    void copyAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSidebar();
    QWidget* makeSizeRow();
    QLayout* makeButtons();
    Segmented* makeChoice(const QString& name, const QStringList& labels) const;
    QCheckBox* makeSwitch(const QString& key, const QString& label, bool initial);
    QLineEdit* makeField(const QString& name) const;

    Tab tab() const;
    Export::Kind kind() const;
    /// A setting that each tab has for itself.
    QString keyOf(const QString& name) const;
    void loadTab();
    void showSize(QSize size, int dpi);
    void changed();
    void showWhatApplies();
    /// What is wrong with the fields; empty if nothing is.
    QString fault() const;
    void refreshPreview();

    Session& session_;
    QWidget& window_;
    QSettings settings_;

    Segmented* tabs_ = nullptr;
    QComboBox* view_ = nullptr;
    Segmented* format_ = nullptr;
    Segmented* preset_ = nullptr;
    Segmented* theme_ = nullptr;
    QLineEdit* width_ = nullptr;
    QLineEdit* height_ = nullptr;
    QLineEdit* dpi_ = nullptr;
    QLineEdit* steps_ = nullptr;
    QLineEdit* titleText_ = nullptr;
    QCheckBox* title_ = nullptr;
    QCheckBox* legend_ = nullptr;
    QCheckBox* caption_ = nullptr;
    QCheckBox* parameters_ = nullptr;
    QCheckBox* transparent_ = nullptr;
    QCheckBox* shortRoad_ = nullptr;
    QCheckBox* embed_ = nullptr;
    QWidget* viewGroup_ = nullptr;
    QWidget* stepsGroup_ = nullptr;
    QWidget* sizeGroup_ = nullptr;
    QWidget* embedGroup_ = nullptr;
    QLabel* status_;
    QPushButton* copy_ = nullptr;
    QPushButton* save_ = nullptr;
    ExportPreview* preview_;
    LatestJob job_;
};

} // namespace halfplane
