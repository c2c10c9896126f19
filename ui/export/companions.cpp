#include "ui/export/companions.h"

#include "ui/export/canvas.h"
#include "ui/files/read_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QMap>
#include <QRegularExpression>

#include <array>

namespace halfplane {
namespace {

constexpr auto sealKey = "HalfplaneSeal";

/// As a PNG gives the pixels back.
QImage unpremultiplied(const QImage& picture) {
    return picture.convertToFormat(picture.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
}

/// Of the name and the pixels, so that a picture which was renamed or retouched has become the user's.
QString sealOf(const QString& path, const QImage& pixels) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QFileInfo(path).fileName().toUtf8());
    hash.addData(QByteArrayView(pixels.constBits(), pixels.sizeInBytes()));
    return hash.result().toHex();
}

bool isSealed(const QString& path) {
    QImageReader reader(path, "png");
    const QString seal = reader.text(sealKey);
    return !seal.isEmpty() && std::max(reader.size().width(), reader.size().height()) <= maxPictureSide &&
           seal == sealOf(path, unpremultiplied(reader.read()));
}

/// A file that was made read-only is one that the user wants to keep.
bool isRemovable(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.isWritable();
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QFile::ReadOnly) ? file.read(maxFileBytes) : QByteArray();
}

/// These formats have no room for a seal, so they are known by their form.
struct ModelCompanion {
    const char* ending;
    const char* form;
};

constexpr std::array modelCompanions{ModelCompanion{".range", R"(\Ax\n-1 1\n(\d+ \S+ \S+\n)++\z)"},
                                     ModelCompanion{".labels", R"(\A(-?\d+ .*\n)++\z)"}};

/// LIBSVM itself ends each support vector with a space.
bool isExportedModel(const QByteArray& text) {
    return text.startsWith("svm_type ") && !text.contains(" \n") && !text.contains('\r');
}

} // namespace

QString besides(const QString& path, const QString& ending) {
    const QString extension = QFileInfo(path).suffix();
    return path.chopped(extension.isEmpty() ? 0 : extension.size() + 1) + ending;
}

QString unusedName(const QString& path, const std::function<bool(const QString&)>& isUsed) {
    QString candidate = path;
    for (int number = 2; isUsed(candidate); ++number) {
        candidate = besides(path, QString("-%1.%2").arg(number).arg(QFileInfo(path).suffix()));
    }
    return candidate;
}

QString NumberedPictures::pathOf(int number) const {
    return stem_ + QString::number(number).rightJustified(digits_, '0') + ".png";
}

QStringList NumberedPictures::existing(int first, int last) const {
    const QFileInfo stem(stem_);
    QMap<int, QString> found;
    for (const QString& name : stem.dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System)) {
        const int number = name.mid(stem.fileName().size()).section('.', 0, 0).toInt();
        if (number >= first && number <= last && name == QFileInfo(pathOf(number)).fileName()) {
            found.insert(number, pathOf(number));
        }
    }
    return found.values();
}

QString NumberedPictures::add(FileSet& files, const QImage& picture) {
    QString path = pathOf(++count_);
    QImage pixels = unpremultiplied(picture);
    pixels.setText(sealKey, sealOf(path, pixels));
    files.add(path, pngOf(pixels));
    return path;
}

QStringList NumberedPictures::removeRest(FileSet& files) const {
    QStringList kept;
    for (const QString& path : existing(count_ + 1)) {
        if (isRemovable(path) && isSealed(path)) {
            files.remove(path);
        } else {
            kept << QFileInfo(path).fileName();
        }
    }
    if (kept.isEmpty()) {
        return {};
    }
    return {tr("Files with similar names are not part of this export, and were left as they are: %1.")
                .arg(kept.size() > 2 ? kept.first() + " … " + kept.last() : kept.join(", "))};
}

QStringList companionsOfModel(const QString& path) {
    QStringList found;
    for (const ModelCompanion& companion : modelCompanions) {
        if (QFileInfo::exists(path + companion.ending)) {
            found << path + companion.ending;
        }
    }
    return found;
}

QStringList staleCompanionsOfModel(const QString& path, const QStringList& newFiles) {
    QStringList stale;
    for (const auto& [ending, form] : modelCompanions) {
        const QString companion = path + ending;
        if (newFiles.contains(companion) || !QFileInfo::exists(companion)) {
            continue;
        }
        if (!isRemovable(companion) || !isExportedModel(contentsOf(path)) ||
            !QString(contentsOf(companion)).contains(QRegularExpression(form))) {
            Destination(path).fail(
                QCoreApplication::translate(
                    "Companions",
                    "“%1” would pass for a part of this model, and is not. Move it, or choose another name")
                    .arg(QDir::toNativeSeparators(companion)));
        }
        stale << companion;
    }
    return stale;
}

} // namespace halfplane
