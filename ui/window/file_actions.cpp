#include "ui/window/file_actions.h"

#include "ui/files/import.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QFileDialog>
#include <QMenu>

namespace halfplane {

FileActions::FileActions(Session& session, QWidget& window)
    : QObject(&window), session_(session), window_(window) {
    connect(&session.document(), &Document::changed, this, &FileActions::updateTitle);
    updateTitle();
}

void FileActions::addActionsTo(QMenu& menu) {
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileActions::chooseAndOpen);
}

void FileActions::open(const QString& path) {
    try {
        const Import import = importFile(path);
        const QString name = QFileInfo(path).completeBaseName();
        session_.document().edit(tr("Open %1").arg(name), [&](Scene& scene) {
            scene.scaleMode = ScaleMode::Auto;
            scene.load(name, import.data);
        });
    } catch (const FileError& error) {
        showError(window_, error.message());
    }
}

void FileActions::chooseAndOpen() {
    if (const QString path = QFileDialog::getOpenFileName(&window_, tr("Open")); !path.isEmpty()) {
        open(path);
    }
}

void FileActions::updateTitle() {
    window_.setWindowTitle(tr("%1 — Halfplane").arg(session_.scene().name));
}

} // namespace halfplane
