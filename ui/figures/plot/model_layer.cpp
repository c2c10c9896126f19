#include "ui/figures/plot/model_layer.h"

#include "core/field/bands.h"
#include "ui/figures/plot/projection.h"

#include "ui/figures/plot/curves.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

void toModelSpace(std::vector<Polyline>& curves, const Grid& grid) {
    for (Polyline& curve : curves) {
        for (Vec2& corner : curve) {
            corner = {grid.xAt(corner.x), grid.yAt(corner.y)};
        }
    }
}

/// Opaque bands lie on one another, which leaves no seams. Translucent ones must be cut to fit together.
std::vector<PaintedField::Patch> patchesOf(std::span<const std::uint32_t> shades, const Grid& grid,
                                           std::span<const std::uint32_t> palette, bool cut) {
    const std::vector<Band> bands = traceBands(shades, grid.width);
    std::vector<PaintedField::Patch> patches;
    for (auto band = bands.begin(); band != bands.end(); ++band) {
        std::vector<Polyline> outline = band->outline;
        if (const auto next = band + 1;
            cut && next != bands.end() && next->shade / shadesPerClass == band->shade / shadesPerClass) {
            outline.insert(outline.end(), next->outline.begin(), next->outline.end());
        }
        toModelSpace(outline, grid);
        patches.push_back({std::move(outline), QColor::fromRgba(palette[band->shade])});
    }
    return patches;
}

/// A shade's strength levels off towards its fullest, so values use only the steep part of it.
constexpr double valueReach = 2;

/// The share t of the way to the fullest shade at which paintRegions gives this strength, from 0 to 1. It
/// makes 1 − u²(0.7 + 0.3u) of u = 1 − t, which must be undone for equal steps of a value to be equal steps
/// of colour.
double distanceAtStrength(double strength) {
    double u = 1;
    for (int round = 0; round < 12; ++round) {
        u = std::sqrt((1 - strength) / (0.7 + 0.3 * u));
    }
    return 1 - u;
}

/// Values below the middle of the scale are class 0, and those above it class 1.
std::vector<std::uint32_t> valuePalette(const Theme& theme) {
    std::vector<std::uint32_t> palette;
    palette.reserve(std::size_t{2} * shadesPerClass);
    for (const double side : {-0.5, 0.5}) {
        for (int strength = 0; strength < shadesPerClass; ++strength) {
            const double distance = valueReach * distanceAtStrength(strength / (shadesPerClass - 1.0));
            palette.push_back(theme.valueColour(0.5 + side * distance).rgba());
        }
    }
    return palette;
}

std::vector<std::uint32_t> paletteOf(const Overlay& overlay, const Frame& frame, const Theme& theme) {
    if (overlay.shaded.ofValues) {
        return valuePalette(theme);
    }
    std::vector<QColor> colours = overlay.shadeColours;
    if (colours.empty()) {
        for (const int label : frame.problem->labels) {
            colours.push_back(theme.classes.at(label));
        }
    }
    return regionPalette(colours, theme);
}

} // namespace

Vec2 ModelLayer::placeOf(int point) const {
    const Vec2 place = overlay.plane.slice.placeOf(frame->inputsOf(point));
    return frame->scene.data.plotsTarget() ? Vec2{place.x, frame->targetOf(point)} : place;
}

std::vector<std::uint32_t> regionPalette(const std::vector<QColor>& colours, const Theme& theme) {
    std::vector<std::uint32_t> palette;
    palette.reserve(colours.size() * shadesPerClass);
    for (const QColor& colour : colours) {
        for (int strength = 0; strength < shadesPerClass; ++strength) {
            const double share = theme.regionOpacity * strength / (shadesPerClass - 1);
            palette.push_back(
                (theme.seeThrough ? withAlpha(colour, share) : theme.tint(colour, share)).rgba());
        }
    }
    return palette;
}

std::shared_ptr<const ModelLayer> ModelLayerMaker::make(const FramePtr& frame, Overlay overlay,
                                                        const Viewport& viewport, const Page& page,
                                                        const std::stop_token& stop) {
    decltype(kept_) used;
    const auto fieldOf = [&](Recipe recipe) {
        const auto found = std::ranges::find(kept_, recipe, &decltype(kept_)::value_type::first);
        std::shared_ptr<const PaintedField> field =
            found == kept_.end() ? compute(recipe, stop) : found->second;
        used.emplace_back(std::move(recipe), field);
        return field;
    };

    auto layer = std::make_shared<ModelLayer>(ModelLayer{frame, viewport, std::move(overlay)});
    if (const Overlay& wanted = layer->overlay; wanted.shaded.field) {
        Recipe recipe{wanted.shaded,
                      viewport.grid(page.pixelRatio),
                      {},
                      paletteOf(wanted, *frame, page.theme),
                      page.theme.bandedRegions,
                      page.theme.seeThrough};
        for (const Overlay::Contour& contour : wanted.contours) {
            recipe.levels.emplace_back(contour.level.output, contour.level.value);
        }
        layer->field = fieldOf(std::move(recipe));
    }
    for (const Overlay::Boundary& other : layer->overlay.boundaries) {
        // Only its curve is drawn, and that is placed to a fraction of a node, so a coarser grid serves.
        const std::vector<std::uint32_t> blank(std::size_t{maxClasses} * shadesPerClass);
        const Overlay::Shading shading{other.field, other.rule};
        layer->boundaries.push_back(fieldOf({shading, viewport.grid(0.5), {}, blank}));
    }
    layer->curves = traceCurves(layer->overlay.curves, *frame, viewport, stop);
    if (!layer->overlay.plane.holdsEveryPoint()) {
        layer->projection = projection_ && projection_->isOf(frame, layer->overlay)
                                ? projection_
                                : std::make_shared<Projection>(frame, layer->overlay, stop);
    }
    if (stop.stop_requested()) {
        return nullptr;
    }
    projection_ = layer->projection;
    kept_ = std::move(used);
    return layer;
}

std::shared_ptr<const PaintedField> ModelLayerMaker::compute(const Recipe& recipe,
                                                             const std::stop_token& stop) {
    const Grid& grid = recipe.grid;
    std::vector<Level> levels;
    levels.reserve(recipe.levels.size());
    for (const auto& [output, value] : recipe.levels) {
        levels.push_back({output, value});
    }
    QImage image(grid.width, grid.height, recipe.seeThrough ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    const std::span pixels(reinterpret_cast<std::uint32_t*>(image.bits()),
                           static_cast<std::size_t>(grid.width) * grid.height);
    std::vector<std::uint32_t> palette = recipe.palette;
    if (recipe.banded) { // bands are traced from the shades themselves
        std::iota(palette.begin(), palette.end(), 0);
    }
    const auto& [field, rule, fullShade, ofValues] = recipe.shading;
    Regions regions = paintRegions(*field, rule, ofValues ? valueReach * fullShade : fullShade, grid, levels,
                                   palette, pixels, [&] { return stop.stop_requested(); });
    std::vector<PaintedField::Patch> patches;
    if (recipe.banded && !stop.stop_requested()) {
        patches = patchesOf(pixels, grid, recipe.palette, recipe.seeThrough && !ofValues);
        if (ofValues) { // the weakest shade has no band, since for a class it is paper
            const Vec2 from{grid.xAt(-1), grid.yAt(-1)};
            const Vec2 to{grid.xAt(grid.width), grid.yAt(grid.height)};
            patches.insert(patches.begin(), {{Polyline{from, {to.x, from.y}, to, {from.x, to.y}, from}},
                                             QColor::fromRgba(recipe.palette.front())});
        }
        image = {};
    }
    toModelSpace(regions.boundary, grid);
    for (std::vector<Polyline>& curves : regions.levels) {
        toModelSpace(curves, grid);
    }
    return std::make_shared<PaintedField>(PaintedField{std::move(image), std::move(regions.boundary),
                                                       std::move(regions.levels), std::move(patches)});
}

} // namespace halfplane
