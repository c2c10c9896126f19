#pragma once

#include "app/command_line.h"
#include "ui/export/run_walk.h"
#include "ui/figures/theme.h"

/// What all of `render`'s exports read and do alike.
namespace halfplane {

Theme themeOf(const CommandLine& line);

/// Those of --pick; empty without it.
std::vector<Step> pickedSteps(const CommandLine& line, int most);

/// Throws a UsageError if one of these flags was given.
void refuseIdle(const CommandLine& line, const QStringList& names);

/// Shows the work's progress on a status line, and then prints its notes.
void runExport(const std::function<QStringList(const ExportProgress&)>& work);

} // namespace halfplane
