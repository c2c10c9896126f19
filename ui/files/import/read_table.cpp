#include "ui/files/import/read_table.h"

#include "ui/files/import/formats.h"
#include "ui/files/read_file.h"

#include <QStringDecoder>

#include <algorithm>

namespace halfplane {
namespace {

struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

int lineAt(QStringView text, qsizetype position) {
    const QStringView before = text.first(position);
    return static_cast<int>(1 + std::max(before.count(u'\n'), before.count(u'\r')));
}

bool isBinary(QChar c) {
    constexpr char16_t dosEndOfFile = 0x1A;
    return c.unicode() < dosEndOfFile && (c.unicode() < u'\t' || c.unicode() > u'\r');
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
        const qsizetype at = text.indexOf(QChar::ReplacementCharacter);
        throw EncodingError(Formats::tr("Line %1 is not %2 text.")
                                .arg(QString::number(lineAt(text, at < 0 ? text.size() : at)), name));
    }
    return text.toUtf8();
}

DataTable readAnyFormat(const QByteArray& bytes, const QString& encoding) {
    if (bytes.startsWith("PK\x03\x04")) {
        return readXlsx(bytes);
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw FileError(Formats::tr(
            "This is an old or password-protected Office file. Save it as a plain .xlsx or as CSV."));
    }
    const QByteArray utf8 = toUtf8(bytes, encoding);
    const std::string_view text(utf8.constData(), utf8.size());
    if (isArff(text)) {
        return readArff(text);
    }
    return isLibsvm(text) ? readLibsvm(text) : readDelimited(text);
}

} // namespace

DataTable readTable(const QByteArray& bytes, const QString& encoding) {
    checkFileSize(bytes.size());
    DataTable table = readAnyFormat(bytes, encoding);
    if (table.rows.empty()) {
        throw FileError(
            bytes.trimmed().isEmpty()
                ? Formats::tr("The file is empty.")
                : Formats::tr("No row has two numbers. Each point needs a row: x, y and a label."));
    }
    return table;
}

} // namespace halfplane
