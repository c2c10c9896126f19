#pragma once

#include "ui/files/import/data_table.h"
#include "ui/files/import/lines.h"

/// The readers that readTable() chooses from. Text is UTF-8.
namespace halfplane {

/// Every remaining line as a row, titles and header included, split at the delimiter that suits them best.
DataTable splitDelimited(Lines lines, char quote = '"');

/// The cells of one line of names between commas, in either kind of quotes.
std::vector<std::string> splitList(std::string_view line, int lineNumber);

/// A delimited file with its header found, which may be written as a comment.
DataTable readDelimited(std::string_view text);

/// Names the columns, drops the rows that are not data, and marks those that do not line up.
void findData(DataTable& table);

bool isArff(std::string_view text);
DataTable readArff(std::string_view text);

bool isLibsvm(std::string_view text);
DataTable readLibsvm(std::string_view text);

DataTable readXlsx(const QByteArray& bytes);

} // namespace halfplane
