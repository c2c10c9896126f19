#include "ui/models/diagram_points.h"

#include "core/theory/sample.h"
#include "ui/figures/marker_labels.h"
#include "ui/figures/plot/viewport.h"

namespace halfplane {

std::vector<Marker> diagramPoints(const Showing& showing, const Plane& plane, HeatRange graphRange) {
    constexpr int mostPoints = 400;
    const Dataset& data = showing.frame->scene.data;
    if (!plane.holdsEveryPoint()) {
        return {};
    }
    const Samples& training = showing.frame->problem->training;
    const QRectF square(0, 0, 1, 1);
    const Viewport viewport(square, showing.view.extent.value_or(plane.home), plane.scaling);
    const MarkerLabels labels(data);
    std::vector<Marker> markers;
    for (const int row : sampleByClass(training.classes, mostPoints)) {
        QPointF place = viewport.toDevice(plane.slice.placeOf(training.inputs.row(row)));
        if (data.plotsTarget()) {
            place.setY(0.5 - (training.values[row] - graphRange.middle) / (2 * graphRange.reach));
        }
        if (square.contains(place)) {
            markers.push_back({place, labels.of(data.points[training.points[row]])});
        }
    }
    return markers;
}

} // namespace halfplane
