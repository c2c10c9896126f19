#pragma once

#include "core/data/give_up.h"
#include "core/field/decision_rule.h"
#include "core/field/field.h"

#include <cstdint>
#include <span>
#include <vector>

namespace halfplane {

/// A curve in grid coordinates (x is the column, y the row). A closed one ends where it began.
using Polyline = std::vector<Vec2>;

/// A contour wanted beside the boundary, such as a margin f = 1.
struct Level {
    int output = 0;
    double value = 0;
};

/// Shade 256 · c + s is class c at strength s, from 0 on the boundary to 255 far inside the region.
inline constexpr int shadesPerClass = 256;

/// What a model decides at every pixel.
struct Regions {
    std::vector<Polyline> boundary;            ///< Where the class changes, to a fraction of a pixel.
    std::vector<std::vector<Polyline>> levels; ///< The curves of each Level asked for.
};

/// Paints `pixels`, row by row, with palette[shade], and traces the curves. The palette holds shadesPerClass
/// colours for each class. A region's colour is at its fullest `fullShade` from the boundary, in output
/// units. If it gives up, the result is incomplete.
Regions paintRegions(const Field& field, const DecisionRule& rule, double fullShade, const Grid& grid,
                     std::span<const Level> levels, std::span<const std::uint32_t> palette,
                     std::span<std::uint32_t> pixels, const GiveUp& giveUp = {});

} // namespace halfplane
