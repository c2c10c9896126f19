#include "ui/figures/space_surface.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

constexpr int cellsBetweenRules = 4;
constexpr int depthCells = 128;
constexpr double pictureReach = 1.75; ///< Just over the distance to a corner of the cube.

struct Corner {
    Vec3 place{};
    double side = 0;
    bool ruled = false; ///< Whether the edge from here to the next corner is on a line of the grid.
};

/// The part of a polygon where a linear function is not negative (Sutherland and Hodgman).
template <class Function>
std::vector<Corner> partWhere(const std::vector<Corner>& polygon, Function function) {
    std::vector<Corner> part;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Corner& from = polygon[index];
        const Corner& to = polygon[(index + 1) % polygon.size()];
        const double here = function(from);
        const double there = function(to);
        if (here >= 0) {
            part.push_back(from);
        }
        if ((here >= 0) != (there >= 0)) {
            const double share = here / (here - there);
            part.push_back({between(from.place, to.place, share), std::lerp(from.side, to.side, share),
                            from.ruled && here < 0});
        }
    }
    return part;
}

std::vector<Corner> insideCube(std::vector<Corner> polygon) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const double wall : {-1.0, 1.0}) {
            const auto room = [=](const Corner& corner) { return 1 + 1e-9 - wall * corner.place[axis]; };
            if (std::ranges::any_of(polygon, [&](const Corner& corner) { return room(corner) < 0; })) {
                polygon = partWhere(polygon, room);
            }
        }
    }
    return polygon;
}

/// How squarely a quadrilateral meets a light above the eye's left shoulder, from 0 to 1 (Lambert's law).
double lightOn(const std::vector<Corner>& quad, const Camera::Axes& seen) {
    Vec3 first{};
    Vec3 second{};
    for (int axis = 0; axis < 3; ++axis) {
        first[axis] = quad[2].place[axis] - quad[0].place[axis];
        second[axis] = quad[3].place[axis] - quad[1].place[axis];
    }
    const Vec3 normal{first[1] * second[2] - first[2] * second[1],
                      first[2] * second[0] - first[0] * second[2],
                      first[0] * second[1] - first[1] * second[0]};
    const double size = std::copysign(std::sqrt(dot(normal, normal)), dot(normal, seen.towards));
    const double facing =
        (-0.45 * dot(normal, seen.right) + 0.55 * dot(normal, seen.up) + 0.7 * dot(normal, seen.towards)) /
        size;
    return std::isfinite(facing) ? std::clamp(facing, 0.0, 1.0) : 1;
}

int depthCellOf(double coordinate) {
    return std::clamp(static_cast<int>((coordinate / pictureReach + 1) / 2 * depthCells), 0, depthCells - 1);
}

} // namespace

SurfaceMesh::SurfaceMesh(const Space& space, const Camera::Axes& seen, const Theme& theme) : seen_(seen) {
    for (int row = 0; row < space.surface->cells; ++row) {
        for (int column = 0; column < space.surface->cells; ++column) {
            addCell(space, column, row, theme);
        }
    }
    std::ranges::sort(facets_, {}, [this](const Facet& facet) { return dot(facet.middle, seen_.towards); });
    findDepths();
}

QPointF SurfaceMesh::project(const Vec3& point) const {
    return {dot(point, seen_.right), dot(point, seen_.up)};
}

void SurfaceMesh::addCell(const Space& space, int column, int row, const Theme& theme) {
    const Space::Surface& surface = *space.surface;
    const auto corner = [&](int across, int up, int line) {
        const int node = up * (surface.cells + 1) + across;
        return Corner{space.toCube(surface.nodes[node]), surface.sides.empty() ? 1 : surface.sides[node],
                      line % cellsBetweenRules == 0};
    };
    const std::vector quad{corner(column, row, row), corner(column + 1, row, column + 1),
                           corner(column + 1, row + 1, row + 1), corner(column, row + 1, column)};
    if (std::ranges::any_of(quad, [](const Corner& each) {
            return !std::isfinite(dot(each.place, each.place) + each.side);
        })) {
        return;
    }
    const double light = lightOn(quad, seen_);
    const std::vector<Corner> inside = insideCube(quad);
    for (const int side : {0, 1}) {
        const std::vector<Corner> part =
            partWhere(inside, [side](const Corner& each) { return side == 0 ? -each.side : each.side; });
        if (part.size() < 3) {
            continue;
        }
        Facet facet{.colour = theme.tint(surface.colours.at(side), 0.44 - 0.26 * light)
                                  .darker(qRound(100 + 12 * (1 - light)))};
        for (std::size_t index = 0; index < part.size(); ++index) {
            facet.corners << project(part[index].place);
            facet.middle = between(facet.middle, part[index].place, 1.0 / static_cast<double>(index + 1));
            if (part[index].ruled) {
                facet.rules.emplace_back(facet.corners.last(),
                                         project(part[(index + 1) % part.size()].place));
            }
        }
        // Saturated units squeeze most of a sheet into specks.
        if (const QRectF box = facet.corners.boundingRect(); box.width() + box.height() > 0.002) {
            facets_.push_back(std::move(facet));
        }
    }
}

void SurfaceMesh::findDepths() {
    depths_.assign(static_cast<std::size_t>(depthCells) * depthCells, -pictureReach);
    const auto centreOf = [](int cell) { return ((cell + 0.5) * 2 / depthCells - 1) * pictureReach; };
    for (const Facet& facet : facets_) {
        const QRectF box = facet.corners.boundingRect();
        for (int row = depthCellOf(box.top()); row <= depthCellOf(box.bottom()); ++row) {
            for (int column = depthCellOf(box.left()); column <= depthCellOf(box.right()); ++column) {
                if (facet.corners.containsPoint({centreOf(column), centreOf(row)}, Qt::OddEvenFill)) {
                    depths_[row * depthCells + column] = dot(facet.middle, seen_.towards);
                }
            }
        }
    }
}

bool SurfaceMesh::hides(const Vec3& point) const {
    constexpr double slack = 0.3; // for a point on the surface itself, seen at a glancing angle
    const QPointF place = project(point);
    return std::isfinite(place.x() + place.y()) &&
           depths_[depthCellOf(place.y()) * depthCells + depthCellOf(place.x())] >
               dot(point, seen_.towards) + slack;
}

} // namespace halfplane
