#pragma once

#include "ui/files/import/data_table.h"
#include "ui/scene/scene.h"

namespace halfplane {

/// The rows of a second file, in the schema of the data that a model was trained on.
struct NewRows {
    QList<Row> rows;        ///< At least one. Each has every input; its other columns may be gaps.
    QList<int> tableRows;   ///< For each of them, its index among the file's rows.
    QList<int> skippedRows; ///< The other rows of the file.
    bool labelled = false;  ///< Whether every row has a class. If not, their labels mean nothing.
    QStringList classNames; ///< The trained ones, and then any that only this file has.
    QStringList notes;      ///< Sentences that the user should see: skipped rows, unknown categories.
};

/// Columns match by name, or else by position or feature number. A category that the schema lacks becomes
/// unknownCategory. A row with a gap in an input is skipped, and if labels are needed so is one without.
/// In a fit the target stands in for the label. Data of a single class needs none.
/// `label` names the column of classes, as in ImportOptions. Throws FileError, which names a missing input.
NewRows readNewRows(const DataTable& table, const Dataset& trained, bool needsLabels,
                    const QString& label = {});

/// Holds these labelled rows out, in place of an earlier test file's. The run stays as it was. Throws
/// FileError past the limits, and then changes nothing.
void addTestRows(Scene& scene, NewRows rows);

void removeTestRows(Scene& scene);

} // namespace halfplane
