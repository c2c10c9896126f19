#pragma once

#include "ui/scene/scene.h"

namespace halfplane {

/// Makes a scene that was read from format version 1 show what it showed then. A file holds only the options
/// that were set, so each default that has changed since is set to its old value.
void migrateFromVersion1(Scene& scene);

} // namespace halfplane
