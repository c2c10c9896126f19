#include "ui/files/atomic_write.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>

#include <algorithm>

namespace halfplane {
namespace {

namespace fs = std::filesystem;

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

/// In the same folder, since only there is a rename sure to be one step.
fs::path spareNameBeside(const fs::path& file) {
    return file.parent_path() / (".halfplane-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
}

void require(bool succeeded, const QFileDevice& file, const Destination& destination) {
    if (!succeeded) {
        // Qt knows no reason when its own buffer is written only in part.
        const bool unknown = file.errorString() == QFile().errorString();
        destination.fail(unknown ? FileSet::tr("The disk seems to be full") : file.errorString());
    }
}

void fill(QFileDevice& file, const Destination& destination, const std::function<void(QIODevice&)>& write) {
    write(file);
    // QSaveFile::commit() overlooks a disk that fills during its own last flush.
    require(file.error() == QFileDevice::NoError && file.flush(), file, destination);
}

void writeStream(const Destination& destination, const std::function<void(QIODevice&)>& write) {
    // Opened anew by its name, a descriptor's file would be emptied, although the shell appends to it.
    const std::optional<int> descriptor = destination.descriptor();
    QFile stream(destination.file());
    require(descriptor ? stream.open(*descriptor, QIODevice::WriteOnly) : stream.open(QIODevice::WriteOnly),
            stream, destination);
    fill(stream, destination, write);
}

} // namespace

FileSet::~FileSet() {
    for (const Change& change : changes_) {
        std::error_code gone;
        fs::remove(change.fresh, gone);
    }
}

void FileSet::add(const QString& path, const std::function<void(QIODevice&)>& write) {
    const Destination destination(path);
    destination.requireWritable();
    if (destination.isStream()) {
        writeStream(destination, write);
        return;
    }
    const fs::path fresh = spareNameBeside(destination.file());
    SaveFile file(QString::fromStdU16String(fresh.u16string()));
    require(file.open(QIODevice::WriteOnly), file, destination);
    if (const QFileInfo old(destination.file()); old.exists()) {
        file.setPermissions(old.permissions());
        file.unsetError(); // a memory stick has no permissions to set
    }
    fill(file, destination, write);
    require(file.commit(), file, destination);
    changes_.push_back({destination, destination.file(), fresh});
}

void FileSet::add(const QString& path, const QByteArray& bytes) {
    add(path, [&](QIODevice& device) { device.write(bytes); });
}

void FileSet::remove(const QString& path) {
    // Removals come first, in case a new file takes the same place through a link.
    changes_.insert(changes_.begin(), {Destination(path), path.toStdU16String()});
}

void FileSet::commit() {
    try {
        for (Change& change : changes_) {
            // Nothing can fail after the last, so a single file is replaced in one step.
            change.make(&change != &changes_.back() || change.fresh.empty());
        }
    } catch (const FileError&) {
        std::for_each(changes_.rbegin(), changes_.rend(), std::mem_fn(&Change::undo));
        throw;
    }
    for (const Change& change : std::exchange(changes_, {})) {
        std::error_code none;
        fs::remove(change.old, none);
    }
}

void FileSet::Change::make(bool undoably) {
    std::error_code error;
    if (undoably && fs::is_regular_file(place, error)) {
        const fs::path aside = spareNameBeside(place);
        fs::rename(place, aside, error);
        destination.failOn(error);
        old = aside;
    }
    if (!fresh.empty()) {
        fs::rename(fresh, place, error); // unlike Qt's, this rename replaces a file
        destination.failOn(error);
        made = true;
    }
}

void FileSet::Change::undo() const {
    std::error_code beyondHelp;
    if (!old.empty()) {
        fs::rename(old, place, beyondHelp);
    } else if (made) {
        fs::remove(place, beyondHelp);
    }
}

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    FileSet files;
    files.add(path, write);
    files.commit();
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, [&](QIODevice& device) { device.write(bytes); });
}

} // namespace halfplane
