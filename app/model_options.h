#pragma once

#include "app/command_line.h"
#include "ui/scene/scene.h"

namespace halfplane {

/// --model, --compare, and a flag for each option of each model.
void addModelOptions(CommandLine& line);

/// Refuses a flag that belongs to another model.
void readModelOptions(const CommandLine& line, Scene& scene);

/// Says which of the model's flags do nothing for the scene's task.
void noteIdleFlags(const CommandLine& line, const Scene& scene);

} // namespace halfplane
