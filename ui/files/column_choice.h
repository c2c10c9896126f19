#pragma once

#include "ui/files/import.h"
#include "ui/files/table.h"

namespace halfplane {

/// The columns that the options name, and a sensible choice for the rest, by the rules in docs/files.md.
/// Throws FileError.
Columns chooseColumns(const Table& table, const ImportOptions& options = {});

} // namespace halfplane
