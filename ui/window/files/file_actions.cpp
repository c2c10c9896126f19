#include "ui/window/files/file_actions.h"

#include "ui/explain/prose_text.h"
#include "ui/files/atomic_write.h"
#include "ui/files/embedded_scene.h"
#include "ui/files/output_check.h"
#include "ui/files/point_export.h"
#include "ui/files/read_file.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/models/task_switch.h"
#include "ui/scene/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/style.h"
#include "ui/window/details/view_tabs.h"
#include "ui/window/files/import_dialog.h"
#include "ui/window/files/last_scene.h"
#include "ui/window/files/test_file.h"
#include "ui/window/files/work_keeper.h"
#include "ui/window/new_run.h"

#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>

namespace halfplane {
namespace {

/// Empty unless the data is a file on this computer.
QString localFile(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

bool mayHoldPoints(const QMimeData& data) {
    return data.hasUrls() ? !localFile(data).isEmpty() : data.hasText();
}

} // namespace

FileActions::FileActions(Session& session, QMainWindow& window)
    : QObject(&window), session_(session), window_(window), keeper_(new WorkKeeper(session, window)) {
    connect(keeper_, &WorkKeeper::saved, this, addRecentFile);
    connect(keeper_, &WorkKeeper::notice, this, &FileActions::tell);
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void FileActions::addActionsTo(QMenu& menu) {
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileActions::chooseFile);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    QAction* columns = menu.addAction(tr("Change the Co&lumns…"), this, [this] {
        if (const Origin origin = keeper_->origin(); origin.data) {
            preview(origin, session_.scene().scaleMode, origin.data->name);
        }
    });
    menu.addAction(tr("&Test on a File…"), this, [this] { chooseTestFile(session_.document(), window_); });
    menu.addAction(tr("Reco&ver Unsaved Work…"), this, [this] {
        if (!keeper_->offerRecovery()) {
            tell(tr("No unsaved work was left behind."));
        }
    });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { keeper_->save(); });
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { keeper_->saveAs(); });
    addExportActionTo(menu);
    connect(&menu, &QMenu::aboutToShow, this, [this, recent, columns] {
        listRecentFiles(*recent);
        columns->setEnabled(keeper_->origin().data.has_value());
    });
}

void FileActions::addPasteActionTo(QMenu& menu) {
    menu.addAction(tr("&Paste Points…"), QKeySequence::Paste, this, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data && mayHoldPoints(*data)) {
            take(*data);
        } else {
            showError(window_, tr("There is nothing to paste. Copy some cells in a spreadsheet first."));
        }
    });
}

void FileActions::addExportActionTo(QMenu& menu) {
    menu.addAction(tr("Export the Po&ints…"), this, &FileActions::exportPoints);
}

void FileActions::start(const Origin& origin, const QStringList& notes) {
    keeper_->setOrigin(origin);
    if (!origin.scenePath.isEmpty()) {
        addRecentFile(origin.scenePath);
    }
    if (!notes.isEmpty()) {
        tell(sentences(notes));
    }
    keeper_->keepLastScene();
    keeper_->offerRecovery();
}

void FileActions::chooseFile() {
    // Data files have every suffix and none, so nothing is hidden at first.
    chooseFileToOpen(window_, tr("All files (*);;Halfplane scenes (*.halfplane)"),
                     [this](const QString& path) { open(path); });
}

void FileActions::open(const QString& path) {
    try {
        const QByteArray bytes = readFile(path);
        if (isPng(bytes)) { // with no path, so that Save never replaces the picture
            keeper_->open(embeddedScene(bytes), {});
        } else if (isLesson(bytes)) {
            Course::of(session_).start(lessonFromBytes(bytes), {}, path);
        } else if (isScene(path, bytes)) {
            keeper_->open(sceneFromBytes(bytes), path);
        } else {
            preview({.data = DataFile{QFileInfo(path).completeBaseName(), bytes}}, ScaleMode::Auto, path);
        }
        addRecentFile(path);
    } catch (const FileError& error) {
        showError(window_, inFile(path, error));
    }
}

void FileActions::resume(const LastScene& last) {
    if (!last.isCopy) {
        open(last.path);
        return;
    }
    try { // with no path, so that Save asks for one
        keeper_->open(sceneFromBytes(readFile(last.path)), {});
    } catch (const FileError& error) {
        showError(window_, inFile(last.path, error));
    }
}

bool FileActions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return QObject::eventFilter(watched, event);
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    if (mayHoldPoints(*drop.mimeData())) {
        drop.setDropAction(Qt::CopyAction); // a move would have the source delete its cells
        drop.accept();
        if (event->type() == QEvent::Drop) {
            take(*drop.mimeData());
        }
    }
    return true;
}

void FileActions::take(const QMimeData& data) {
    if (data.hasUrls()) {
        open(localFile(data));
        return;
    }
    // The byte order mark tells the preview that the encoding is settled.
    preview({.data = DataFile{tr("Pasted points"), "\uFEFF" + data.text().toUtf8()}}, ScaleMode::Auto, {});
}

void FileActions::preview(const Origin& origin, ScaleMode scaleMode, const QString& path) {
    auto* dialog = new ImportDialog(*origin.data, scaleMode, session_.scene().data.task(), window_);
    connect(dialog, &ImportDialog::failed, this, [this, path](const QString& cause) {
        showError(window_, path.isEmpty() ? tr("This text holds no table of points. %1").arg(cause)
                                          : inFile(path, FileError(cause)));
    });
    connect(dialog, &QDialog::accepted, this, [this, dialog, scenePath = origin.scenePath] {
        const DataFile& file = dialog->file();
        session_.document().edit(tr("Load %1").arg(file.name), [&](Scene& scene) {
            scene.scaleMode = dialog->scaleMode();
            scene.load(file.name, dialog->data());
            suitModelsToTask(scene);
        });
        keeper_->setOrigin({scenePath, file});
        showNewRun(session_);
        if (Staging::of(session_.view()).layout == Staging::Layout::Swapped) {
            putOnStage(session_, {}); // whoever loads points wants to see them
        }
    });
}

void FileActions::listRecentFiles(QMenu& menu) {
    menu.clear();
    const QStringList paths = recentFiles();
    for (const QString& path : paths) {
        const QString text =
            menu.fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideLeft, 480);
        menu.addAction(QString(text).replace('&', "&&"), this, [this, path] { open(path); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), this, clearRecentFiles);
    menu.setEnabled(!paths.isEmpty());
}

void FileActions::exportPoints() {
    const auto write = [this](const QString& path, int type) {
        try {
            OutputCheck(filesInUse()).add(path);
            writeAtomically(path, [&](QIODevice& file) {
                (type == 0 ? writePointsCsv : writePointsLibsvm)(file, session_.scene().data);
            });
        } catch (const FileError& error) {
            showError(window_, error.message());
        }
    };
    // The name differs from that of the file that the points came from, which has more columns.
    chooseFileToSave(window_, tr("Export the Points"), tr("%1 points").arg(session_.scene().name),
                     {{tr("CSV for spreadsheets"), "csv"}, {tr("LIBSVM text"), "libsvm"}}, write);
}

void FileActions::tell(const QString& sentence) {
    showNotice(window_, sentence);
}

} // namespace halfplane
