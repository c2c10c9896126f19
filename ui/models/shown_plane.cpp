#include "ui/models/shown_plane.h"

#include "ui/models/registry.h"

namespace halfplane {
namespace {

using Hold = PlaneChoice::Hold;
using Kind = PlaneChoice::Kind;

/// Where the inputs that are not along the axes are held, in the model's space.
std::vector<double> heldInputs(const Frame& frame, const PlaneChoice& choice) {
    const Dataset& data = frame.scene.data;
    if (data.inputCount() <= 2 || frame.problem->training.size() == 0) {
        return std::vector<double>(data.inputCount());
    }
    std::vector<double> values = frame.geometry->typicalValues.to(true, [&] { return data.typicalValues(); });
    for (const auto& [column, value] :
         choice.hold == Hold::Sliders ? choice.sliders : std::map<int, double>()) {
        const auto categories = column < std::ssize(values) ? std::ssize(data.schema[column].categories) : -1;
        if (categories == 0 ||
            (value >= 0 && value < static_cast<double>(categories) && value == std::floor(value))) {
            values[column] = value;
        }
    }
    return frame.scene.calibration.scaling.toModel(data.encoder().encode(values));
}

Plane framed(const Frame& frame, Kind kind, const Slice& slice) {
    std::vector<Vec2> places(frame.scene.data.points.size());
    for (int point = 0; point < std::ssize(places); ++point) {
        places[point] = slice.placeOf(frame.inputsOf(point));
    }
    return {kind, slice, {}, Extent::around(places, {})};
}

std::optional<Plane> slantedPlane(const Showing& showing) {
    const Frame& frame = *showing.frame;
    const Matrix& inputs = frame.problem->training.inputs;
    if (showing.view.plane.kind == Kind::Inputs || inputs.columns() <= 2 || inputs.rows() == 0) {
        return std::nullopt;
    }
    if (showing.view.plane.kind == Kind::Normal && frame.model) {
        const std::vector<double> w = presenterOf(frame).pictures.normal(showing);
        if (const std::optional<Slice> slice = w.empty() ? std::nullopt : frame.geometry->normal.to(w, [&] {
                return normalPlane(inputs, w);
            })) {
            return framed(frame, Kind::Normal, *slice);
        }
    }
    const PrincipalPlane principal =
        frame.geometry->principal.to(true, [&] { return *principalPlane(inputs); });
    Plane plane = framed(frame, Kind::Principal, principal.slice);
    plane.shares = principal.shares;
    return plane;
}

} // namespace

Plane planeOf(const Showing& showing) {
    const Frame& frame = *showing.frame;
    const Scene& scene = frame.scene;
    std::optional<Plane> plane = slantedPlane(showing);
    if (!plane) {
        const auto [across, up] = scene.data.axisInputs;
        plane = {Kind::Inputs, Slice::along(across, up, heldInputs(frame, showing.view.plane)),
                 scene.axisScaling(), scene.home};
    }
    return throughSelection(std::move(*plane), showing);
}

Plane throughSelection(Plane plane, const Showing& showing) {
    const Frame& frame = *showing.frame;
    const Subject selected = showing.view.selected;
    if (showing.view.plane.hold == Hold::SelectedPoint && !plane.holdsEveryPoint() &&
        selected.kind == Subject::Kind::Point && selected.index < frame.scene.data.points.size()) {
        plane.slice = plane.slice.through(frame.inputsOf(selected.index));
    }
    return plane;
}

} // namespace halfplane
