#pragma once

#include "core/data/table.h"
#include "ui/files/import/data_table.h"

#include <map>
#include <memory>
#include <optional>

namespace halfplane {

/// Which decimal marks some columns have in numbers that can be read only one way.
class DecimalMarks {
public:
    struct Seen {
        bool point = false;
        bool comma = false;
    };

    DecimalMarks(const DataTable& table, std::vector<int> columns)
        : table_(table), columns_(std::move(columns)) {}

    /// It looks when first asked.
    Seen seen();

private:
    const DataTable& table_;
    std::vector<int> columns_;
    std::optional<Seen> seen_;
};

/// Reads the cells of one column as numbers, or as categories, which it numbers as they come.
class ColumnReader {
    Q_DECLARE_TR_FUNCTIONS(ColumnReader)

public:
    /// "1,234" goes the way of the column's other numbers, or else of its neighbours'.
    static ColumnReader ofNumbers(const DataTable& table, int column,
                                  std::shared_ptr<DecimalMarks> neighbours);
    static ColumnReader ofCategories(const DataTable& table, int column) { return {table, column}; }

    int column() const { return column_; }
    bool isCategorical() const { return !neighbours_; }

    bool hasValue(const DataTable::Row& row) const;
    /// NaN if it has none. Throws FileError for a number that cannot be used.
    double at(const DataTable::Row& row);
    const std::vector<std::string>& categories() const { return categories_; }

private:
    ColumnReader(const DataTable& table, int column) : table_(&table), column_(column) {}

    [[noreturn]] void fail(const DataTable::Row& row, const QString& message) const;
    double numberIn(const DataTable::Row& row, const Content& content);
    double settled(const DataTable::Row& row, double withPoint);
    int categoryIn(std::string_view text, const Content& content);

    const DataTable* table_;
    int column_;
    std::shared_ptr<DecimalMarks> neighbours_; ///< Null for categories.
    std::optional<DecimalMarks::Seen> marks_;
    std::vector<std::string> categories_;
    std::map<std::string, int> byName_;
    std::map<std::string_view, int> bySpelling_;
};

/// Whether a row is data, and has a value in each of these columns.
bool isComplete(const DataTable::Row& row, std::span<const ColumnReader> inputs);

/// "3 rows were skipped.", and what the first of them lacks: one of the inputs, or else its label.
QString skippedNote(const DataTable& table, const QList<int>& skippedRows,
                    std::span<const ColumnReader> inputs, int label);
/// Only the second sentence, of any row.
QString whySkipped(const DataTable& table, const DataTable::Row& row, std::span<const ColumnReader> inputs,
                   int label);

} // namespace halfplane
