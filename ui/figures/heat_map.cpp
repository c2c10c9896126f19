#include "ui/figures/heat_map.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace halfplane {

QColor heatColour(double share, const std::vector<QColor>& colours, const Theme& theme) {
    return theme.tint(colours[share < 0 ? 0 : 1], 0.7 * std::abs(share));
}

QImage heatMap(std::span<const float> values, int side, HeatRange range, const std::vector<QColor>& colours,
               const Theme& theme) {
    constexpr int shades = 32;
    std::array<QRgb, 2 * shades + 1> palette{};
    for (int shade = -shades; shade <= shades; ++shade) {
        palette[shade + shades] = heatColour(static_cast<double>(shade) / shades, colours, theme).rgb();
    }
    QImage image(side, side, QImage::Format_RGB32);
    std::ranges::transform(values, reinterpret_cast<QRgb*>(image.bits()), [&](float value) {
        const double share = std::clamp((value - range.middle) / range.reach, -1.0, 1.0);
        return palette[std::lround(((std::isnan(share) ? 0 : share) + 1) * shades)];
    });
    return image;
}

void turnIntoGraph(std::span<float> square, int side, HeatRange range) {
    const std::vector<float> values(square.begin(), square.begin() + side);
    for (int row = 0; row < side; ++row) {
        const double level = range.reach * (1 - (2 * row + 1.0) / side);
        for (int column = 0; column < side; ++column) {
            // The share of the pixel that lies between the middle and the value.
            const double height = (values[column] - range.middle) * (level < 0 ? -1 : 1);
            const double covered =
                std::clamp((height - std::abs(level)) * side / (2 * range.reach) + 0.5, 0.0, 1.0);
            square[row * side + column] =
                static_cast<float>(range.middle + std::copysign(covered * range.reach, level));
        }
    }
}

} // namespace halfplane
