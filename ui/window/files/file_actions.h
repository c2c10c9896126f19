#pragma once

#include "ui/files/origin.h"
#include "ui/scene/scene.h"

#include <QObject>

class QMainWindow;
class QMenu;
class QMimeData;

namespace halfplane {

struct LastScene;
class Session;
class WorkKeeper;

/// Brings scenes and data into the window, by menu, drop or paste, and takes points out.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, QMainWindow& window);

    void addActionsTo(QMenu& menu);
    void addPasteActionTo(QMenu& menu);
    void addExportActionTo(QMenu& menu);

    /// For a window that a user works in: says where its first scene came from and what there is to say about
    /// that, starts crash recovery, and keeps the last scene for the next start.
    void start(const Origin& origin = {}, const QStringList& notes = {});

    /// Asks for a file, and opens it.
    void chooseFile();

    /// A file that cannot be read gets a message, and the scene stays.
    void open(const QString& path);

    void resume(const LastScene& last);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data);
    /// `path` names the file in an error. It is empty for pasted text.
    void preview(const Origin& origin, ScaleMode scaleMode, const QString& path);
    void listRecentFiles(QMenu& menu);
    void exportPoints();
    void tell(const QString& sentence);

    Session& session_;
    QMainWindow& window_;
    WorkKeeper* keeper_;
};

} // namespace halfplane
