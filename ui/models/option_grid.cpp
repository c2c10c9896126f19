#include "ui/models/option_grid.h"

#include <algorithm>
#include <cmath>

namespace halfplane {

OptionGrid::Axis OptionGrid::Axis::ofHalfDecades(const OptionSpec& spec, const QString& symbol, double first,
                                                 int count) {
    const auto rungOf = [](double value) { return static_cast<int>(std::lround(2 * std::log10(value))); };
    const int start = std::clamp(rungOf(first), rungOf(spec.min) + 1, rungOf(spec.max) - count);
    Axis axis{std::string(spec.key), symbol};
    for (int rung = start; rung < start + count; ++rung) {
        // Read from text, so that 0.3 is the very number that a user would type.
        axis.values.push_back(
            QString("%1e%2").arg(rung % 2 == 0 ? 1 : 3).arg(std::floor(rung / 2.0)).toDouble());
    }
    return axis;
}

std::optional<double> OptionGrid::Axis::placeOf(double value) const {
    const auto above = std::upper_bound(values.begin() + 1, values.end() - 1, value);
    const double below = *(above - 1);
    const double place =
        static_cast<double>(above - 1 - values.begin()) + std::log(value / below) / std::log(*above / below);
    return place >= -0.5 && place <= static_cast<double>(values.size()) - 0.5 ? std::optional(place)
                                                                              : std::nullopt;
}

OptionValues OptionGrid::at(int cell, OptionValues others) const {
    for (const auto& [key, value] : fixed) {
        others[key] = value;
    }
    others[across.key] = across.values.at(cell / rows());
    if (up) {
        others[up->key] = up->values.at(cell % rows());
    }
    return others;
}

} // namespace halfplane
