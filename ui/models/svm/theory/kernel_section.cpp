#include "ui/models/svm/theory/kernel_section.h"

#include <algorithm>

namespace halfplane {
namespace {

std::optional<int> sectionPoint(const Showing& showing) {
    for (const Subject lit : {showing.hovered, showing.view.selected}) {
        if (const std::optional<int> point = hiddenNodeOf(lit, *showing.frame)) {
            return point;
        }
    }
    return showing.view.setting(sectionKey, 0) != 0 ? pointOf(showing.view.selected, *showing.frame)
                                                    : std::nullopt;
}

} // namespace

std::optional<int> hiddenNodeOf(Subject subject, const Frame& frame) {
    const bool hidden = subject.kind == Subject::Kind::Unit && subject.layer == hiddenLayer;
    return hidden ? pointOf(Subject::point(subject.index), frame) : std::nullopt;
}

Matrix matrixOf(std::span<const double> x) {
    Matrix matrix;
    matrix.appendRow(x);
    return matrix;
}

KernelExpansion sectionAt(const Kernel& kernel, std::span<const double> centre) {
    return {kernel, matrixOf(centre), {{{{0, 1}}}}};
}

Overlay::Shading shadingOf(const std::shared_ptr<const Field>& field, const Grid& grid, Vec2 peak) {
    constexpr int probes = 9;
    std::vector<Vec2> positions;
    for (int row = 0; row < probes; ++row) {
        for (int column = 0; column < probes; ++column) {
            positions.push_back({grid.xAt(column * grid.width / (probes - 1.0)),
                                 grid.yAt(row * grid.height / (probes - 1.0))});
        }
    }
    positions.push_back(peak);
    double full = 1e-30;
    for (const double value : field->evaluate(positions)) {
        full = std::clamp(std::abs(value), full, 1e30);
    }
    return {field, {}, full};
}

std::vector<QColor> sectionColours(const ShownMachine& shown, int point, const Theme& theme) {
    const QColor own = theme.classes.at(shown.frame.scene.data.points[point].label);
    return {theme.negative(), shown.kernel().isRadial() && !shown.frame.fits() ? own : theme.positive()};
}

void addKernelSection(Overlay& overlay, const Showing& showing, const Viewport& viewport,
                      const Theme& theme) {
    const std::optional<ShownMachine> shown = ShownMachine::of(showing);
    const std::optional<int> point = sectionPoint(showing);
    if (!shown || !point) {
        return;
    }
    // Contours belong to the shaded function, so the margins go; the machine's boundary stays.
    std::erase_if(overlay.legend, [&](const Overlay::LegendEntry& entry) {
        const auto* stroke = std::get_if<Stroke>(&entry.sample);
        return stroke && std::ranges::any_of(overlay.contours, [stroke](const Overlay::Contour& contour) {
                   return contour.stroke.style == stroke->style && contour.stroke.width == stroke->width;
               });
    });
    overlay.contours.clear();
    if (overlay.shaded.field && !shown->frame.fits()) {
        overlay.boundaries.push_back({overlay.shaded.field, overlay.shaded.rule, overlay.boundaryStroke});
    }
    overlay.boundaryStroke = {};

    const std::span<const double> centre = shown->frame.inputsOf(*point);
    const Slice& slice = overlay.plane.slice;
    const Vec2 place = slice.placeOf(centre);
    overlay.shaded =
        shadingOf(sectionAt(shown->kernel(), centre).restrictedTo(slice), viewport.grid(1), place);
    overlay.shadeColours = sectionColours(*shown, *point, theme);
    const bool upright = shown->frame.scene.data.plotsTarget();
    overlay.labels.push_back(
        {upright ? Vec2{place.x, shown->frame.targetOf(*point)} : place, pointSymbol(*point), theme.ink});
    const Formula section = tex(u"K(\\mathbf{x}, #1)", {pointSymbol(*point)});
    const auto swatch = [&](const QColor& colour) {
        return Stroke{theme.tint(colour, theme.regionOpacity), 9};
    };
    if (shown->kernel().isRadial()) {
        // A slice that misses the point misses the peak of 1.
        const double peak = overlay.shaded.field->evaluate(std::array{place}).front();
        overlay.legend.push_back(
            {swatch(overlay.shadeColours[1]),
             peak > 0.9995 ? section
                           : words(ShownMachine::tr("%1, up to %2 here"), {section, number(peak)})});
    } else {
        overlay.legend.push_back({swatch(theme.positive()), tex(u"#1 > 0", {section})});
        overlay.legend.push_back({swatch(theme.negative()), tex(u"#1 < 0", {section})});
    }
}

} // namespace halfplane
