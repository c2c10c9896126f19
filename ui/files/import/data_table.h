#pragma once

#include "ui/files/error.h"
#include "ui/files/import/cell.h"

#include <QCoreApplication>
#include <QStringList>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace halfplane {

inline constexpr int maxColumns = 10'000;
inline constexpr int maxRows = 1'000'000; ///< Skipped rows included.
inline constexpr int maxNameLength = 200;
inline constexpr int quotedLength = 40; ///< Of a cell in a message.

/// The cells of a data file as UTF-8 text, each read once as it is added. Only filled cells are stored, so a
/// sparse file stays small.
class DataTable {
public:
    enum class Format { Commas, Semicolons, Tabs, Bars, Spaces, Excel, Libsvm, Arff, Orange, Json, Matlab };

    struct Column {
        /// A one-hot label is spread over columns of indicators. The table gets one more, which joins them.
        enum class Role { Unknown, Label, Category, Ignored, Indicator, Joined };

        QString name;
        Role role = Role::Unknown; ///< What the file itself declares.
        std::string absent;        ///< The value of a cell that a sparse row leaves out.
        QStringList valueNames;    ///< What 0, 1, 2 … stand for, if the file says so.
    };

    struct Cell : Content {
        std::uint16_t column = 0;
        std::uint32_t begin = 0;
    };

    struct Row {
        enum class Kind { Data, Misaligned, Summary };

        int line = 0;  ///< In the file, from 1.
        int width = 0; ///< Empty cells included.
        std::uint32_t firstCell = 0;
        std::uint32_t cellCount = 0;
        Kind kind = Kind::Data;
    };

    Format format = Format::Commas;
    std::vector<Column> columns;
    std::vector<Row> rows;
    QStringList sheets;   ///< The tables that the file holds, if it names them: sheets, or MATLAB's matrices.
    int sheet = 0;        ///< Which of them this is.
    int firstFeature = 1; ///< The number that a LIBSVM file gives to the first column.
    QStringList notes;    ///< What the user should know of how the file was read.

    /// Makes room for the cells of a usual file of this size.
    void reserve(std::size_t bytes);
    /// Adds to the row being read, from left to right. Space around the text is dropped.
    void addCell(int column, std::string_view text, int line);
    /// The same for a cell whose content the format states, so that its text is only for showing.
    void addCell(int column, std::string_view text, Content content, int line);
    void addNumber(int column, double number, int line);
    /// Makes every cell that has this text a missing one.
    void takeAsMissing(std::string_view mark);
    /// A row without a filled cell leaves no trace, unless it is a sparse row of zeros.
    enum class Blank { Drop, Keep };
    void endRow(int width, int line, Blank blank = Blank::Drop);

    /// With one cell for each row.
    void appendColumn(Column column, const std::vector<std::string>& values);

    int rowCount() const { return static_cast<int>(rows.size()); }
    int columnCount() const { return static_cast<int>(columns.size()); }

    std::span<const Cell> filledCells(const Row& row) const {
        return std::span(cells_).subspan(row.firstCell, row.cellCount);
    }
    /// Of one of filledCells(), taken by reference.
    std::string_view text(const Cell& cell) const {
        return {text_.data() + cell.begin, std::next(&cell)->begin - cell.begin};
    }
    std::string_view text(const Row& row, int column) const {
        const Cell* cell = filledCell(row, column);
        return cell ? text(*cell) : columns[column].absent;
    }
    Content content(const Row& row, int column) const {
        const Cell* cell = filledCell(row, column);
        return cell ? Content(*cell) : Content::ofDeclared(columns[column].absent);
    }

    /// For lists and sentences: the column's name, or else its number.
    QString columnTitle(int column) const;
    QString formatTitle() const;

private:
    /// Columns rise along a row, so a cell's place is its column unless there are gaps.
    const Cell* filledCell(const Row& row, int column) const {
        const std::span<const Cell> filled = filledCells(row);
        const bool inPlace =
            static_cast<std::size_t>(column) < filled.size() && filled[column].column == column;
        return inPlace ? &filled[column] : cellAfterGaps(row, column);
    }
    const Cell* cellAfterGaps(const Row& row, int column) const;

    std::string text_;
    std::vector<Cell> cells_{Cell{}}; ///< The last is a spare, which marks where the text ends.
    std::uint32_t rowBegin_ = 0;

    Q_DECLARE_TR_FUNCTIONS(DataTable)
};

} // namespace halfplane
