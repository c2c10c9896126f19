#pragma once

#include "ui/files/import/data_table.h"
#include "ui/files/import/lines.h"

#include <functional>

/// The readers that readTable() chooses from. Text is UTF-8.
namespace halfplane {

/// A delimited file with its header found, which may be written as a comment.
DataTable readDelimited(std::string_view text);

/// Names the columns, drops the rows that are not data, and marks those that do not line up.
void findData(DataTable& table);

/// Takes away the rows of types and flags that Orange puts under the names, and gives the columns their
/// roles.
void takeOrangeRows(DataTable& table);
/// The same for Orange's flags before a name: cD#species.
void takeOrangeFlags(DataTable& table);

/// If the first or last columns have a 1 in just one of them in every row, adds a column that says in which.
void joinOneHotLabel(DataTable& table);

/// The sheet that is wanted, by name or by number from 1, or else the first that has data.
DataTable readSheet(const QStringList& names, const QString& wanted,
                    const std::function<DataTable(int)>& read);

bool isArff(std::string_view text);
DataTable readArff(std::string_view text);

bool isLibsvm(std::string_view text);
DataTable readLibsvm(std::string_view text);

bool isJson(std::string_view text);
DataTable readJson(std::string_view text, const QString& sheet);

DataTable readXlsx(const QByteArray& bytes, const QString& sheet);
DataTable readXls(const QByteArray& bytes, const QString& sheet);

bool isMatlab(const QByteArray& bytes);
DataTable readMatlab(const QByteArray& bytes, const QString& sheet);

/// Throws FileError for a well-known format that is not read, with its name and a way out.
void refuseOtherFormats(const QByteArray& bytes);

} // namespace halfplane
