#pragma once

#include "ui/files/error.h"

#include <QByteArray>

namespace halfplane {

inline constexpr int maxFileMegabytes = 50;
inline constexpr qsizetype maxFileBytes = qsizetype{maxFileMegabytes} << 20;

/// All of a file; "-" is standard input. Throws FileError, also past the size limit.
QByteArray readFile(const QString& path);

/// Throws FileError past the size limit.
void checkFileSize(qsizetype bytes);

/// The message of an error in a file, with the file's name in front.
QString inFile(const QString& path, const FileError& error);

} // namespace halfplane
