#pragma once

#include "ui/files/error.h"
#include "ui/scene/saved_scene.h"

namespace halfplane {

inline constexpr int sceneFileVersion = 2;

/// JSON as docs/files.md describes it, with every number exact. Throws FileError for a scene that is too
/// large to be read again.
QByteArray sceneToBytes(const SavedScene& saved);

/// Whether a recipe says where a scene's points came from or, as in a lesson, stands in their place.
enum class Recipes { Describe, Generate };

/// Reads any version. Checks every value, and throws FileError for the first that is wrong.
SavedScene sceneFromBytes(const QByteArray& bytes, Recipes recipes = Recipes::Describe);

/// Whether a file is meant as a scene rather than as data: by its name, or by the format that it states.
bool isScene(const QString& path, const QByteArray& bytes);

/// Atomic. Throws FileError.
void saveScene(const QString& path, const SavedScene& saved);

} // namespace halfplane
