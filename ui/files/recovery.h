#pragma once

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

class QFileInfo;

namespace halfplane {

/// One window's copy of its unsaved work. The window holds a lock beside the file, so a file whose lock is
/// free was left behind. Only clear() removes it: it outlasts any other end of the program.
class RecoveryFile : public QObject {
    Q_OBJECT

public:
    /// A new one, which exists once something is kept in it. The suffix tells scenes from lessons.
    explicit RecoveryFile(const QString& suffix);
    ~RecoveryFile() override;

    /// Takes over the newest file that was left behind and that `read` does not refuse with a FileError. Null
    /// if there is none.
    static std::unique_ptr<RecoveryFile> claimAbandoned(const QString& suffix,
                                                        const std::function<void(const QByteArray&)>& read);

    /// These two work off the calling thread, in the order of the calls.
    void keep(const std::function<QByteArray()>& contents);
    void clear();

signals:
    void failed(const QString& message);

private:
    explicit RecoveryFile(const QFileInfo& file);

    QString path_;
    QLockFile lock_;
    QThreadPool writer_;
};

} // namespace halfplane
