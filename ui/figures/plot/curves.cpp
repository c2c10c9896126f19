#include "ui/figures/plot/curves.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace halfplane {
namespace {

/// One for every other pixel. A narrow kernel makes a spike at each training point that could fall between
/// them, so those are visited too, unless they are denser than the pixels.
std::vector<Vec2> placesAcross(const Viewport& viewport, const Samples& training) {
    const QRectF& area = viewport.area();
    const double left = viewport.toModel(area.topLeft()).x;
    const double right = viewport.toModel(area.topRight()).x;
    const int steps = std::max(2, qRound(area.width() / 2));
    std::vector<Vec2> places;
    places.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        places.push_back({std::lerp(left, right, static_cast<double>(step) / steps), 0});
    }
    for (int row = 0; training.size() <= 2 * steps && row < training.size(); ++row) {
        if (const double x = training.inputs.row(row)[0]; x > left && x < right) {
            places.push_back({x, 0});
        }
    }
    std::ranges::sort(places, {}, &Vec2::x);
    return places;
}

} // namespace

std::vector<Polyline> traceCurves(std::span<const Overlay::Curve> curves, const Frame& frame,
                                  const Viewport& viewport, const std::stop_token& stop) {
    if (curves.empty()) {
        return {};
    }
    const std::vector<Vec2> places = placesAcross(viewport, frame.problem->training);
    std::map<const Field*, std::vector<double>> outputs; // a tube and its middle share theirs
    std::vector<Polyline> traced;
    for (const Overlay::Curve& curve : curves) {
        if (stop.stop_requested()) {
            break;
        }
        std::vector<double>& values = outputs[curve.field.get()];
        if (curve.field && values.empty()) {
            values = curve.field->evaluate(places);
        }
        Polyline& line = traced.emplace_back(places);
        for (std::size_t index = 0; index < line.size(); ++index) {
            const double f = curve.field ? values[index * curve.field->outputCount() + curve.output]
                                         : curve.function(line[index].x);
            line[index].y = curve.scale * f + curve.offset;
        }
        if (std::ranges::any_of(line, [](Vec2 corner) { return std::isnan(corner.y); })) {
            line.clear();
        }
    }
    return traced;
}

} // namespace halfplane
