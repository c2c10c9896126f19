#include "ui/export/file_set.h"

#include "ui/files/atomic_write.h"

#include <filesystem>

namespace halfplane {

FileSet::FileSet(const QString& path) : staging_(QFileInfo(path).dir().filePath(".halfplane-XXXXXX")) {
    if (!staging_.isValid()) {
        failToWrite(path, staging_.errorString());
    }
}

void FileSet::add(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo old(path); old.exists() && (!old.isFile() || !old.isWritable())) {
        failToWrite(path, tr("What has this name cannot be replaced"));
    }
    QFile file(staged(paths_.size()));
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        failToWrite(path, file.errorString());
    }
    paths_ << path;
}

void FileSet::commit() {
    for (qsizetype index = 0; index < paths_.size(); ++index) {
        std::error_code error; // unlike Qt's, this rename replaces a file in one step
        std::filesystem::rename(staged(index).toStdU16String(), paths_[index].toStdU16String(), error);
        if (error) {
            failToWrite(paths_[index], QString::fromStdString(error.message()));
        }
    }
}

QString besides(const QString& path, const QString& ending) {
    const QString extension = QFileInfo(path).suffix();
    return path.chopped(extension.isEmpty() ? 0 : extension.size() + 1) + ending;
}

} // namespace halfplane
