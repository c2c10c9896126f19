#include "ui/window/files/changed_file.h"

#include "ui/files/output_check.h"
#include "ui/widgets/question.h"

#include <QFileInfo>

namespace halfplane {
namespace {

struct ChangedFile {
    Q_DECLARE_TR_FUNCTIONS(ChangedFile)
};

} // namespace

void saveUnlessChanged(QWidget& window, const QString& path, const QByteArray& fingerprint,
                       const std::function<void()>& save, const std::function<void()>& saveAs) {
    const QFileInfo file(path);
    if (!file.isFile() || fingerprintOf(path) == fingerprint) {
        save();
        return;
    }
    ask(window,
        ChangedFile::tr("Another window or program has changed “%1”. Replacing it would lose those changes.")
            .arg(file.fileName()),
        {{ChangedFile::tr("Save As…"), QMessageBox::AcceptRole, saveAs},
         {ChangedFile::tr("Replace"), QMessageBox::DestructiveRole, save},
         {ChangedFile::tr("Cancel"), QMessageBox::RejectRole, [] {}}});
}

} // namespace halfplane
