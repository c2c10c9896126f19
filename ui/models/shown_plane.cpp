#include "ui/models/shown_plane.h"

#include "ui/models/registry.h"

#include <algorithm>
#include <cmath>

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
    // An input has no typical value if none of its categories is known.
    std::ranges::replace_if(values, [](double value) { return std::isnan(value); }, unknownCategory);
    for (const auto& [column, value] : slidersInUse(data, choice)) {
        values[column] = value;
    }
    return frame.scene.calibration.scaling.toModel(data.encoder().encode(values));
}

Plane framed(const Frame& frame, Kind kind, const Slice& slice) {
    std::vector<Vec2> places(frame.scene.data.points.size());
    for (int point = 0; point < std::ssize(places); ++point) {
        places[point] = slice.placeOf(frame.inputsOf(point));
    }
    PlaneScaling scaling;
    const std::vector<int>& training = frame.problem->training.points;
    for (std::size_t row = 0; kind == Kind::Principal && row < training.size();
         ++row) { // components are 0 at the mean
        scaling.mean = scaling.mean - (1.0 / static_cast<double>(training.size())) * places[training[row]];
    }
    std::ranges::transform(places, places.begin(), [&](Vec2 place) { return scaling.toData(place); });
    return {kind, slice, scaling, Extent::around(places, scaling)};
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

std::optional<int> anchoringPoint(const Showing& showing) {
    const Subject selected = showing.view.selected;
    const bool anchors = showing.view.plane.hold == Hold::SelectedPoint &&
                         selected.kind == Subject::Kind::Point &&
                         selected.index < showing.frame->scene.data.points.size();
    return anchors ? std::optional(selected.index) : std::nullopt;
}

Plane throughSelection(Plane plane, const Showing& showing) {
    if (const std::optional<int> point = anchoringPoint(showing); point && !plane.holdsEveryPoint()) {
        plane.slice = plane.slice.through(showing.frame->inputsOf(*point));
    }
    return plane;
}

std::vector<int> heldColumns(const Dataset& data) {
    const Axes axes = data.axes();
    std::vector<int> columns = data.columns;
    std::erase_if(columns, [&](int column) {
        return axes.across == Encoder::Input{column} || axes.up == Encoder::Input{column};
    });
    return columns;
}

std::map<int, double> slidersInUse(const Dataset& data, const PlaneChoice& choice) {
    std::map<int, double> used;
    if (choice.hold != Hold::Sliders) {
        return used;
    }
    for (const int column : heldColumns(data)) {
        const auto slider = choice.sliders.find(column);
        if (slider == choice.sliders.end()) {
            continue;
        }
        const double value = slider->second;
        const auto categories = static_cast<double>(data.schema[column].categories.size());
        if (categories == 0 ? std::abs(value) <= maxCoordinate
                            : value >= 0 && value < categories && value == std::floor(value)) {
            used.insert(*slider);
        }
    }
    return used;
}

} // namespace halfplane
