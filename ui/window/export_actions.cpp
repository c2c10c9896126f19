#include "ui/window/export_actions.h"

#include "ui/export/picture.h"
#include "ui/files/error.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace halfplane {

ExportActions::ExportActions(Session& session, QWidget& plot)
    : QObject(&plot), session_(session), plot_(plot) {
    auto* save = new QAction(tr("Save the Plot as &PNG…"), this);
    save->setShortcut(Qt::CTRL | Qt::Key_E);
    connect(save, &QAction::triggered, this, &ExportActions::chooseAndSave);
    auto* copy = new QAction(tr("&Copy the Plot"), this);
    copy->setShortcut(QKeySequence::Copy);
    connect(copy, &QAction::triggered, this, [this] { QGuiApplication::clipboard()->setImage(picture()); });
    actions_ = {save, copy};
}

void ExportActions::addActionsTo(QMenu& menu) const {
    menu.addActions(actions_);
}

QImage ExportActions::picture() const {
    Showing showing = session_.showing();
    showing.hovered = {};
    return renderPicture(showing, "plot", {plot_.size(), 2, currentTheme()});
}

void ExportActions::chooseAndSave() {
    const QImage image = picture();
    QFileDialog dialog(plot_.window(), tr("Save the Plot"), folder_, tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    dialog.selectFile(session_.scene().name + ".png");
    if (dialog.exec() == QDialog::Accepted) {
        folder_ = dialog.directory().path();
        try {
            savePng(image, dialog.selectedFiles().first());
        } catch (const FileError& error) {
            showError(*plot_.window(), error.message());
        }
    }
}

} // namespace halfplane
