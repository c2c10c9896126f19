#pragma once

#include "ui/export/handout/handout.h"

namespace halfplane {

/// As addHandouts(), for Markdown.
QStringList addMarkdown(FileSet& files, std::span<const Handout> handouts, const Theme& theme,
                        const QString& path, const ExportProgress& progress);

} // namespace halfplane
