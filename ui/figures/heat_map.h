#pragma once

#include "ui/figures/theme.h"

#include <QImage>

#include <span>
#include <vector>

namespace halfplane {

/// The first colour at −1, paper at 0 and the second colour at 1.
QColor heatColour(double share, const std::vector<QColor>& colours, const Theme& theme);

/// The value that is left as paper, and how far from it a colour is at its fullest.
struct HeatRange {
    double middle = 0;
    double reach = 1;
};

/// A square of values, row by row, in heat colours. NaN is left as paper.
QImage heatMap(std::span<const float> values, int side, HeatRange range, const std::vector<QColor>& colours,
               const Theme& theme);

/// Turns a square whose rows are all alike into their graph, filled from the middle of the range.
void turnIntoGraph(std::span<float> square, int side, HeatRange range);

} // namespace halfplane
