#pragma once

#include <QObject>

class QAction;
class QImage;
class QMenu;
class QWidget;

namespace halfplane {

class Session;

/// Saving the plot as a picture, and copying it.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// Pictures have the shape of `plot`.
    ExportActions(Session& session, QWidget& plot);

    void addActionsTo(QMenu& menu) const;

private:
    QImage picture() const;
    void chooseAndSave();

    Session& session_;
    QWidget& plot_;
    QList<QAction*> actions_;
    QString folder_;
};

} // namespace halfplane
