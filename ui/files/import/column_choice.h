#pragma once

#include "ui/files/import/import.h"

namespace halfplane {

/// The columns that the options name, and a sensible choice for the rest, by the rules in docs/files.md.
/// Throws FileError.
Columns chooseColumns(const DataTable& table, const ImportOptions& options = {});

/// The column of measurements that a file without classes is most likely meant to predict, or none.
int likelyTarget(const DataTable& table);

/// What the preview starts with for a task: two columns, or all if the file has no two columns of numbers.
/// Without a task, it is a fit if there is a likely target. Throws FileError.
Columns usualColumns(const DataTable& table, std::optional<Task> task = {});

/// The column of this name, or of this number from 1; none for an empty text. Throws FileError.
int findColumn(const QStringList& names, const QString& wanted);
/// The same for different columns between commas.
std::vector<int> findColumns(const QStringList& names, const QString& list);

QStringList columnNames(const DataTable& table);

/// Whether a column is the label, or says the same as a one-hot label does.
bool isOfLabel(const DataTable& table, int column, int label);

/// Whether a model could learn from a column: it is no identifier, no free text and not empty.
bool isFeature(const ColumnProfile& profile);

/// The columns that a model is to learn from, in their order. There may be none.
std::vector<int> inputColumns(const DataTable& table, const Columns& columns);

} // namespace halfplane
