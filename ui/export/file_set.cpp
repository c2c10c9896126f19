#include "ui/export/file_set.h"

#include "ui/files/error.h"

#include <filesystem>

namespace halfplane {

FileSet::FileSet(const QString& path) : staging_(QFileInfo(path).dir().filePath(".halfplane-XXXXXX")) {
    if (!staging_.isValid()) {
        fail(path, staging_.errorString());
    }
}

void FileSet::add(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo old(path); old.exists() && (!old.isFile() || !old.isWritable())) {
        fail(path, tr("What has this name cannot be replaced"));
    }
    QFile file(staged(paths_.size()));
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        fail(path, file.errorString());
    }
    paths_ << path;
}

void FileSet::commit() {
    for (qsizetype index = 0; index < paths_.size(); ++index) {
        std::error_code error; // unlike Qt's, this rename replaces a file in one step
        std::filesystem::rename(staged(index).toStdU16String(), paths_[index].toStdU16String(), error);
        if (error) {
            fail(paths_[index], QString::fromStdString(error.message()));
        }
    }
}

void FileSet::fail(const QString& path, const QString& reason) {
    throw FileError(tr("Cannot write “%1”: %2.").arg(QDir::toNativeSeparators(path), reason));
}

QString besides(const QString& path, const QString& ending) {
    const QString extension = QFileInfo(path).suffix();
    return path.chopped(extension.isEmpty() ? 0 : extension.size() + 1) + ending;
}

} // namespace halfplane
