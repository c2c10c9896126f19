#pragma once

#include <QWidget>

class QMenu;

namespace halfplane {

class PenLayer;
class Session;
class Workspace;

/// Present's buttons and keys for the pen, and the export of its marks.
class PenBar : public QWidget {
    Q_OBJECT

public:
    PenBar(Session& session, Workspace& workspace, PenLayer& pen, QMenu& menu);

private:
    void chooseFile();
    void save(const QString& path);

    Session& session_;
    Workspace& workspace_;
    PenLayer& pen_;
};

} // namespace halfplane
