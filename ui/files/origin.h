#pragma once

#include "ui/files/import/import.h"

#include <optional>

namespace halfplane {

/// Data as it came, kept so that other columns can be chosen later.
struct DataFile {
    QString name;
    QByteArray bytes;
    QString encoding;
    QString sheet;
    std::optional<Columns> columns; ///< Empty until they have been chosen.
};

/// Where a scene came from.
struct Origin {
    QString scenePath; ///< Where Save writes; empty if it has to ask.
    std::optional<DataFile> data;
};

} // namespace halfplane
