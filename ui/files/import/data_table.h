#pragma once

#include "ui/files/error.h"
#include "ui/files/import/cell.h"

#include <QCoreApplication>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace halfplane {

inline constexpr int maxColumns = 10'000;
inline constexpr int maxRows = 1'000'000; ///< Skipped rows included.
inline constexpr int maxNameLength = 200;

/// The cells of a data file as UTF-8 text, each read once as it is added. Only filled cells are stored, so a
/// sparse file stays small.
class DataTable {
public:
    enum class Format { Commas, Semicolons, Tabs, Bars, Spaces, Xlsx, Libsvm, Arff, Orange };

    struct Column {
        enum class Role { Unknown, Label, Category, Ignored };

        QString name;
        Role role = Role::Unknown; ///< What the file itself declares.
        std::string absent;        ///< The value of a cell that a sparse row leaves out.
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
    QString sheetName; ///< Of a workbook.
    int sheetCount = 1;

    /// Makes room for the cells of a usual file of this size.
    void reserve(std::size_t bytes);
    /// Adds to the row being read, from left to right. Space around the text is dropped.
    void addCell(int column, std::string_view text, int line);
    /// A row without a filled cell leaves no trace, unless it is a sparse row of zeros.
    enum class Blank { Drop, Keep };
    void endRow(int width, int line, Blank blank = Blank::Drop);

    int rowCount() const { return static_cast<int>(rows.size()); }
    int columnCount() const { return static_cast<int>(columns.size()); }

    std::span<const Cell> filledCells(const Row& row) const {
        return std::span(cells_).subspan(row.firstCell, row.cellCount);
    }
    /// Of one of filledCells(), taken by reference.
    std::string_view text(const Cell& cell) const {
        return {text_.data() + cell.begin, std::next(&cell)->begin - cell.begin};
    }
    std::string_view text(const Row& row, int column) const;
    Content content(const Row& row, int column) const;

    /// For lists and sentences: the column's name, or else its number.
    QString columnTitle(int column) const;
    QString formatTitle() const;

private:
    const Cell* filledCell(const Row& row, int column) const;

    std::string text_;
    std::vector<Cell> cells_{Cell{}}; ///< The last is a spare, which marks where the text ends.
    std::uint32_t rowBegin_ = 0;

    Q_DECLARE_TR_FUNCTIONS(DataTable)
};

} // namespace halfplane
