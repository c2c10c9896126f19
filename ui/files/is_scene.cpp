#include "ui/files/scene_file.h"

#include <QRegularExpression>

namespace halfplane {

// Nothing is parsed, so that a damaged scene is still told from JSON that holds data.
bool isScene(const QString& path, const QByteArray& bytes) {
    const QString start = QString::fromUtf8(bytes.left(1000)).remove(QChar::ByteOrderMark).trimmed();
    if (path.endsWith(".halfplane", Qt::CaseInsensitive) && start.contains('{')) {
        return true;
    }
    static const QRegularExpression stated(R"("format"\s*:\s*"halfplane)");
    return start.startsWith('{') && bytes.contains("\"halfplane") &&
           QString::fromLatin1(bytes).contains(stated);
}

} // namespace halfplane
