#pragma once

#include "ui/scene/saved_scene.h"

namespace halfplane {

class Session;

/// The scene, position and view that a session shows.
SavedScene snapshotOf(Session& session);

/// Shows all three, with the scene as one undoable step.
void showSnapshot(Session& session, const QString& description, const SavedScene& saved);

/// Takes only the position and the view, for a session that has the scene already.
void lookAt(Session& session, const SavedScene& saved);

} // namespace halfplane
