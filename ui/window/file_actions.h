#pragma once

#include <QObject>

class QMenu;
class QWidget;

namespace halfplane {

class Session;

/// Opening files, and the window's title.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, QWidget& window);

    void addActionsTo(QMenu& menu);

    /// A file that cannot be read gets a message, and the scene stays.
    void open(const QString& path);

private:
    void chooseAndOpen();
    void updateTitle();

    Session& session_;
    QWidget& window_;
};

} // namespace halfplane
