#pragma once

#include "ui/scene/view.h"

namespace halfplane {

/// Makes a scene that was read from format version 1 show what it showed then. A file holds only the options
/// that were set, so each default that has changed since is set to its old value.
void migrateFromVersion1(Scene& scene);

/// A 3D view that was never turned had one fixed angle, where today it picks its own.
void migrateFromVersion1(View& view, const Scene& scene);

} // namespace halfplane
