#include "ui/files/import/data_table.h"

#include "core/data/point.h"
#include "ui/files/read_file.h"
#include "ui/files/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace halfplane {

void DataTable::reserve(std::size_t bytes) {
    text_.reserve(bytes);
    cells_.reserve(bytes / 4);
    rows.reserve(std::min<std::size_t>(bytes / 12, maxRows));
}

void DataTable::addCell(int column, std::string_view text, int line) {
    text = trimmed(text);
    addCell(column, text, Content::of(text), line);
}

void DataTable::addNumber(int column, double number, int line) {
    const Content content = std::isnan(number) ? Content() : Content{number, Content::Kind::Number};
    std::array<char, 32> text{};
    const bool plain = std::abs(number) < 1e15 && number == std::floor(number); // 100000 rather than 1e+05
    const char* end = std::to_chars(text.data(), text.data() + text.size(), number,
                                    plain ? std::chars_format::fixed : std::chars_format::general)
                          .ptr;
    addCell(column, {text.data(), end}, content, line);
}

void DataTable::takeAsMissing(std::string_view mark) {
    for (Cell& cell : std::span(cells_).first(cells_.size() - 1)) {
        if (cell.isWord() && text(cell) == mark) {
            cell.kind = Content::Kind::Missing;
        }
    }
}

void DataTable::addCell(int column, std::string_view text, Content content, int line) {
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
    cells_.back() = {content, static_cast<std::uint16_t>(column), cells_.back().begin};
    cells_.push_back({{}, 0, static_cast<std::uint32_t>(text_.size())});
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

void DataTable::appendColumn(Column column, const std::vector<std::string>& values) {
    DataTable wider;
    for (int index = 0; index < rowCount(); ++index) {
        const Row& row = rows[index];
        for (const Cell& cell : filledCells(row)) {
            wider.addCell(cell.column, text(cell), cell, row.line);
        }
        wider.addCell(columnCount(), values[index], Content::ofDeclared(values[index]), row.line);
        wider.endRow(row.width, row.line, Blank::Keep);
        wider.rows.back().kind = row.kind;
    }
    columns.push_back(std::move(column));
    rows = std::move(wider.rows);
    text_ = std::move(wider.text_);
    cells_ = std::move(wider.cells_);
    rowBegin_ = wider.rowBegin_;
}

const DataTable::Cell* DataTable::cellAfterGaps(const Row& row, int column) const {
    const std::span<const Cell> filled = filledCells(row);
    const auto found = std::ranges::lower_bound(filled, column, {}, &Cell::column);
    return found != filled.end() && found->column == column ? &*found : nullptr;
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
                             tr("Orange table"),
                             tr("JSON"),
                             tr("MATLAB data")};
    return titles.at(static_cast<int>(format));
}

} // namespace halfplane
