#include "ui/files/csv_writer.h"

#include "ui/files/text.h"

#include <QRegularExpression>

#include <csv.h>

#include <cmath>

namespace halfplane {
namespace {

bool needsGuard(const QString& text) {
    static const QRegularExpression formula(R"(^'*\s*[-=+@][\s\S])");
    bool isNumber = false;
    return formula.match(text).hasMatch() && !(std::isfinite(text.toDouble(&isNumber)) && isNumber);
}

QByteArray textCell(const QString& text) {
    static const QRegularExpression needsQuotes(R"([",;#%|\t\r\n]|^\s|\s$)");
    QByteArray bytes = (needsGuard(text) ? '\'' + text : text).toUtf8();
    if (!text.contains(needsQuotes)) {
        return bytes;
    }
    QByteArray quoted(2 * bytes.size() + 2, Qt::Uninitialized);
    quoted.resize(
        static_cast<qsizetype>(csv_write(quoted.data(), quoted.size(), bytes.data(), bytes.size())));
    return quoted;
}

QByteArray cell(const QVariant& value) {
    if (value.typeId() != QMetaType::Double) {
        return textCell(value.toString());
    }
    const double number = value.toDouble();
    return std::isfinite(number) ? exactText(number) : "";
}

} // namespace

CsvWriter::CsvWriter(QIODevice& device, Mark mark) : device_(device) {
    if (mark == Mark::ForExcel) {
        device_.write("\xEF\xBB\xBF");
    }
}

void CsvWriter::writeRow(const QVariantList& cells) {
    QByteArrayList row;
    for (const QVariant& value : cells) {
        row.append(cell(value));
    }
    device_.write(row.join(',') + "\r\n");
}

QString withoutFormulaGuard(const QString& cell) {
    return cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

} // namespace halfplane
