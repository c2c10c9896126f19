#pragma once

#include "ui/files/error.h"

#include <QIODevice>

#include <functional>

namespace halfplane {

/// Replaces the file with what `write` puts on the device, which it must leave open. If `write` throws, or a
/// FileError says why the file cannot be written, an old file stays whole and no new one appears.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);

void writeAtomically(const QString& path, const QByteArray& bytes);

/// Throws the FileError that names the file and the reason.
[[noreturn]] void failToWrite(const QString& path, const QString& reason);

} // namespace halfplane
