#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace halfplane {

struct FileType {
    QString title;
    QString suffix;
};

/// These return at once, and call back if a file is chosen. They start in the folder that was last used.
void chooseFileToOpen(QWidget& window, const QString& filter,
                      const std::function<void(const QString& path)>& chosen);
void chooseFileToSave(QWidget& window, const QString& title, const QString& baseName,
                      const QList<FileType>& types,
                      const std::function<void(const QString& path, int type)>& chosen);

/// In the folder that was last used, or else among the user's pictures.
QString pathInUsualFolder(const QString& baseName, const QString& suffix);

/// The files last opened or saved in any window, newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

/// All files that addRecentFile() was given since the program began. No export may replace them.
QStringList filesInUse();

} // namespace halfplane
