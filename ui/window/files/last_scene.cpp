#include "ui/window/files/last_scene.h"

#include "ui/files/scene_file.h"
#include "ui/models/registry.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace halfplane {
namespace {

QString copyPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/last.halfplane";
}

} // namespace

std::optional<LastScene> LastScene::find() {
    const QSettings settings;
    const QString file = settings.value("last/path").toString();
    if (!QFileInfo(file).isFile()) {
        return std::nullopt;
    }
    return LastScene{settings.value("last/name").toString(), settings.value("last/model").toString(), file,
                     file == copyPath()};
}

void LastScene::keep(const SavedScene& saved, const QString& path) {
    forget();
    if (path.isEmpty()) {
        try {
            QFileInfo(copyPath()).dir().mkpath(".");
            saveScene(copyPath(), saved);
        } catch (const FileError&) {
            return; // it held no unsaved work, so only the offer is lost
        }
    }
    QSettings settings;
    settings.setValue("last/name", saved.scene.name);
    settings.setValue("last/model", presenterOf(saved.scene.model).words.title());
    settings.setValue("last/path", path.isEmpty() ? copyPath() : QFileInfo(path).absoluteFilePath());
}

void LastScene::forget() {
    QSettings().remove("last");
    QFile::remove(copyPath());
}

} // namespace halfplane
