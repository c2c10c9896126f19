#pragma once

#include "ui/files/error.h"
#include "ui/scene/view.h"

namespace halfplane {

inline constexpr int sceneFileVersion = 1;

/// What a .halfplane file holds: enough to show the same picture again.
struct SavedScene {
    Scene scene;
    Position position{Position::end};
    View view;

    friend bool operator==(const SavedScene&, const SavedScene&) = default;
};

/// JSON as docs/files.md describes it, with every number exact.
QByteArray sceneToBytes(const SavedScene& saved);

/// Checks every value, and throws FileError for the first that is wrong.
SavedScene sceneFromBytes(const QByteArray& bytes);

/// Whether a file is meant as a scene rather than as data. JSON is, whatever its name.
bool isScene(const QString& path, const QByteArray& bytes);

/// Atomic. Throws FileError.
void saveScene(const QString& path, const SavedScene& saved);

} // namespace halfplane
