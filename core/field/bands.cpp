#include "core/field/bands.h"

#include "core/field/boundary_tracer.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int bandsPerClass = 40;
constexpr double bandStep = (shadesPerClass - 1.0) / bandsPerClass;
constexpr double tolerance = 0.6; // pixels: enough to smooth the stairs that whole shades leave

/// The picture's edge is repeated outwards and then ringed with nothing, so that every outline closes, and
/// does so outside the picture.
constexpr int rim = 3;
constexpr float nothing = -shadesPerClass;

/// The class's strength along a row of the ringed picture; another class's counts as negative.
void readRow(std::span<const std::uint32_t> shades, int width, int row, int ownClass,
             std::span<float> values) {
    const int height = static_cast<int>(shades.size()) / width;
    std::ranges::fill(values, nothing);
    if (row == 0 || row == height + 2 * rim - 1) {
        return;
    }
    const auto line = shades.subspan(static_cast<std::size_t>(std::clamp(row - rim, 0, height - 1)) * width);
    for (int column = 1; column < width + 2 * rim - 1; ++column) {
        const auto shade = static_cast<int>(line[std::clamp(column - rim, 0, width - 1)]);
        const int strength = shade % shadesPerClass;
        values[column] = static_cast<float>(shade / shadesPerClass == ownClass ? strength : -strength);
    }
}

double levelOf(int band) {
    return (band + 0.5) * bandStep;
}

void addBandsOf(int ownClass, std::span<const std::uint32_t> shades, int width, std::vector<Band>& bands) {
    const int ringedWidth = width + 2 * rim;
    std::vector<BoundaryTracer> tracers;
    tracers.reserve(bandsPerClass);
    for (int band = 0; band < bandsPerClass; ++band) {
        tracers.emplace_back(DecisionRule{.level = levelOf(band)}, ringedWidth);
    }
    std::vector<float> upper(ringedWidth + simd::rowPadding);
    std::vector<float> lower = upper;
    for (int row = 0; row < std::ssize(shades) / width + 2 * rim; ++row) {
        std::swap(upper, lower);
        readRow(shades, width, row, ownClass, lower);
        const simd::OutputRow values{lower.data(), 0, ringedWidth};
        for (int band = 0; band < bandsPerClass; ++band) {
            tracers[band].nextClasses().setByLevel(values, static_cast<float>(levelOf(band)));
            tracers[band].addRow({upper.data(), 0, ringedWidth}, values);
        }
    }
    for (int band = 0; band < bandsPerClass && !tracers[band].foundNothing(); ++band) {
        std::vector<Polyline> outline = tracers[band].curves(tolerance);
        for (Polyline& ring : outline) {
            for (Vec2& corner : ring) {
                corner = corner - Vec2{rim, rim};
            }
        }
        bands.push_back({ownClass * shadesPerClass + static_cast<int>(std::lround((band + 1) * bandStep)),
                         std::move(outline)});
    }
}

} // namespace

std::vector<Band> traceBands(std::span<const std::uint32_t> shades, int width) {
    std::vector<Band> bands;
    const int classCount =
        shades.empty() ? 0 : static_cast<int>(std::ranges::max(shades)) / shadesPerClass + 1;
    for (int ownClass = 0; ownClass < classCount; ++ownClass) {
        addBandsOf(ownClass, shades, width, bands);
    }
    return bands;
}

} // namespace halfplane
