#pragma once

#include "core/field/predictor.h"
#include "ui/figures/theme.h"

#include <QImage>

namespace halfplane {

/// The first colour at −1, paper at 0 and the second colour at 1.
QColor heatColour(double share, const std::vector<QColor>& colours, const Theme& theme);

/// A square of values, row by row, in heat colours around the rule's level. NaN is left as paper.
QImage heatMap(std::span<const float> values, int side, const DecisionRule& rule,
               const std::vector<QColor>& colours, const Theme& theme);

} // namespace halfplane
