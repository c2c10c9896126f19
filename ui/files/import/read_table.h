#pragma once

#include "ui/files/import/data_table.h"

namespace halfplane {

/// The data rows and column names of a file of any format, going by its content. Throws FileError, and
/// EncodingError if the text is not in the named encoding, the one of its byte order mark, or else UTF-8.
DataTable readTable(const QByteArray& bytes, const QString& encoding = {}, const QString& sheet = {});

} // namespace halfplane
