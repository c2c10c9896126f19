#include "ui/files/import/data_table.h"

#include "core/data/point.h"
#include "ui/files/import/cell.h"
#include "ui/files/read_file.h"

#include <algorithm>

namespace halfplane {

void DataTable::addCell(int column, std::string_view text, int line) {
    text = trimmed(text);
    if (text.empty()) {
        return;
    }
    if (column >= maxColumns) {
        throw FileError(tr("Line %1 has more than %2 columns, which is the limit.")
                            .arg(QString::number(line), grouped(maxColumns)));
    }
    // Decoding can grow text by half, but a workbook can repeat one long string without end.
    if (std::ssize(text_) + std::ssize(text) > 2 * maxFileBytes) {
        throw FileError(tr("By line %1 the cells hold more text than the limit of %2 MB.")
                            .arg(line)
                            .arg(maxFileMegabytes));
    }
    text_ += text;
    cells_.back().column = column;
    cells_.push_back({0, static_cast<std::uint32_t>(text_.size())});
    if (column >= columnCount()) {
        columns.resize(column + 1);
    }
}

void DataTable::endRow(int width, int line, Blank blank) {
    const auto end = static_cast<std::uint32_t>(cells_.size() - 1);
    if (end == rowBegin_ && blank == Blank::Drop) {
        return;
    }
    if (rowCount() == maxRows) {
        throw FileError(tr("The file goes on past line %1, and the limit is %2 points.")
                            .arg(QString::number(line - 1), grouped(maxPoints)));
    }
    rows.push_back({line, width, rowBegin_, end - rowBegin_});
    rowBegin_ = end;
}

std::string_view DataTable::text(const Cell& cell) const {
    return std::string_view(text_).substr(cell.begin, std::next(&cell)->begin - cell.begin);
}

std::string_view DataTable::text(const Row& row, int column) const {
    const std::span<const Cell> filled = filledCells(row);
    const auto found = std::ranges::lower_bound(filled, column, {}, &Cell::column);
    if (found == filled.end() || found->column != column) {
        return columns[column].absent;
    }
    return text(*found);
}

QString DataTable::columnTitle(int column) const {
    const QString& name = columns[column].name;
    return name.isEmpty() ? tr("column %1").arg(column + 1) : name;
}

QString DataTable::formatTitle() const {
    const QStringList titles{tr("text separated by commas"),
                             tr("text separated by semicolons"),
                             tr("text separated by tabs"),
                             tr("text separated by bars"),
                             tr("text separated by spaces"),
                             tr("Excel workbook"),
                             tr("LIBSVM text"),
                             tr("ARFF"),
                             tr("Orange table")};
    return titles.at(static_cast<int>(format));
}

} // namespace halfplane
