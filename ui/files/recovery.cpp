#include "ui/files/recovery.h"

#include "ui/files/atomic_write.h"
#include "ui/files/read_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace halfplane {
namespace {

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

RecoveryFile::RecoveryFile(const QString& suffix)
    : RecoveryFile(QFileInfo(folder(), QUuid::createUuid().toString(QUuid::Id128) + '.' + suffix)) {}

RecoveryFile::RecoveryFile(const QFileInfo& file) : path_(file.filePath()), lock_(path_ + ".lock") {
    lock_.setStaleLockTime(0); // stale when its process is gone, however old it is
    writer_.setMaxThreadCount(1);
}

RecoveryFile::~RecoveryFile() {
    writer_.waitForDone();
}

std::unique_ptr<RecoveryFile>
RecoveryFile::claimAbandoned(const QString& suffix, const std::function<void(const QByteArray&)>& read) {
    for (const QFileInfo& entry : folder().entryInfoList({"*." + suffix}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryFile> file(new RecoveryFile(entry));
        try {
            // Qt cannot judge a lock that is empty or names another machine. But a living window also holds
            // the system's lock on that file, and then Qt does not remove it.
            if (QLockFile& lock = file->lock_;
                lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock())) {
                read(readFile(file->path_));
                return file;
            }
        } catch (const FileError&) {
            continue; // a newer version may have left it, and can still read it
        }
    }
    return {};
}

void RecoveryFile::keep(const std::function<QByteArray()>& contents) {
    if (!lock_.isLocked() && !(folder().mkpath(".") && lock_.tryLock())) {
        emit failed(tr("Cannot write in “%1”.").arg(QDir::toNativeSeparators(folder().path())));
        return;
    }
    writer_.clear(); // what is still waiting is out of date
    writer_.start([this, contents] {
        try {
            writeAtomically(path_, contents());
        } catch (const FileError& error) {
            emit failed(error.message());
        }
    });
}

void RecoveryFile::clear() {
    writer_.clear();
    writer_.start([this] { QFile::remove(path_); });
}

} // namespace halfplane
