#include "ui/figures/plot/hulls.h"

#include <QCoreApplication>

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

Hull circleAround(Vec2 centre, double radius) {
    Hull circle(32);
    for (std::size_t corner = 0; corner < circle.size(); ++corner) {
        const double angle =
            2 * std::numbers::pi * static_cast<double>(corner) / static_cast<double>(circle.size());
        circle[corner] = centre + radius * Vec2{std::cos(angle), std::sin(angle)};
    }
    return circle;
}

} // namespace

void addHull(Overlay& overlay, const Hull& hull, const QColor& colour) {
    if (hull.size() >= 2) {
        overlay.paths.push_back({hull, {colour, 1.25}, Overlay::Path::Ends::Closed, withAlpha(colour, 0.08)});
    }
}

void addHullOverlap(Overlay& overlay, const Hull& overlap, const Viewport& viewport, const Theme& theme) {
    if (overlap.empty()) {
        return;
    }
    const double visibleSize = 13 * theme.scale / viewport.pixelsPerUnit();
    const bool tiny = std::ranges::all_of(
        overlap, [&](Vec2 corner) { return length(corner - overlap.front()) < visibleSize; });
    const Stroke stroke{theme.warning, 1.75};
    overlay.paths.push_back({tiny ? circleAround(overlap.front(), visibleSize) : overlap, stroke,
                             Overlay::Path::Ends::Closed, withAlpha(theme.warning, 0.12)});
    overlay.legend.push_back({stroke, words(QCoreApplication::translate("Hulls", "in both hulls"))});
}

} // namespace halfplane
