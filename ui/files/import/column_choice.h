#pragma once

#include "ui/files/import/data_table.h"
#include "ui/files/import/import.h"

namespace halfplane {

/// The columns that the options name, and a sensible choice for the rest, by the rules in docs/files.md.
/// Throws FileError.
Columns chooseColumns(const DataTable& table, const ImportOptions& options = {});

} // namespace halfplane
