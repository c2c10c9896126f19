#pragma once

#include "ui/export/homework/homework.h"
#include "ui/scene/latest_job.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace halfplane {

class ExportPreview;
class Segmented;

/// Chooses homework beside a preview of its first sheet, or of that sheet's key.
class HomeworkDialog : public QDialog {
    Q_OBJECT

public:
    HomeworkDialog(Showing showing, QWidget& window);

    Homework homework() const;
    QString format() const;
    QString baseName() const;

    /// Null until the first is ready, and while something is wrong.
    const QImage& preview() const;

signals:
    void saveAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSidebar();
    QWidget* makeKinds();
    Segmented* makeChoice(const QString& name, const QStringList& labels);
    QLineEdit* makeField(const QString& name, const QString& text, const QString& placeholder = {});

    bool generated() const;
    /// What is wrong with the fields; empty if nothing is.
    QString fault() const;
    void changed();
    void say(const QString& text, bool wrong);

    Showing showing_;
    Segmented* paper_ = nullptr;
    Segmented* source_ = nullptr;
    Segmented* format_ = nullptr;
    std::vector<QCheckBox*> kinds_; ///< In the order of exerciseKinds.
    QWidget* kindsGroup_ = nullptr;
    QWidget* stepsGroup_ = nullptr;
    QLineEdit* steps_ = nullptr;
    QLineEdit* variants_ = nullptr;
    QLineEdit* seed_ = nullptr;
    QLineEdit* title_ = nullptr;
    QCheckBox* split_ = nullptr;
    QPushButton* save_ = nullptr;
    QLabel* status_;
    ExportPreview* preview_;
    LatestJob job_;
};

} // namespace halfplane
