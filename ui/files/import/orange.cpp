// Orange's headers, which it reads from text and from workbooks alike.

#include "ui/files/import/formats.h"
#include "ui/files/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace halfplane {
namespace {

using Cell = DataTable::Cell;
using Role = DataTable::Column::Role;
using TableRow = DataTable::Row;

/// Types are capitals and flags are small letters, as in the one-row header.
Role roleOf(QStringView letters) {
    if (std::ranges::any_of(letters, [](QChar letter) { return QStringView(u"imwST").contains(letter); })) {
        return Role::Ignored;
    }
    if (letters.contains(u'c')) {
        return Role::Label;
    }
    return letters.contains(u'D') ? Role::Category : Role::Unknown;
}

QString textOf(const DataTable& table, const Cell& cell) {
    constexpr int enough = 1000;
    return shortened(table.text(cell), enough);
}

/// A capital for a type's name, and otherwise nothing.
QString namedType(const QString& text) {
    static const QRegularExpression type(
        "^(c|continuous|n|numeric|d|discrete|categorical|s|string|text|t|time)$");
    if (!text.contains(type)) {
        return {};
    }
    return text == "categorical" ? "D" : text.first(1).toUpper();
}

/// Each cell is a type's name, or else lists a category's values between spaces.
bool isTypes(const DataTable& table, const TableRow& row) {
    return std::ranges::all_of(table.filledCells(row), [&](const Cell& cell) {
        const QString text = textOf(table, cell);
        return !namedType(text).isEmpty() || text.contains(' ');
    });
}

/// A letter for each flag in the text, in which key=value may stand anywhere. None if it holds anything else.
std::optional<QString> flagsIn(const QString& text) {
    static const QRegularExpression space(R"((?<!\\) )");
    static const QRegularExpression flag("^(c|class|i|ignore|m|meta|w|weight)$");
    QString letters;
    for (const QString& word : text.split(space)) {
        if (word.contains(flag)) {
            letters += word.front();
        } else if (word.indexOf('=') < 1) {
            return std::nullopt;
        }
    }
    return letters;
}

bool isFlags(const DataTable& table, const TableRow& row) {
    return std::ranges::all_of(table.filledCells(row),
                               [&](const Cell& cell) { return flagsIn(textOf(table, cell)).has_value(); });
}

} // namespace

void takeOrangeRows(DataTable& table) {
    if (table.rowCount() < 3 || table.format == DataTable::Format::Spaces) {
        return;
    }
    // Either row may be blank, and is then not in the table.
    const TableRow names = table.rows[0];
    const TableRow& second = table.rows[1];
    const bool flagsAlone =
        second.line == names.line + 2 && isFlags(table, second) && !isFlags(table, table.rows[2]);
    const auto isNamedType = [&](const Cell& cell) { return !namedType(textOf(table, cell)).isEmpty(); };
    const bool hasTypes =
        !flagsAlone && second.cellCount <= names.cellCount && isTypes(table, second) &&
        (std::ranges::count_if(table.filledCells(second), isNamedType) >= 2 || isFlags(table, table.rows[2]));
    if (!hasTypes && !flagsAlone) {
        return;
    }
    std::vector<QString> letters(table.columns.size());
    auto row = table.rows.begin() + 1;
    if (hasTypes) {
        for (const Cell& cell : table.filledCells(*row++)) {
            letters[cell.column] = isNamedType(cell) ? namedType(textOf(table, cell)) : "D";
        }
    }
    if (isFlags(table, *row)) {
        for (const Cell& cell : table.filledCells(*row++)) {
            letters[cell.column] += *flagsIn(textOf(table, cell));
        }
    }
    table.rows.erase(table.rows.begin() + 1, row);
    for (int column = 0; column < table.columnCount(); ++column) {
        table.columns[column].role = roleOf(letters[column]);
    }
    table.format = table.format == DataTable::Format::Tabs ? DataTable::Format::Orange : table.format;
    table.takeAsMissing("~");
}

void takeOrangeFlags(DataTable& table) {
    static const QRegularExpression flagged("^(?!#)([cimw]?[CDNST]?|[CDNST][cimw])#(.+)$");
    bool any = false;
    for (DataTable::Column& column : table.columns) {
        if (const QRegularExpressionMatch match = flagged.match(column.name); match.hasMatch()) {
            column.role = roleOf(match.captured(1));
            column.name = match.captured(2);
            any = true;
        }
    }
    if (any) {
        table.takeAsMissing("~");
    }
}

} // namespace halfplane
