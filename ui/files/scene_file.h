#pragma once

#include "ui/files/error.h"
#include "ui/scene/saved_scene.h"

namespace halfplane {

inline constexpr int sceneFileVersion = 1;

/// JSON as docs/files.md describes it, with every number exact.
QByteArray sceneToBytes(const SavedScene& saved);

/// Checks every value, and throws FileError for the first that is wrong.
SavedScene sceneFromBytes(const QByteArray& bytes);

/// Whether a file is meant as a scene rather than as data: by its name, or by the format that it states.
bool isScene(const QString& path, const QByteArray& bytes);

/// Atomic. Throws FileError.
void saveScene(const QString& path, const SavedScene& saved);

} // namespace halfplane
