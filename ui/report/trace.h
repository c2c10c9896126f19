#pragma once

#include "ui/files/csv_writer.h"
#include "ui/scene/frame.h"

namespace halfplane {

/// The byte order mark, if any of these texts needs one.
CsvWriter::Mark markFor(const QStringList& texts);

/// One CSV row for each update up to this frame, which has a model. `reached` hears now and then how many are
/// written, and may throw to stop the work.
void writeTrace(QIODevice& device, const Frame& last, const std::function<void(Step)>& reached = {});

} // namespace halfplane
