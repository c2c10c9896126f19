#pragma once

#include "app/command_line.h"
#include "ui/scene/scene.h"

namespace halfplane {

/// --model, --compare, and a flag for each option of each model.
void addModelOptions(CommandLine& line);

/// Refuses a flag that belongs to another model.
void readModelOptions(const CommandLine& line, Scene& scene);

} // namespace halfplane
