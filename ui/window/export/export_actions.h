#pragma once

#include "ui/window/export/export_dialog.h"

#include <QPointer>

class QAction;
class QMenu;
class QProgressDialog;

namespace halfplane {

class EncodingError;
class RowsToPredict;
struct Homework;
struct Lesson;

/// The Export menu. Its exports run off the GUI thread, one at a time, and a slow one shows its progress.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// A copied plot has the shape of `plot`.
    ExportActions(Session& session, QWidget& plot);

    void addActionsTo(QMenu& menu) const;
    void save(const Export& request, const QString& path);

private:
    QAction* addAction(const QString& text, const std::function<void()>& slot, const QKeySequence& key = {});
    void addNumbers(const QString& text, Export::Kind kind, const QString& format, const QString& ending);
    void followRun();

    void openDialog(ExportDialog::Tab tab);
    void openHomework();
    void saveHomework(const Homework& homework, const QString& typed, const QString& format);
    void chooseLesson();
    /// `source` is the lesson's file, if it has one.
    void askForSlides(const Lesson& lesson, const QString& source);
    void announce(const QString& path, const QStringList& notes) const;
    void exportQuickly();
    void copyPlot();
    /// Calls back unless the user cancels. The path replaces no file that the user was not asked about.
    static void askPath(QWidget& parent, const Export& request, const QString& baseName,
                        const QString& format, const std::function<void(const QString&)>& chosen);

    /// Reads a file of rows, and then asks where their predictions should go.
    void predict(const QString& path, const QString& encoding = {});
    void askForEncoding(const QString& path, const EncodingError& error);
    void savePredictions(const std::shared_ptr<const RowsToPredict>& rows, const Showing& showing,
                         const QString& source, const QString& path);

    void copy(const Export& request);
    /// Calls the function that `work` returns back on the GUI thread, or shows what went wrong.
    void run(const std::function<std::function<void()>(const ExportProgress&)>& work);
    QWidget& window() const;

    Session& session_;
    QWidget& plot_;
    QList<QAction*> actions_;
    std::vector<std::pair<QAction*, QString>> numbers_; ///< Each with its format.
    QPointer<QProgressDialog> progress_;
    LatestJob job_;
};

} // namespace halfplane
