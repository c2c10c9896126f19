#include "ui/files/recovery.h"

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

RecoveryFile::RecoveryFile()
    : RecoveryFile(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".halfplane")) {}

RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + ".lock") {
    lock_.setStaleLockTime(0); // stale when its process is gone, however old it is
    writer_.setMaxThreadCount(1);
}

RecoveryFile::~RecoveryFile() {
    writer_.waitForDone();
}

std::pair<std::unique_ptr<RecoveryFile>, SavedScene> RecoveryFile::claimAbandoned() {
    for (const QFileInfo& entry : folder().entryInfoList({"*.halfplane"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryFile> file(new RecoveryFile(entry.filePath()));
        try {
            if (file->lock_.tryLock()) {
                SavedScene saved = sceneFromBytes(readFile(file->path_));
                return {std::move(file), std::move(saved)};
            }
        } catch (const FileError&) {
            continue; // a newer version may have left it, and can still read it
        }
    }
    return {};
}

void RecoveryFile::keep(const SavedScene& saved) {
    if (!lock_.isLocked() && !(folder().mkpath(".") && lock_.tryLock())) {
        emit failed(tr("Cannot write in “%1”.").arg(QDir::toNativeSeparators(folder().path())));
        return;
    }
    writer_.clear(); // what is still waiting is out of date
    writer_.start([this, saved] {
        try {
            saveScene(path_, saved);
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
