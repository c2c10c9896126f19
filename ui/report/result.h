#pragma once

#include "ui/scene/frame.h"

#include <QJsonObject>

namespace halfplane {

/// The object that `train --json` prints, less its timing. `at` has a row of coded inputs, in the data's own
/// units, for each place to predict at. The frame has a model.
QJsonObject resultOf(const Frame& frame, const Matrix& at = {});

/// The result, and with it the options and the training points: all that it takes to predict elsewhere.
QJsonObject modelOf(const Frame& frame);

} // namespace halfplane
