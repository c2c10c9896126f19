#pragma once

#include "core/data/point.h"

namespace halfplane {

/// The centres of a picture's pixels, in the model's space.
struct Grid {
    Vec2 origin; ///< Column 0, row 0.
    Vec2
        step; ///< From one column and one row to the next. Rows run downwards, so step.y is usually negative.
    int width = 0;
    int height = 0;

    double xAt(double column) const { return origin.x + column * step.x; }
    double yAt(double row) const { return origin.y + row * step.y; }

    friend bool operator==(const Grid&, const Grid&) = default;
};

} // namespace halfplane
