#pragma once

#include "core/data/point.h"
#include "ui/files/import/data_table.h"

#include <cmath>

namespace halfplane {

/// What the cells of one column are like, over the rows that are data.
struct ColumnProfile {
    enum class Kind {
        Number,     ///< Measured or counted. It may have gaps, and a stray word.
        Category,   ///< A few words that repeat, or whatever the file declares to be one.
        RowNumber,  ///< Whole numbers that only look like row or serial numbers, and might be measured.
        Identifier, ///< By its name, or set aside by the file.
        Text,       ///< Many different words, or numbers among them, as on tickets.
        Constant,
        Empty
    };

    /// Different values are counted to one more than this.
    static constexpr int maxCategories = 32;

    /// Marks out of ten are a measurement, and no codes.
    static constexpr int maxCodes = 8;

    Kind kind = Kind::Empty;
    int rows = 0;
    int numbers = 0;
    int words = 0;
    int distinct = 0;
    bool whole = true;   ///< No number has a fraction.
    bool hasYes = false; ///< One of two values is a word such as “yes”.
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;

    int values() const { return numbers + words; }
    bool isNumeric() const { return numbers > 0 && numbers >= words; }
    bool isMostlyEmpty() const { return 2 * values() < rows; }
    bool hasFewValues() const { return distinct <= maxClasses; }
    bool repeats() const { return distinct <= maxCodes && 2 * distinct <= values(); }
    /// A few whole numbers that repeat, which may stand for categories.
    bool isCodes() const { return isNumeric() && whole && repeats(); }
};

/// One for each column of the table.
std::vector<ColumnProfile> profileColumns(const DataTable& table);

/// x, y, x1 and the like.
bool isAxisName(const QString& name);

} // namespace halfplane
