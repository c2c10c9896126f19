#include "ui/files/atomic_write.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace halfplane {
namespace {

[[noreturn]] void fail(const QFileDevice& file) {
    throw FileError(QCoreApplication::translate("AtomicWrite", "Cannot write “%1”: %2.")
                        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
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

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) { // a pipe or a device must not be replaced by a file
        QFile file(path);
        fill(file, write);
        return;
    }
    QSaveFile file(path);
    fill(file, write);
    if (!file.commit()) {
        fail(file);
    }
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, [&](QIODevice& device) { device.write(bytes); });
}

} // namespace halfplane
