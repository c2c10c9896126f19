#pragma once

#include "app/command_line.h"
#include "ui/files/import/import.h"

#include <functional>

namespace halfplane {

/// The options that say how to read a data file.
void addDataOptions(CommandLine& line);
ImportOptions dataOptions(const CommandLine& line);

/// Gives `use` the bytes of the file; "-" is standard input. A FileError becomes a UsageError that names the
/// file.
void withFile(const QString& path, const std::function<void(const QByteArray&)>& use);

} // namespace halfplane
