#pragma once

#include "ui/scene/player.h"
#include "ui/scene/saved_scene.h"

namespace halfplane {

class Session;

/// Shows other scenes for a while, and then gives the user's own work back as it was: its scene, position and
/// view, all that could be undone and redone, and whether it was saved. The other scenes and their edits lie
/// on top of the user's history, above a floor that undo does not pass.
class Detour {
public:
    explicit Detour(Session& session);
    ~Detour();
    Detour(const Detour&) = delete;
    Detour& operator=(const Detour&) = delete;

    /// Undo goes back no further than to this scene.
    void show(const SavedScene& saved);
    /// Call this once, last.
    void end();

    const SavedScene& ownWork() const { return ownWork_; }
    bool ownWorkModified() const { return ownWorkModified_; }
    /// How many steps of the undo history are the user's own.
    int ownSteps() const { return ownSteps_; }

private:
    Session& session_;
    SavedScene ownWork_;
    bool ownWorkModified_;
    int ownIndex_;
    int ownSteps_;
    Player::Stride ownStride_;
    double ownSpeed_;
    int floor_ = 0;
    QMetaObject::Connection guard_;
};

} // namespace halfplane
