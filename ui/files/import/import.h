#pragma once

#include "ui/files/import/column_profile.h"
#include "ui/files/import/data_table.h"
#include "ui/scene/dataset.h"

namespace halfplane {

/// How to read a data file. A column is a name or a number from 1. What is left empty is chosen for the user.
struct ImportOptions {
    QString x;
    QString y;
    QString label;
    QString encoding;
    QString sheet;
    bool mergeAlike = false; ///< As in Columns.
    QString inputs;          ///< "all", or columns between commas. Without it, the inputs are x and y.
    QString target;          ///< The column to fit, in place of a label. Then x alone may be the input.
};

/// Which columns of a table make the points, counted from 0.
struct Columns {
    static constexpr int none = -1;

    int x = 0;        ///< With a list of inputs, an axis may be none, and is then chosen to part the classes.
    int y = 1;        ///< In a fit it may be none in any case, which leaves one input.
    int label = none; ///< In a fit, the target.
    int otherLabel = none; ///< A column that looked about as much like the label.
    bool mergeAlike =
        false; ///< Whether labels that differ only in capitals, spaces or the like are one class.
    std::vector<int> inputs; ///< Empty for just x and y, which are then read as numbers.
    bool all = false;        ///< Whether the inputs were asked for as all that a model could learn from.
    std::vector<ColumnProfile> profiles; ///< Of every column.
    Task task = Task::Classify;

    bool isPair() const { return inputs.empty() && !all; }
    bool fits() const { return task == Task::Fit; }
};

/// The points of a data file, and how they were found.
struct Import {
    Dataset data;                 ///< At least one point. Without a label column, all are of one class.
    Columns columns;              ///< With the axes that were chosen.
    std::vector<int> kept;        ///< For each column of the data's schema, the file's.
    QList<int> skippedRows;       ///< Rows of the table that lack a used value.
    QStringList notes;            ///< Sentences that the user should see: skipped rows, no label column.
    bool hasAlikeClasses = false; ///< Whether Columns::mergeAlike would leave fewer.

    bool labelled() const { return columns.label != Columns::none && !columns.fits(); }
    /// Among the notes of a table with neither a label nor a target.
    static QString noLabelNote();
    /// The name and size of each class in the file, in the order of their labels.
    QList<std::pair<QString, int>> classCounts() const;
};

/// The points in these columns. Throws FileError.
Import importTable(const DataTable& table, const Columns& columns);

/// Reads any format of docs/files.md, going by the content. Throws FileError.
Import importBytes(const QByteArray& bytes, const ImportOptions& options = {});

} // namespace halfplane
