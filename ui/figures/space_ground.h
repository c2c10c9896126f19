#pragma once

#include "core/theory/relief.h"
#include "ui/figures/space3d.h"

#include <vector>

namespace halfplane {

/// The ground of a Space as a mesh in the cube from −1 to 1, seen from the direction `towards` the eye.
class GroundMesh {
public:
    struct Facet {
        std::array<Vec3, 4> corners{};
        QColor colour;
    };

    GroundMesh(const Space& space, const Vec3& towards);

    /// Shaded by their slope, and the furthest first.
    const std::vector<Facet>& facets() const { return facets_; }

    /// Whether the ground stands between the eye and a point on or above it.
    bool hides(Vec3 point) const;

private:
    Vec3 towards_;
    Relief relief_;
    std::vector<Facet> facets_;
};

} // namespace halfplane
