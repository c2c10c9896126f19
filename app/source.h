#pragma once

#include "app/command_line.h"
#include "ui/files/origin.h"
#include "ui/scene/view.h"

namespace halfplane {

/// What SOURCE and the options ask for.
struct Source {
    Scene scene;
    Position position;
    View view;
    Origin origin;
    QStringList notes;        ///< About the data file; they have been printed too.
    bool needsLabels = false; ///< Whether a file without a label column is refused.
};

/// The options that choose the points, the model and the position.
void addSourceOptions(CommandLine& line);

bool namesSource(const CommandLine& line);

/// `defaults`, changed by the command line.
Source readSource(const CommandLine& line, Source defaults);

} // namespace halfplane
