// The text formats that say what their columns are: ARFF with its KEEL dialect, and LIBSVM.

#include "ui/files/import/cell.h"
#include "ui/files/import/formats.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace halfplane {
namespace {

using Column = DataTable::Column;
using Role = Column::Role;

struct Declared {
    Q_DECLARE_TR_FUNCTIONS(Declared)
};

constexpr std::string_view blanks = " \t";

/// Removes the first word from the text, and returns it.
std::string_view takeWord(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

std::optional<int> readIndex(std::string_view text) {
    int index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    return error == std::errc() && end == text.data() + text.size() && index >= 0 ? std::optional(index)
                                                                                  : std::nullopt;
}

bool isKeyword(std::string_view word, QByteArrayView keyword) {
    return keyword.compare(word, Qt::CaseInsensitive) == 0;
}

/// Moves to the next line that is neither blank nor a comment.
bool nextContent(Lines& lines) {
    while (lines.next()) {
        const std::string_view line = trimmed(lines.text());
        if (!line.empty() && !line.starts_with('%') && !line.starts_with('#')) {
            return true;
        }
    }
    return false;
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
    while (nextContent(lines)) {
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
    while (nextContent(lines)) {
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
            const int column = readIndex(cells[i]).value_or(-1);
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
    while (nextContent(lines)) {
        if (const std::size_t at = lines.text().find_first_of("'\""); at != std::string_view::npos) {
            return lines.text()[at];
        }
    }
    return '\'';
}

/// Calls take(index, value) for each feature of "+1 1:0.5 2:0.3", and returns the label; none if it is
/// malformed.
template <class Take>
std::optional<std::string_view> readLibsvmLine(std::string_view line, Take take) {
    line = line.substr(0, line.find('#'));
    const std::string_view label = takeWord(line);
    if (label.find_first_of(":,;") != std::string_view::npos) {
        return std::nullopt;
    }
    int previous = -1;
    for (std::string_view pair; !(pair = takeWord(line)).empty();) {
        if (pair.starts_with("qid:")) {
            continue;
        }
        const std::size_t colon = pair.find(':');
        const int index = readIndex(pair.substr(0, colon)).value_or(-1);
        if (index <= previous || colon >= pair.size() - 1) {
            return std::nullopt;
        }
        take(index, pair.substr(colon + 1));
        previous = index;
    }
    return label;
}

} // namespace

bool isArff(std::string_view text) {
    Lines lines(text);
    std::string_view first = nextContent(lines) ? lines.text() : "";
    first = takeWord(first);
    return isKeyword(first, "@relation") || isKeyword(first, "@attribute");
}

DataTable readArff(std::string_view text) {
    Lines lines(text);
    std::vector<Column> columns = readArffHeader(lines);
    const int columnCount = static_cast<int>(columns.size());

    Lines peek = lines;
    const bool sparse = nextContent(peek) && trimmed(peek.text()).starts_with('{');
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

bool isLibsvm(std::string_view text) {
    constexpr int sample = 50;
    int balance = 0;
    bool features = false;
    Lines lines(text);
    for (int i = 0; i < sample && nextContent(lines); ++i) {
        const auto note = [&](int /*index*/, std::string_view value) {
            features = features || isNumber(value);
        };
        balance += readLibsvmLine(lines.text(), note) ? 1 : -1;
    }
    return features && balance >= 0;
}

DataTable readLibsvm(std::string_view text) {
    // The label becomes the last column, so that a feature keeps its number. Features count from 1, or from
    // 0.
    int lowest = 1;
    int highest = 0;
    for (Lines lines(text); nextContent(lines);) {
        const auto widen = [&](int index, std::string_view /*value*/) {
            lowest = std::min(lowest, index);
            highest = std::max(highest, index);
        };
        if (!readLibsvmLine(lines.text(), widen)) {
            throw FileError(Declared::tr("Line %1 is not a label and features in rising order, as in "
                                         "“+1 1:0.5 2:0.3”.")
                                .arg(lines.number()));
        }
    }
    const int features = std::clamp(highest - lowest, 1, maxColumns - 2) + 1;

    DataTable table;
    table.format = DataTable::Format::Libsvm;
    table.columns.resize(features, {.absent = "0"});
    table.columns.push_back({Declared::tr("label"), Role::Label});
    for (Lines lines(text); nextContent(lines);) {
        const auto add = [&](int index, std::string_view value) {
            if (index - lowest < features) {
                table.addCell(index - lowest, value, lines.number());
            }
        };
        table.addCell(features, *readLibsvmLine(lines.text(), add), lines.number());
        table.endRow(features + 1, lines.number());
    }
    return table;
}

} // namespace halfplane
