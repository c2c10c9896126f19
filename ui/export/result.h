#pragma once

#include "ui/export/run_walk.h"

#include <QJsonObject>

class QIODevice;

namespace halfplane {

/// The object that `train --json` prints, less its timing. `at` is in the data's own units. The frame has a
/// model.
QJsonObject resultOf(const Frame& frame, const std::vector<Vec2>& at = {});

/// The result, and with it the options and the training points: all that it takes to predict elsewhere.
QJsonObject modelOf(const Frame& frame);

/// One CSV row for each update up to this frame, which has a model.
void writeTrace(QIODevice& device, const Frame& last, const ExportProgress& progress = {});

/// One CSV row for each sample of the chart. The frame has a model.
void writeChartData(QIODevice& device, const Showing& showing);

} // namespace halfplane
