#pragma once

#include "core/field/regions.h"

namespace halfplane {

/// The part of a picture where one class is at least so strong.
struct Band {
    int shade = 0; ///< The one to fill it with.
    std::vector<Polyline>
        outline; ///< Closed curves, for the even-odd rule. They may overhang the grid a little.
};

/// Turns the shades of paintRegions, row by row, into outlines. Each class's bands come together, each inside
/// the one before, and their shades are too close for the eye to see steps.
std::vector<Band> traceBands(std::span<const std::uint32_t> shades, int width);

} // namespace halfplane
