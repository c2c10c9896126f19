// A one-hot label has a column for each class, and in each row a 1 in just one of them.

#include "ui/files/import/formats.h"

#include <algorithm>
#include <optional>

namespace halfplane {
namespace {

using Role = DataTable::Column::Role;
using Row = DataTable::Row;

struct OneHot {
    Q_DECLARE_TR_FUNCTIONS(OneHot)
};

/// Whether a cell is 1 or true, rather than 0, −1 or false. None for anything else.
std::optional<bool> isOn(const DataTable& table, const Row& row, int column) {
    const Content content = table.content(row, column);
    if (content.isNumber()) {
        const bool binary = content.number == 1 || content.number == 0 || content.number == -1;
        return binary ? std::optional(content.number == 1) : std::nullopt;
    }
    const auto is = [&](QByteArrayView word) {
        return word.compare(table.text(row, column), Qt::CaseInsensitive) == 0;
    };
    return is("true") || is("false") ? std::optional(is("true")) : std::nullopt;
}

struct Indicators {
    int first = 0;
    int last = 0;
    std::vector<int> columnOfRow; ///< Negative where the row has a gap instead of its 1.
};

/// Takes in columns from `start` in steps of ±1, until every row has had its 1.
std::optional<Indicators> indicatorsFrom(const DataTable& table, int start, int step) {
    constexpr int fewest = 3; // of two indicators, either is a whole label
    constexpr int axes = 2;
    if (table.columnCount() < fewest + axes) {
        return std::nullopt;
    }
    constexpr int open = -1;
    constexpr int gap = -2;
    std::vector<int> columnOfRow(table.rows.size(), open);
    for (int column = start; column >= 0 && column < table.columnCount(); column += step) {
        int ones = 0;
        for (int index = 0; index < table.rowCount(); ++index) {
            const Row& row = table.rows[index];
            int& found = columnOfRow[index];
            if (row.kind != Row::Kind::Data || table.content(row, column).isMissing()) {
                found = found == open ? gap : found;
                continue;
            }
            const std::optional<bool> on = isOn(table, row, column);
            if (!on || (*on && found >= 0)) {
                return std::nullopt;
            }
            found = *on ? column : found;
            ones += *on ? 1 : 0;
        }
        if (ones == 0) {
            return std::nullopt;
        }
        if (std::ranges::find(columnOfRow, open) == columnOfRow.end()) {
            const int count = std::abs(column - start) + 1;
            const bool plausible =
                count >= fewest && count <= table.rowCount() / 2 && count + axes <= table.columnCount();
            return plausible ? std::optional(
                                   Indicators{std::min(start, column), std::max(start, column), columnOfRow})
                             : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

void joinOneHotLabel(DataTable& table) {
    const auto isLabel = [](const DataTable::Column& column) {
        return column.role == Role::Label || !column.absent.empty() || isLabelName(column.name.toStdString());
    };
    if (table.columnCount() == maxColumns || std::ranges::any_of(table.columns, isLabel)) {
        return;
    }
    std::optional<Indicators> found = indicatorsFrom(table, table.columnCount() - 1, -1);
    found = found ? found : indicatorsFrom(table, 0, 1);
    if (!found) {
        return;
    }
    DataTable::Column label{OneHot::tr("columns %1 to %2").arg(found->first + 1).arg(found->last + 1),
                            Role::Joined};
    for (int column = found->first; column <= found->last; ++column) {
        table.columns[column].role = Role::Indicator;
    }
    std::vector<std::string> cells;
    cells.reserve(table.rows.size());
    for (const int column : found->columnOfRow) {
        const QString name = column < 0 ? QString() : table.columns[column].name;
        cells.push_back(column >= 0 && name.isEmpty() ? std::to_string(column - found->first + 1)
                                                      : name.toStdString());
    }
    table.appendColumn(std::move(label), cells);
}

} // namespace halfplane
