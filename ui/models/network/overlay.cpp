#include "ui/models/network/overlay.h"

#include "core/network/unit_field.h"
#include "ui/models/network/focus.h"
#include "ui/models/overlay_words.h"

namespace halfplane {
namespace {

class NetworkOverlay {
    Q_DECLARE_TR_FUNCTIONS(NetworkOverlay)

public:
    NetworkOverlay(Overlay& overlay, const Showing& showing, const Theme& theme)
        : overlay_(overlay), showing_(showing), theme_(theme), focus_(showing),
          network_(focus_.model.network) {}

    void add() {
        if (!focus_.frame.fits()) {
            describeBoundary();
        }
        if (focus_.hasHiddenLayer()) {
            plotsTarget() ? addCurves() : addLines();
        }
        if (focus_.step && !focus_.ended()) {
            addPoints();
        }
        const Subject hovered = showing_.hovered;
        if (!plotsTarget() && hasUnit(network_, hovered) &&
            (hovered.layer < network_.outputLayer() || network_.outputCount() > 1)) {
            enlarge(hovered.layer, hovered.index);
        }
    }

private:
    bool plotsTarget() const { return focus_.frame.scene.data.plotsTarget(); }
    bool unitsAreWanted() const { return showing_.view.setting(hiddenLinesKey, 1) != 0; }

    void describeBoundary() {
        // A lone output is at most ½ from its level, and the largest of several at most 1 above the next.
        overlay_.shaded.fullShade = network_.outputCount() == 1 ? 0.5 : 1;
        overlay_.legend.push_back(
            {overlay_.boundaryStroke, network_.outputCount() == 1
                                          ? boundaryName(showing_.view, tex(u"\\hat{y} = 0.5"))
                                          : words(tr("boundary"))});
    }

    /// Empty for a unit that is not to be drawn.
    std::optional<Stroke> strokeOf(Subject unit, const Stroke& usual) const {
        const bool lit = unit == showing_.hovered || unit == showing_.view.selected;
        if (!lit && !unitsAreWanted()) {
            return std::nullopt;
        }
        const bool blaming =
            focus_.step && !focus_.ended() && focus_.phase >= BackwardPhase && !focus_.isBatch();
        if (blaming && unit.index == focus_.units[unit.layer]) {
            return Stroke{theme_.accent, 2, usual.style};
        }
        return lit ? Stroke{theme_.ink, 1.8, Qt::DashLine} : usual;
    }

    /// The terms of ŷ = Σ_h w_h b_h − θ, each as a curve of its own.
    void addCurves() {
        const int last = network_.outputLayer();
        const int layer = last - 1;
        const Stroke usual{withAlpha(theme_.ink, network_.units(layer) > 16 ? 0.2 : 0.35), 1};
        for (int h = 0; h < network_.units(layer); ++h) {
            const Subject unit = Subject::unit(layer, h);
            if (const std::optional<Stroke> stroke = strokeOf(unit, usual)) {
                overlay_.curves.push_back({.field = unitsOnSlice(network_, overlay_.plane.slice, layer, h, 1),
                                           .scale = network_[{last, h, 0}],
                                           .stroke = *stroke,
                                           .subject = unit});
            }
        }
        if (!unitsAreWanted()) {
            return;
        }
        const Parameter threshold{last, Parameter::threshold, 0};
        const Stroke level{withAlpha(theme_.ink, 0.55), 1, Qt::DotLine};
        overlay_.lines.push_back({{0, 1}, network_[threshold], level, subjectOf(threshold)});
        const bool plainly = speaksPlainly(showing_.view);
        constexpr int h = NetworkNotation::letterH;
        const Formula term = joined({focus_.notation.weight({last, h, 0}), focus_.notation.value(layer, h)});
        overlay_.legend.push_back(
            {usual, plainly ? words(tr("one unit's part")) : words(tr("each unit's %1"), {term})});
        overlay_.legend.push_back({level, plainly ? words(tr("constant part")) : tex(u"-\\theta")});
    }

    void addLines() {
        const Stroke usual{withAlpha(theme_.ink, network_.units(1) > 16 ? 0.3 : 0.55), 1, Qt::DotLine};
        for (int h = 0; h < network_.units(1); ++h) {
            const Subject unit = Subject::unit(1, h);
            const std::optional<UnitLine> line = unitLine(network_, overlay_.plane.slice, h);
            if (const std::optional<Stroke> stroke = strokeOf(unit, usual); line && stroke) {
                overlay_.lines.push_back({line->normal, line->offset, *stroke, unit});
            }
        }
        if (unitsAreWanted() && !overlay_.lines.empty()) {
            overlay_.legend.push_back(
                {usual, words(network_.outputLayer() == 2 ? tr("hidden unit") : tr("first-layer unit"))});
        }
    }

    void addPoints() {
        const std::vector<int>& batch = focus_.step->batch;
        const bool few = focus_.task.stepsPerEpoch() > 1 && batch.size() <= 64;
        for (const int row : few ? batch : std::vector{focus_.row}) {
            overlay_.marks.push_back({focus_.userPoint(row), Mark::Chosen});
        }
        Vec2 place = overlay_.plane.slice.placeOf(focus_.frame.inputsOf(focus_.point()));
        place.y = plotsTarget() ? focus_.pass.targets[0] : place.y;
        overlay_.labels.push_back(
            {place, pointName(showing_.view, u"k = #1", focus_.point()), theme_.accent});
    }

    void enlarge(int layer, int unit) {
        if (!focus_.frame.fits()) {
            overlay_.boundaries.push_back(
                {overlay_.shaded.field, overlay_.shaded.rule, overlay_.boundaryStroke});
        }
        const UnitRange range = focus_.model.unitRanges(layer)[unit];
        overlay_.shaded = {unitsOnSlice(network_, overlay_.plane.slice, layer, unit, 1),
                           {.level = range.middle},
                           range.reach};
        overlay_.shadeColours = unitColours(focus_.frame, layer, unit, theme_);
        overlay_.boundaryStroke = {};
        overlay_.legend.push_back({Stroke{theme_.tint(overlay_.shadeColours[1], theme_.regionOpacity), 9},
                                   words(tr("high %1"), {focus_.notation.value(layer, unit)})});
    }

    Overlay& overlay_;
    const Showing& showing_;
    const Theme& theme_;
    NetworkFocus focus_;
    const LayeredNetwork& network_;
};

} // namespace

std::vector<QColor> unitColours(const Frame& frame, int layer, int unit, const Theme& theme) {
    const std::vector<int>& labels = frame.problem->labels;
    if (layer < shownNetwork(frame).network.outputLayer() || frame.fits()) {
        return {theme.negative(), theme.positive()};
    }
    if (labels.size() == 2) {
        return {theme.classes[labels[0]], theme.classes[labels[1]]};
    }
    return {theme.well, theme.classes[labels[unit]]};
}

void addNetworkOverlay(Overlay& overlay, const Showing& showing, const Theme& theme) {
    NetworkOverlay(overlay, showing, theme).add();
}

} // namespace halfplane
