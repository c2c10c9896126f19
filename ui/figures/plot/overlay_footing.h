#pragma once

#include "ui/figures/plot/viewport.h"

#include <QLineF>

#include <span>

namespace halfplane {

/// Where arrows that start on a line can stand without leaving the plot.
struct Footing {
    Vec2 foot;
    double share = 1; ///< Of their length that fits.
};

/// The place on the visible part of a line that is nearest to `wanted`, from 0 to 1 along it, among those
/// where most of the arrows fits.
Footing footingOn(const QLineF& line, double wanted, std::span<const Vec2> arrows, const Viewport& viewport);

} // namespace halfplane
