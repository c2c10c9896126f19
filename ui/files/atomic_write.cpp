#include "ui/files/atomic_write.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace halfplane {
namespace {

/// Qt takes a write that a filling disk cuts short for a success. Trying the rest brings out the error.
class SaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0) {
                return -1;
            }
            done += written;
        }
        return size;
    }
};

[[noreturn]] void fail(const QFileDevice& file) {
    failToWrite(file.fileName(), file.errorString());
}

void fill(QFileDevice& file, const std::function<void(QIODevice&)>& write) {
    if (!file.open(QIODevice::WriteOnly)) {
        fail(file);
    }
    write(file);
    // QSaveFile::commit() overlooks a disk that fills during its own last flush.
    if (file.error() != QFileDevice::NoError || !file.flush()) {
        fail(file);
    }
}

} // namespace

void failToWrite(const QString& path, const QString& reason) {
    // Qt knows no reason when its own buffer is written only in part.
    const bool unknown = reason == QFile().errorString();
    throw FileError(
        QCoreApplication::translate("AtomicWrite", "Cannot write “%1”: %2.")
            .arg(QDir::toNativeSeparators(path),
                 unknown ? QCoreApplication::translate("AtomicWrite", "The disk seems to be full") : reason));
}

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) { // a pipe or a device must not be replaced by a file
        QFile file(path);
        fill(file, write);
        return;
    }
    SaveFile file(path);
    fill(file, write);
    if (!file.commit()) {
        fail(file);
    }
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, [&](QIODevice& device) { device.write(bytes); });
}

} // namespace halfplane
