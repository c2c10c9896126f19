#include "ui/window/stage/placement.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace halfplane {

Placement::Placement(const Scene& scene, std::optional<Plane> plane)
    : schema_(scene.data.schema), columns_(scene.data.columns), target_(scene.data.target),
      encoder_(scene.data.encoder()), axes_(scene.data.axes()), scaling_(scene.calibration.scaling),
      plane_(std::move(plane)) {}

Values Placement::moved(const Values& from, Vec2 to) const {
    if (!plane_ || plane_->kind == PlaneChoice::Kind::Inputs) {
        return alongAxes(from, to);
    }
    return decoded(
        plane_->slice.through(scaling_.toModel(encoder_.encode(from.all()))).at(plane_->scaling.toModel(to)),
        from);
}

std::optional<Values> Placement::added(Vec2 place) const {
    std::vector<double> blank(schema_.size(), std::numeric_limits<double>::quiet_NaN());
    for (const int column : columns_) {
        blank[column] = 0;
    }
    if (encoder_.inputCount() <= 2) {
        return alongAxes(Values(blank), place);
    }
    if (!plane_) {
        return std::nullopt;
    }
    const Values values = decoded(plane_->slice.at(plane_->scaling.toModel(place)), Values(blank));
    return plane_->kind == PlaneChoice::Kind::Inputs ? alongAxes(values, place) : values;
}

Values Placement::alongAxes(Values values, Vec2 to) const {
    for (const auto& [input, value] :
         {std::pair(std::optional(axes_.across), to.x), std::pair(axes_.up, to.y)}) {
        if (input) {
            values = values.with(input->column, input->isIndicator()
                                                    ? categoryAt(input->column, values[input->column], to)
                                                    : value);
        }
    }
    return values;
}

/// The category that the axes draw nearest to a place. Of equals, the present one stays.
double Placement::categoryAt(int column, double present, Vec2 place) const {
    const auto miss = [&](double category) {
        const auto along = [&](std::optional<Encoder::Input> input, double value) {
            return input && input->column == column
                       ? std::pow(value - static_cast<double>(input->category == category), 2)
                       : 0;
        };
        return along(axes_.across, place.x) + along(axes_.up, place.y);
    };
    double best = present;
    for (int category = 0; category < std::ssize(schema_[column].categories); ++category) {
        best = miss(category) < miss(best) ? category : best;
    }
    return best;
}

Values Placement::decoded(std::span<const double> x, const Values& over) const {
    std::vector<double> inputs = scaling_.toData(x);
    for (int input = 0; input < std::ssize(inputs); ++input) {
        // Scaling there and back must not turn 0.3 into 0.30000000000000004.
        const double noise = 1e-13 * (std::abs(inputs[input]) + std::abs(scaling_.mean[input]));
        inputs[input] = noise > 1e-300 ? roundedTo(inputs[input], noise) : 0;
    }
    std::vector<double> values(over.all().begin(), over.all().end());
    encoder_.decode(inputs, values);
    for (const Encoder::Input input : encoder_.inputs()) {
        if (input.isIndicator() && values[input.column] == unknownCategory) {
            values[input.column] = over[input.column];
        }
    }
    return Values(values);
}

double roundedTo(double value, double resolution) {
    const double decimals = std::ceil(-std::log10(resolution));
    const double power = std::pow(10.0, std::abs(decimals));
    value = decimals >= 0 ? std::round(value * power) / power : std::round(value / power) * power;
    return std::clamp(value, -maxCoordinate, maxCoordinate) + 0.0; // + 0 turns −0 into 0
}

} // namespace halfplane
