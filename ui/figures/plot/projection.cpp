#include "ui/figures/plot/projection.h"

#include <algorithm>
#include <cmath>

namespace halfplane {

Projection::Projection(FramePtr frame, const Overlay& overlay, const std::stop_token& stop)
    : frame_(std::move(frame)), plane_(overlay.plane), shading_(overlay.shaded),
      points_(frame_->scene.data.points.size()) {
    const Slice& slice = plane_.slice;
    const auto count = static_cast<int>(points_.size());
    std::vector<double> mean(slice.inputCount());
    for (int point = 0; point < count; ++point) {
        const std::span<const double> x = frame_->inputsOf(point);
        points_[point].place = slice.placeOf(x);
        for (std::size_t input = 0; input < x.size(); ++input) {
            mean[input] += x[input] / count;
        }
    }
    if (!plane_.showsTrueDistances()) {
        const Slice middle = slice.through(mean);
        double offPlane = 0;
        double inPlane = 0;
        for (int point = 0; point < count; ++point) {
            offPlane += std::pow(middle.distanceOf(frame_->inputsOf(point)), 2) / count;
            inPlane += std::pow(length(points_[point].place - slice.placeOf(mean)), 2) / count;
        }
        // Points that all lie in one plane differ in distance by rounding alone, which must fade none.
        depth_ = std::sqrt(std::max({offPlane, 1e-12 * inPlane, std::numeric_limits<double>::min()}));
        for (int point = 0; point < count; ++point) {
            points_[point].opacity = opacityAt(slice.distanceOf(frame_->inputsOf(point)));
        }
    }
    for (const Overlay::MarkedPoint& marked : overlay.marks) {
        points_[marked.point].crossed |= marked.mark == Mark::Mistake;
    }
    if (shading_.field && overlay.shadeColours.empty() && needsPatches(plane_, *frame_)) {
        addPatches(stop);
    }
}

bool Projection::isOf(const FramePtr& frame, const Overlay& overlay) const {
    return frame == frame_ && overlay.plane == plane_ && overlay.shaded == shading_;
}

std::vector<ProjectedPoint> Projection::pointsOf(const Scene& scene) const {
    const QList<Row>& own = frame_->scene.data.points;
    const QList<Row>& rows = scene.data.points;
    if (rows.isSharedWith(own)) {
        return points_;
    }
    const Encoder encoder = scene.data.encoder();
    std::vector<ProjectedPoint> shown(rows.size());
    for (int point = 0; point < rows.size(); ++point) {
        const bool unmoved = point < own.size() && rows[point].values == own[point].values;
        if (unmoved || rows.size() == own.size()) { // a patch follows a point that is being dragged
            shown[point] = points_[point];
        }
        if (!unmoved) {
            const std::vector<double> x =
                scene.calibration.scaling.toModel(encoder.encode(rows[point].values.all()));
            shown[point].place = plane_.slice.placeOf(x);
            shown[point].opacity = opacityAt(plane_.slice.distanceOf(x));
        }
    }
    return shown;
}

double Projection::opacityAt(double distance) const {
    constexpr double faintest = 0.3;
    return plane_.showsTrueDistances() ? 1
                                       : std::lerp(faintest, 1.0, std::exp2(-std::pow(distance / depth_, 2)));
}

void Projection::addPatches(const std::stop_token& stop) {
    constexpr std::size_t batch = 512;
    const std::vector<int> own = shading_.rule.classify(frame_->outputs);
    for (std::size_t first = 0; first < points_.size() && !stop.stop_requested(); first += batch) {
        const std::span<ProjectedPoint> some =
            std::span(points_).subspan(first, std::min(batch, points_.size() - first));
        std::vector<Vec2> places(some.size());
        std::ranges::transform(some, places.begin(), &ProjectedPoint::place);
        const std::vector<int> beneath = shading_.rule.classify(shading_.field->evaluate(places));
        for (std::size_t index = 0; index < some.size(); ++index) {
            if (beneath[index] != own[first + index]) {
                some[index].patch = frame_->problem->labels[own[first + index]];
            }
        }
    }
}

bool needsPatches(const Plane& plane, const Frame& frame) {
    // The normal plane is true to one machine, and more classes have several.
    return frame.namesClasses() && !plane.holdsEveryPoint() &&
           (!plane.showsTrueDistances() || frame.rule.classCount > 2);
}

bool sharesSpace(const ModelLayer& layer, const Scene& scene) {
    const Scene& own = layer.frame->scene;
    const Plane& plane = layer.overlay.plane;
    if (own.data.target != scene.data.target) {
        return false;
    }
    if (plane.holdsEveryPoint()) {
        return plane.slice.inputCount() == scene.data.inputCount() && plane.scaling == scene.axisScaling();
    }
    return own.data.columns == scene.data.columns && own.data.schema == scene.data.schema &&
           own.calibration.scaling == scene.calibration.scaling &&
           (plane.kind != PlaneChoice::Kind::Inputs || own.data.axisInputs == scene.data.axisInputs);
}

} // namespace halfplane
