#pragma once

#include "ui/figures/plot/model_layer.h"

namespace halfplane {

/// How a plane shows a point that need not lie on it.
struct ProjectedPoint {
    static constexpr int noPatch = -1;

    Vec2 place;
    double opacity = 1; ///< Falls with the distance from the plane.
    /// The label that the model gives the point itself, if the region under its place has another. The point
    /// then stands on a patch of that colour, so that no point is seen on a colour that it does not get.
    int patch = noPatch;
    bool crossed = false;
};

/// A frame's points on an overlay's plane. It takes time in proportion to the table and the model.
class Projection {
public:
    /// It is incomplete after a stop request.
    Projection(FramePtr frame, const Overlay& overlay, const std::stop_token& stop = {});

    /// Whether making it anew from these would give the same.
    bool isOf(const FramePtr& frame, const Overlay& overlay) const;
    const std::vector<ProjectedPoint>& points() const { return points_; }
    /// The points of a later scene with the same inputs and scaling.
    std::vector<ProjectedPoint> pointsOf(const Scene& scene) const;

private:
    double opacityAt(double distance) const;
    void addPatches(const std::stop_token& stop);

    FramePtr frame_;
    Plane plane_;
    Overlay::Shading shading_;
    double depth_ = 0; ///< The points' root-mean-square distance from the parallel plane through their mean.
    std::vector<ProjectedPoint> points_;
};

/// Whether a point's place on this plane can lie in a region of another class than the point itself.
bool needsPatches(const Plane& plane, const Frame& frame);

/// Whether a layer's plane means for this scene what it meant for its own.
bool sharesSpace(const ModelLayer& layer, const Scene& scene);

} // namespace halfplane
