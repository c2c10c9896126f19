#include "ui/files/text.h"

#include <QLocale>

namespace halfplane {

QString shortened(std::string_view text, int length) {
    const QString line = QString::fromUtf8(text.substr(0, 4 * (length + 1))).simplified();
    return line.size() > length ? line.first(length - 1) + u'…' : line;
}

QByteArray exactText(double number) {
    return QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
}

QString listed(const QStringList& names) {
    constexpr int most = 12;
    return names.mid(0, most).join(", ") + (names.size() > most ? " …" : "");
}

QString grouped(qsizetype count) {
    return QLocale(QLocale::English).toString(count);
}

} // namespace halfplane
