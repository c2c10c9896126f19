// Weka's ARFF, dense and sparse, with its KEEL dialect.

#include "ui/files/import/formats.h"
#include "ui/files/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace halfplane {
namespace {

using Column = DataTable::Column;
using Role = Column::Role;

struct Declared {
    Q_DECLARE_TR_FUNCTIONS(Declared)
};

bool isKeyword(std::string_view word, QByteArrayView keyword) {
    return keyword.compare(word, Qt::CaseInsensitive) == 0;
}

/// A line for a regular expression, which needs many times its size.
QString decodedLine(std::string_view text, int line) {
    if (text.size() > 1 << 20) {
        throw FileError(Declared::tr("Line %1 is longer than the limit of 1 MB.").arg(line));
    }
    return QString::fromUtf8(text);
}

Column readAttribute(std::string_view declaration, int line) {
    static const QRegularExpression parts(R"re(^\s*(?|'([^']*)'|"([^"]*)"|([^\s{]+))\s*(\S.*)$)re");
    const QRegularExpressionMatch match = parts.match(decodedLine(declaration, line));
    if (!match.hasMatch()) {
        throw FileError(Declared::tr("The attribute on line %1 needs a name and a type.").arg(line));
    }
    Column column{match.captured(1).left(maxNameLength)};
    const QString type = match.captured(2);
    if (type.startsWith('{')) {
        column.role = Role::Category;
        // Only the first value matters: it is the one that a sparse row leaves out.
        const std::vector<std::string> values = splitList(type.section('}', 0, 0).mid(1).toStdString(), line);
        column.absent = values.empty() ? "" : values.front();
    } else if (type.startsWith("string", Qt::CaseInsensitive) ||
               type.startsWith("date", Qt::CaseInsensitive)) {
        column.role = Role::Ignored;
    } else {
        column.absent = '0';
    }
    return column;
}

/// Reads up to and including @data.
std::vector<Column> readArffHeader(Lines& lines) {
    std::vector<Column> columns;
    QString output;
    while (lines.nextContent()) {
        std::string_view rest = lines.text();
        const std::string_view keyword = takeWord(rest);
        if (isKeyword(keyword, "@attribute") && std::ssize(columns) < maxColumns) {
            columns.push_back(readAttribute(rest, lines.number()));
        } else if (isKeyword(keyword, "@outputs") || isKeyword(keyword, "@output")) {
            output = shortened(rest, maxNameLength).remove('\'');
        } else if (isKeyword(keyword, "@data")) {
            if (const auto named = std::ranges::find(columns, output, &Column::name);
                named != columns.end()) {
                named->role = Role::Label;
            }
            return columns;
        }
    }
    throw FileError(Declared::tr("The ARFF header is not followed by @data."));
}

/// Rows such as {0 1.5, 3 yes}, which leave out zeros.
DataTable readSparseArff(Lines lines, int columnCount) {
    DataTable table;
    while (lines.nextContent()) {
        const std::string_view line = trimmed(lines.text());
        const auto malformed = [&] {
            return Declared::tr("Line %1 is not a sparse row, such as {0 1.5, 2 yes}.").arg(lines.number());
        };
        if (!line.starts_with('{') || line.find('}') == std::string_view::npos) {
            throw FileError(malformed());
        }
        // With a comma after each index, the quotes around a value are where libcsv looks for them.
        static const QRegularExpression index(R"((^|,)\s*(\d+)\s)");
        QString pairs = decodedLine(line.substr(1, line.find('}') - 1), lines.number());
        const std::vector<std::string> cells =
            splitList(pairs.replace(index, R"(\1\2,)").toStdString(), lines.number());
        int previous = -1;
        for (std::size_t i = 0; i < cells.size(); i += 2) {
            const int column = readIndex(cells[i]);
            if (column <= previous || column >= columnCount || i + 1 == cells.size()) {
                throw FileError(malformed());
            }
            table.addCell(column, cells[i + 1], lines.number());
            previous = column;
        }
        table.endRow(columnCount, lines.number(), DataTable::Blank::Keep);
    }
    return table;
}

/// Weka writes single quotes, and others write double ones.
char arffQuote(Lines lines) {
    while (lines.nextContent()) {
        if (const std::size_t at = lines.text().find_first_of("'\""); at != std::string_view::npos) {
            return lines.text()[at];
        }
    }
    return '\'';
}

} // namespace

bool isArff(std::string_view text) {
    Lines lines(text);
    std::string_view first = lines.nextContent() ? lines.text() : "";
    first = takeWord(first);
    return isKeyword(first, "@relation") || isKeyword(first, "@attribute");
}

DataTable readArff(std::string_view text) {
    Lines lines(text);
    std::vector<Column> columns = readArffHeader(lines);
    const int columnCount = static_cast<int>(columns.size());

    Lines peek = lines;
    const bool sparse = peek.nextContent() && trimmed(peek.text()).starts_with('{');
    DataTable table = sparse ? readSparseArff(lines, columnCount) : splitDelimited(lines, arffQuote(lines));
    for (DataTable::Row& row : table.rows) {
        const bool weighted = row.width == columnCount + 1 && table.columnCount() > columnCount &&
                              table.text(row, columnCount).starts_with('{');
        row.kind = row.width == columnCount || weighted ? row.kind : DataTable::Row::Kind::Misaligned;
    }
    if (!sparse) {
        std::ranges::for_each(columns, [](Column& column) { column.absent.clear(); });
    }
    columns.resize(std::max(columnCount, table.columnCount()), {.role = Role::Ignored});
    table.columns = std::move(columns);
    table.format = DataTable::Format::Arff;
    return table;
}

} // namespace halfplane
