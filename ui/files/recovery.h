#pragma once

#include "ui/files/scene_file.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

namespace halfplane {

/// One window's copy of its unsaved work. The window holds a lock beside the file, so a file whose lock is
/// free was left behind. Only clear() removes it: it outlasts any other end of the program.
class RecoveryFile : public QObject {
    Q_OBJECT

public:
    /// A new one, which exists once something is kept in it.
    RecoveryFile();
    ~RecoveryFile() override;

    /// Takes over the newest readable file that was left behind, and returns its contents too. Null if there
    /// is none.
    static std::pair<std::unique_ptr<RecoveryFile>, SavedScene> claimAbandoned();

    /// These two work off the calling thread, in the order of the calls.
    void keep(const SavedScene& saved);
    void clear();

signals:
    void failed(const QString& message);

private:
    explicit RecoveryFile(const QString& path);

    QString path_;
    QLockFile lock_;
    QThreadPool writer_;
};

} // namespace halfplane
