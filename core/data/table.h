#pragma once

#include "core/data/matrix.h"

#include <string>
#include <vector>

namespace halfplane {

/// What one column of a table holds.
struct Column {
    std::string name;
    std::vector<std::string> categories; ///< Empty for numbers.
    int feature = 0;                     ///< Its number in a LIBSVM file, or 0.

    bool isCategorical() const { return !categories.empty(); }

    friend bool operator==(const Column&, const Column&) = default;
};

using Schema = std::vector<Column>;

/// In a categorical column, a category that the schema does not list, as a row to be predicted may have.
inline constexpr double unknownCategory = -1;

/// The user's data in its own units, one row for each point. A category is held as its index. NaN is a gap,
/// which only a column that is not an input may have.
struct Table {
    Schema schema;
    Matrix values;
};

/// One row that is typical of those not held out: the median of each column of numbers, and the commonest
/// category, or the first of equals. Gaps do not count, and a column of nothing else gives a gap.
/// `heldOut` has a flag for each row, or is empty.
std::vector<double> typicalRow(const Table& table, const std::vector<bool>& heldOut = {});

} // namespace halfplane
