#pragma once

#include "app/command_line.h"

namespace halfplane {

/// `render`'s options for homework and slides.
void addTeachingOptions(CommandLine& line);

/// Writes the homework or the slides that the command line asks for; false if it asks for neither.
bool rendersForTeaching(const CommandLine& line);

} // namespace halfplane
