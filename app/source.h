#pragma once

#include "app/command_line.h"
#include "ui/scene/view.h"

namespace halfplane {

/// What SOURCE and the options ask for.
struct Source {
    Scene scene;
    Position position;
    View view;
};

/// The options that choose the points, the model and the position.
void addSourceOptions(CommandLine& line);

bool namesSource(const CommandLine& line);

/// `defaults`, changed by the command line.
Source readSource(const CommandLine& line, Source defaults);

} // namespace halfplane
