#include "ui/files/destination.h"

#include <QDir>
#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

namespace halfplane {
namespace {

namespace fs = std::filesystem;

std::optional<int> descriptorNamedBy(const fs::path& file) {
    std::error_code noSuchFolder;
    bool isNumber = false;
    const int number = QString::fromStdU16String(file.filename().u16string()).toInt(&isNumber);
    return isNumber && fs::equivalent(file.parent_path(), "/dev/fd", noSuchFolder) ? std::optional(number)
                                                                                   : std::nullopt;
}

bool isOpenForWriting([[maybe_unused]] int descriptor) {
#ifdef Q_OS_UNIX
    const int flags = fcntl(descriptor, F_GETFL);
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
#else
    return false;
#endif
}

} // namespace

Destination::Destination(QString path) : path_(std::move(path)), file_(path_.toStdU16String()) {
    std::error_code error;
    const fs::file_status status = fs::status(file_, error);
    if (!fs::status_known(status)) { // a ring of links, a name that is too long, a closed folder
        failOn(error);
    }
    if (fs::is_directory(status) || !file_.has_filename()) {
        fail(path_.isEmpty() ? tr("The name is empty") : tr("This is the name of a folder"));
    }
    // Link by link, since the last may lead to a file that is yet to be made, or past a descriptor.
    for (fs::path next = fs::absolute(file_, error);; next = file_.parent_path() / fs::read_symlink(file_)) {
        const fs::path folder = fs::canonical(next.parent_path(), error);
        if (error || !fs::is_directory(folder, error)) {
            fail(tr("Its folder does not exist"));
        }
        file_ = folder / next.filename();
        descriptor_ = descriptorNamedBy(file_);
        if (descriptor_ || !fs::is_symlink(file_, error)) {
            break;
        }
    }
    isStream_ = descriptor_ || fs::is_other(status);
}

bool Destination::isFileAt(const QString& other) const {
    std::error_code missing;
    return fs::is_regular_file(file_, missing) && fs::equivalent(file_, other.toStdU16String(), missing);
}

void Destination::requireWritable() const {
    const QFileInfo old(file_);
    if (descriptor_ ? !isOpenForWriting(*descriptor_) : old.exists() && !old.isWritable()) {
        fail(tr("It is not open to writing"));
    }
    // Permissions do not tell all, on a network least of all, so the folder is tried.
    if (QTemporaryFile trial(old.dir().filePath(".halfplane-XXXXXX")); !isStream_ && !trial.open()) {
        fail(tr("No file can be made in its folder (%1)").arg(trial.errorString()));
    }
}

void Destination::fail(const QString& reason) const {
    throw FileError(tr("Cannot write “%1”: %2.").arg(QDir::toNativeSeparators(path_), reason));
}

void Destination::failOn(const std::error_code& error) const {
    if (error) {
        fail(QString::fromLocal8Bit(error.message()));
    }
}

} // namespace halfplane
