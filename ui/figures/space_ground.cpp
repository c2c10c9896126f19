#include "ui/figures/space_ground.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

constexpr int cells = 40;
constexpr double cellSide = 2.0 / cells;

double fromCube(const Space::Axis& axis, double coordinate) {
    return std::lerp(axis.low, axis.high, (coordinate + 1) / 2);
}

/// Lambert's law, with a light from above and to the left that stays with the box.
QColor lit(const QColor& colour, Vec2 slope) {
    const double facing = (0.5 * slope.x + 0.3 * slope.y + 0.81) / std::hypot(slope.x, slope.y, 1.0);
    return colour.darker(qRound(100 / (0.68 + 0.34 * std::max(0.0, facing))));
}

} // namespace

GroundMesh::GroundMesh(const Space& space, const Vec3& towards)
    : towards_(towards), relief_{{{-1, -1}, 2}, cells} {
    const auto& [across, along, up] = space.axes;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const double height = space.ground->heightAt(
                {fromCube(across, column * cellSide - 1), fromCube(along, row * cellSide - 1)});
            relief_.heights.push_back(std::clamp(2 * (height - up.low) / (up.high - up.low) - 1, -1.0, 1.0));
        }
    }

    // In a parallel projection of a height field, a cell can be covered only by cells nearer on both axes.
    facets_.reserve(relief_.heights.size());
    for (int index = 0; index < cells * cells; ++index) {
        const int column = towards[0] > 0 ? index % cells : cells - 1 - index % cells;
        const int row = towards[1] > 0 ? index / cells : cells - 1 - index / cells;
        const auto corner = [&](int right, int above) {
            return Vec3{(column + right) * cellSide - 1, (row + above) * cellSide - 1,
                        relief_.node(column + right, row + above)};
        };
        const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
        const std::array z{corners[0][2], corners[1][2], corners[2][2], corners[3][2]};
        const Vec2 slope = 0.5 / cellSide * Vec2{z[1] + z[2] - z[0] - z[3], z[2] + z[3] - z[0] - z[1]};
        facets_.push_back(
            {corners, lit(space.ground->colourOf(fromCube(up, (z[0] + z[1] + z[2] + z[3]) / 4)), slope)});
    }
}

bool GroundMesh::hides(Vec3 point) const {
    // The point's own height may come from a finer picture than the mesh.
    point[2] = std::max(point[2], relief_.heightAt({point[0], point[1]})) + cellSide / 2;
    while (
        std::ranges::all_of(point, [](double coordinate) { return std::abs(coordinate) <= 1 + cellSide; })) {
        if (point[2] < relief_.heightAt({point[0], point[1]})) {
            return true;
        }
        std::ranges::transform(point, towards_, point.begin(),
                               [](double from, double way) { return from + cellSide * way; });
    }
    return false;
}

} // namespace halfplane
