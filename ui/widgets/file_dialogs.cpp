#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace halfplane {
namespace {

constexpr auto recentKey = "files/recent";
constexpr auto folderKey = "files/folder";
constexpr int mostRecentFiles = 10;

QStringList& usedFiles() {
    static QStringList paths;
    return paths;
}

QString fileNameOf(const QString& baseName, const QString& suffix) {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\s]+)");
    const QString name = baseName.left(60).replace(forbidden, " ").trimmed();
    return (name.isEmpty() ? "halfplane" : name) + '.' + suffix;
}

QFileDialog* makeDialog(QWidget& window, const QString& title, const QString& filter) {
    auto* dialog = new QFileDialog(&window, title, QSettings().value(folderKey).toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, [](const QString& path) {
        QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    });
    return dialog;
}

/// Later, so that the dialog is gone before anything else opens.
void whenChosen(QFileDialog& dialog, QWidget& window,
                const std::function<void(const QString&, int)>& chosen) {
    QObject::connect(&dialog, &QFileDialog::fileSelected, [&dialog, &window, chosen](const QString& path) {
        const auto filter = static_cast<int>(dialog.nameFilters().indexOf(dialog.selectedNameFilter()));
        QMetaObject::invokeMethod(&window, [=] { chosen(path, std::max(0, filter)); }, Qt::QueuedConnection);
    });
    dialog.open();
}

} // namespace

void chooseFileToOpen(QWidget& window, const QString& filter,
                      const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeDialog(window, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    whenChosen(*dialog, window, [chosen](const QString& path, int /*filter*/) { chosen(path); });
}

void chooseFileToSave(QWidget& window, const QString& title, const QString& baseName,
                      const QList<FileType>& types, const std::function<void(const QString&, int)>& chosen) {
    QStringList filters;
    for (const FileType& type : types) {
        filters << type.title + " (*." + type.suffix + ')';
    }
    QFileDialog* dialog = makeDialog(window, title, filters.join(";;"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(types.first().suffix);
    dialog->selectFile(fileNameOf(baseName, types.first().suffix));
    QObject::connect(dialog, &QFileDialog::filterSelected, [dialog, filters, types](const QString& filter) {
        dialog->setDefaultSuffix(types.value(filters.indexOf(filter)).suffix);
    });
    whenChosen(*dialog, window, [types, chosen](const QString& path, int filter) {
        // A suffix that was typed says more than a filter that was left as it was.
        const auto typed = std::ranges::find(types, QFileInfo(path).suffix().toLower(), &FileType::suffix);
        chosen(path, typed == types.end() ? filter : static_cast<int>(typed - types.begin()));
    });
}

QString pathInUsualFolder(const QString& baseName, const QString& suffix) {
    const QStringList folders{QSettings().value(folderKey).toString(),
                              QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)};
    const auto folder =
        std::ranges::find_if(folders, [](const QString& each) { return QFileInfo(each).isDir(); });
    return QDir(folder == folders.end() ? QDir::homePath() : *folder).filePath(fileNameOf(baseName, suffix));
}

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void addRecentFile(const QString& path) {
    QStringList files = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    files.removeDuplicates();
    if (!usedFiles().contains(files.first())) {
        usedFiles() << files.first();
    }
    QSettings().setValue(recentKey, files.mid(0, mostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove(recentKey);
}

QStringList filesInUse() {
    return usedFiles();
}

} // namespace halfplane
