#include "ui/explain/prose_text.h"

#include <QCoreApplication>

namespace halfplane {

QString sentences(const QStringList& parts) {
    const QString inRow = QCoreApplication::translate("Prose", "%1 %2", "two sentences in a row");
    QString text;
    for (const QString& part : parts) {
        text = text.isEmpty() || part.isEmpty() ? text + part : inRow.arg(text, part);
    }
    return text;
}

} // namespace halfplane
