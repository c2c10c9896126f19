#pragma once

#include "ui/files/json_field.h"
#include "ui/scene/dataset.h"

#include <QJsonObject>

/// A scene's table, as docs/files.md describes it. The readers throw FileError.
namespace halfplane {

inline constexpr int longestText = 32'767; ///< What a line edit holds.

/// The keys that describe the table, but for the long lists.
QJsonObject toJson(const Dataset& data);

/// The long lists, one item a line: the members `columns`, `points` and `skipped`, each after a comma.
QByteArray listsText(const Dataset& data);
QByteArray rowsText(const QString& key, const QList<Row>& rows);

/// `unstated` has the columns and inputs of a file that lists none.
Dataset readDataset(const JsonField& root, Dataset unstated);

/// Rows of this table that have all its inputs.
QList<Row> readRows(const JsonField& field, const Dataset& data, int classCount);

/// A number within the limits, or the index of one of the column's categories.
bool fitsColumn(double value, const Column& column);

QString optionalText(const JsonField& field);

} // namespace halfplane
