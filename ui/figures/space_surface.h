#pragma once

#include "ui/figures/space3d.h"

#include <QLineF>
#include <QPolygonF>

namespace halfplane {

/// The surface of a Space, cut to the cube from −1 to 1 and seen from one side. Places on the picture are
/// along `right` and `up`.
class SurfaceMesh {
public:
    struct Facet {
        QPolygonF corners;
        QColor colour;
        QList<QLineF> rules; ///< The stretches of the grid's lines that border it.
        Vec3 middle{};       ///< In the cube.
    };

    SurfaceMesh(const Space& space, const Camera::Axes& seen, const Theme& theme);

    /// Shaded by the way they face, and the furthest first.
    const std::vector<Facet>& facets() const { return facets_; }

    /// Whether the surface stands well in front of a point of the cube.
    bool hides(const Vec3& point) const;

private:
    QPointF project(const Vec3& point) const;
    void addCell(const Space& space, int column, int row, const Theme& theme);
    void findDepths();

    Camera::Axes seen_;
    std::vector<Facet> facets_;
    std::vector<double> depths_; ///< How near the nearest facet is, on a grid over the picture.
};

} // namespace halfplane
