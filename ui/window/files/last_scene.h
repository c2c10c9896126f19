#pragma once

#include "ui/scene/saved_scene.h"

namespace halfplane {

/// What the window showed when it was last closed.
struct LastScene {
    QString name;
    QString model; ///< Its title.
    QString path;
    bool isCopy = false; ///< The scene had no file, and this one is the program's own.

    /// Empty if there is none, or if its file has gone.
    static std::optional<LastScene> find();

    /// `path` is the scene's own file, if it has one. Otherwise a copy is kept, where that is possible.
    static void keep(const SavedScene& saved, const QString& path);
    static void forget();
};

} // namespace halfplane
