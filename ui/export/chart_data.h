#pragma once

#include "ui/scene/view.h"

class QIODevice;

namespace halfplane {

/// One CSV row for each sample of the chart. The frame has a model.
void writeChartData(QIODevice& device, const Showing& showing);

} // namespace halfplane
