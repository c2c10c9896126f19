#pragma once

#include "ui/files/origin.h"
#include "ui/files/scene_file.h"

#include <QObject>
#include <QTimer>

#include <functional>

class QMainWindow;
class QUndoCommand;

namespace halfplane {

class Course;
class RecoveryFile;
class Session;

/// Sees that no work is lost: saving, the title with its modified mark, the question before discarding, and
/// recovery after a crash.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    WorkKeeper(Session& session, QMainWindow& window);
    ~WorkKeeper() override;

    /// Of the present scene. It follows undo and redo, so that Save never writes one scene over another's
    /// file.
    Origin origin() const;
    /// Call this straight after the edit that loaded the scene.
    void setOrigin(Origin origin);

    /// Shows a saved scene, as one undoable step, after asking about unsaved work.
    void open(const SavedScene& saved, const QString& path);
    void save(const Then& then = {});
    void saveAs(const Then& then = {});

    /// From now on, unsaved work is kept for recovery. Offers what a crash left behind, and returns whether
    /// there is any.
    bool offerRecovery();

    /// From now on, closing the window keeps its scene for the next start to offer.
    void keepLastScene() { keepsLast_ = true; }

signals:
    void saved(const QString& path);
    void notice(const QString& sentence);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A scene that was loaded at this place in the undo history.
    struct Load {
        int index = 0;
        const QUndoCommand* command = nullptr;
        QString name;
        Origin origin;
        QByteArray fingerprint; ///< Of the scene's file, when it was read or last written here.
    };

    /// The scene on show, or during a lesson the one that leaving it brings back.
    SavedScene ownWork() const;
    bool isModified() const;
    void noteLastScene();
    /// Into loads_; −1 if the present scene came from no file.
    qsizetype currentLoad() const;
    void addLoad(Origin origin, QByteArray fingerprint);
    void followHistory();
    void show(const SavedScene& saved);
    void saveTo(const QString& path, const Then& then);
    void noteSavedTo(const QString& path);
    void confirmDiscarding(const Then& then);
    void keepIn(std::unique_ptr<RecoveryFile> file);

    Session& session_;
    Course& course_;
    QMainWindow& window_;
    QList<Load> loads_;
    ModelSetup firstModel_;
    double firstTestFraction_;
    bool keepsLast_ = false;
    bool mayClose_ = false;
    std::unique_ptr<RecoveryFile> recovery_;
    std::unique_ptr<RecoveryFile> offered_;
    QTimer recoveryDue_;
};

} // namespace halfplane
