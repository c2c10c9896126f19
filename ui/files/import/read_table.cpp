#include "ui/files/import/read_table.h"

#include "ui/files/import/formats.h"
#include "ui/files/read_file.h"
#include "ui/files/text.h"

#include <QStringDecoder>

#include <algorithm>

namespace halfplane {
namespace {

struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

int lineAt(QStringView text, qsizetype position) {
    const QStringView before = text.first(position);
    return static_cast<int>(1 + before.count(u'\n') + before.count(u'\r') - before.count(u"\r\n"));
}

/// Decodes a line at a time, since the mark that stands in for a bad byte may also be in good text.
int firstBadLine(QByteArrayView bytes, const QByteArray& encoding) {
    QStringDecoder decoder(encoding.constData());
    QString good;
    while (!bytes.isEmpty()) {
        const auto* end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
        const qsizetype size = std::min<qsizetype>(end - bytes.begin() + 1, bytes.size());
        const QString line = decoder(bytes.first(size));
        if (decoder.hasError()) {
            break;
        }
        good += line;
        bytes = bytes.sliced(size);
    }
    return lineAt(good, good.size());
}

/// A control character below DOS's end of file, 0x1A, other than those from tab to carriage return.
bool isBinary(QChar c) {
    constexpr std::uint32_t controls = 0x03FF'C1FF; // a bit for each, so that a line's end costs no branch
    return (controls >> std::min<int>(c.unicode(), 31) & 1) != 0;
}

QByteArray toUtf8(const QByteArray& bytes, const QString& encoding) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    QByteArray name = encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
    if (marked) {
        name = QStringConverter::nameForEncoding(*marked);
    }
    QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        throw FileError(Formats::tr("No encoding is called “%1”.").arg(encoding));
    }
    const QString text = decoder(bytes);

    if (const auto* junk = std::ranges::find_if(text, isBinary); junk != text.end()) {
        throw FileError(Formats::tr("Line %1 holds binary data, so this is not a table of points in %2 text.")
                            .arg(QString::number(lineAt(text, junk - text.begin())), name));
    }
    if (decoder.hasError()) {
        throw EncodingError(
            Formats::tr("Line %1 is not %2 text.").arg(QString::number(firstBadLine(bytes, name)), name),
            name);
    }
    return text.toUtf8();
}

DataTable readAnyFormat(const QByteArray& bytes, const QString& encoding, const QString& sheet) {
    refuseOtherFormats(bytes);
    if (bytes.startsWith("PK\x03\x04")) {
        return readXlsx(bytes, sheet);
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return readXls(bytes, sheet);
    }
    if (isMatlab(bytes)) {
        return readMatlab(bytes, sheet);
    }
    const QByteArray utf8 = toUtf8(bytes, encoding);
    const std::string_view text(utf8.constData(), utf8.size());
    if (isJson(text)) {
        return readJson(text, sheet);
    }
    if (isArff(text)) {
        return readArff(text);
    }
    return isLibsvm(text) ? readLibsvm(text) : readDelimited(text);
}

int sheetCalled(const QStringList& names, const QString& wanted) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto same = [&](const QString& name) { return name.compare(wanted, sensitivity) == 0; };
        if (const auto found = std::ranges::find_if(names, same); found != names.end()) {
            return static_cast<int>(found - names.begin());
        }
    }
    if (const int number = wanted.toInt(); number >= 1 && number <= names.size()) {
        return number - 1;
    }
    throw FileError(Formats::tr("There is no sheet “%1”. The file has: %2.").arg(wanted, listed(names)));
}

} // namespace

DataTable readSheet(const QStringList& names, const QString& wanted,
                    const std::function<DataTable(int)>& read) {
    const bool chosen = !wanted.isEmpty();
    DataTable table;
    for (int index = chosen ? sheetCalled(names, wanted) : 0; index < names.size(); ++index) {
        table = read(index);
        table.sheets = names;
        table.sheet = index;
        if (chosen || !table.rows.empty()) {
            break;
        }
    }
    if (!chosen && !table.rows.empty() && names.size() > 1) {
        QStringList others = names;
        const QString name = others.takeAt(table.sheet);
        table.notes.prepend(
            Formats::tr("Only “%1” was read. The file also has: %2.").arg(name, listed(others)));
    }
    return table;
}

DataTable readTable(const QByteArray& bytes, const QString& encoding, const QString& sheet) {
    checkFileSize(bytes.size());
    DataTable table = readAnyFormat(bytes, encoding, sheet);
    if (!sheet.isEmpty() && table.sheets.isEmpty()) {
        throw FileError(Formats::tr("The file is %1, which has no sheets.").arg(table.formatTitle()));
    }
    if (table.rows.empty()) {
        table.notes.prepend(
            bytes.trimmed().isEmpty()
                ? Formats::tr("The file is empty.")
                : Formats::tr("No row has two numbers. Each point needs a row: x, y and a label."));
        throw FileError(table.notes.join(' '));
    }
    joinOneHotLabel(table);
    return table;
}

} // namespace halfplane
