#pragma once

#include "ui/files/json_field.h"
#include "ui/scene/saved_scene.h"

#include <QJsonObject>

namespace halfplane {

/// With the changes of a JSON merge patch (RFC 7386): objects merge, null removes, and anything else
/// replaces.
QJsonObject patched(QJsonObject base, const QJsonObject& patch);

/// Empty if the field does not exist. Throws FileError if it is no object.
QJsonObject objectOf(const JsonField& field);

/// A scene file's object, which may leave out its format and classes, have a recipe in place of its points,
/// and have edits. Throws FileError.
SavedScene expandedScene(const QJsonObject& written);

/// The scene after the changes that this field lists, or the field's own if it is a whole scene file.
std::optional<SavedScene> changedScene(const QJsonObject& scene, const JsonField& changes);

} // namespace halfplane
