#pragma once

#include "app/command_line.h"
#include "ui/scene/scene.h"

namespace halfplane {

/// --inputs, --x and --y, for a scene or a built-in set. Returns whether they changed it.
bool chooseInputs(const CommandLine& line, Scene& scene);

/// Adds the rows of the file that --test names, and returns what there is to say about them. `label`
/// may name its column of classes.
QStringList addTestFile(const CommandLine& line, const QString& label, Scene& scene);

} // namespace halfplane
