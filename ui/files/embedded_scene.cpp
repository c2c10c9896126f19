#include "ui/files/embedded_scene.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

namespace halfplane {
namespace {

/// Qt tidies the white space of an image's text, hence Base64, and libpng reads no text over 8 MB, hence
/// parts.
constexpr qsizetype partBytes = 3 << 20;

QString keyOf(qsizetype part) {
    return QString("HalfplaneScene%1").arg(part + 1); // QImageReader loses a key that has a space
}

} // namespace

void embedScene(QImage& image, const SavedScene& saved) {
    const QByteArray bytes = sceneToBytes(saved);
    for (qsizetype part = 0; part * partBytes < bytes.size(); ++part) {
        image.setText(keyOf(part), bytes.mid(part * partBytes, partBytes).toBase64());
    }
}

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG\r\n");
}

SavedScene embeddedScene(const QByteArray& png) {
    QBuffer buffer;
    buffer.setData(png);
    const QImageReader reader(&buffer, "png");
    QByteArray bytes;
    for (qsizetype part = 0; reader.textKeys().contains(keyOf(part)); ++part) {
        bytes += QByteArray::fromBase64(reader.text(keyOf(part)).toLatin1());
    }
    if (bytes.isEmpty()) {
        throw FileError(QCoreApplication::translate(
            "EmbeddedScene", "This picture carries no scene. Only a PNG exported with “Embed the scene” "
                             "(--embed-scene) can be opened."));
    }
    return sceneFromBytes(bytes);
}

} // namespace halfplane
