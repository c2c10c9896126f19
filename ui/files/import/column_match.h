#pragma once

#include "ui/files/import/import.h"

namespace halfplane {

/// Where a second file has the columns of the data that a model was trained on.
struct ColumnMatch {
    /// A feature that LIBSVM text never mentions is 0 in every row.
    static constexpr int allZero = -2;

    std::vector<int> columns;  ///< For each of the schema: the file's, allZero, or none if it is no input.
    int label = Columns::none; ///< None in a fit, whose target is among the columns.
};

/// By name if both have names, or if the file has those that exported points get, and otherwise by position.
/// Unless `label` names it, the label is the column that holds the trained classes. Throws FileError, which
/// names a missing input.
ColumnMatch matchColumns(const DataTable& table, const Dataset& trained, const QString& label);

} // namespace halfplane
