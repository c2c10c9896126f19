#pragma once

#include "ui/scene/frame.h"

#include <QJsonObject>

namespace halfplane {

class Predictions;

/// The object that `train --json` prints, less its timing and with nothing in "at". The frame has a model.
QJsonObject resultOf(const Frame& frame);

/// An entry of "at"; without a place, that of a row with a gap.
QJsonObject predictionAt(const Predictions& predictions, std::optional<int> place);

/// The result, and with it the options and the training points: all that it takes to predict elsewhere.
QJsonObject modelOf(const Frame& frame);

} // namespace halfplane
