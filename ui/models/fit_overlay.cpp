#include "ui/models/fit_overlay.h"

#include "ui/explain/number_text.h"

#include <QCoreApplication>

#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

/// More would be a solid band, which the points themselves show as well.
constexpr qsizetype mostResiduals = 2000;

struct FitOverlay {
    Q_DECLARE_TR_FUNCTIONS(FitOverlay)
};

void addResiduals(Overlay& overlay, const Overlay::Residuals& residuals, const Frame& frame) {
    const QList<Row>& points = frame.scene.data.points;
    for (int point = 0; point < points.size(); ++point) {
        const double x = frame.inputsOf(point).front();
        const double y = frame.targetOf(point);
        const double residual = y - frame.outputs[point];
        const double drawn = std::abs(residual) - residuals.beyond;
        // A held-out point has a residual, but no slack.
        const bool lacksSlack = points[point].heldOut && residuals.beyond > 0;
        if (drawn > 0 && std::isfinite(drawn) && !lacksSlack) {
            overlay.paths.push_back({{{x, y}, {x, y - std::copysign(drawn, residual)}}, residuals.stroke});
        }
    }
}

} // namespace

void beginFitOverlay(Overlay& overlay, const Frame& frame, const Theme& theme) {
    const Dataset& data = frame.scene.data;
    if (data.plotsTarget()) {
        overlay.residuals = {.stroke = {withAlpha(theme.warning, 0.6), 1.1},
                             .name = words(FitOverlay::tr("residual"))};
        return;
    }
    const TargetScaling& target = frame.problem->target;
    const auto [low, high] = data.targetRange();
    overlay.shaded = {.field = frame.field->on(overlay.plane.slice),
                      .rule = {.level = target.toModel(std::midpoint(low, high))},
                      .fullShade = (high - low) / 2 / target.deviation,
                      .ofValues = true};
}

void finishFitOverlay(Overlay& overlay, const Frame& frame, const Theme& theme) {
    if (!frame.scene.data.plotsTarget()) {
        return;
    }
    const Stroke stroke{theme.ink, 2.4};
    overlay.curves.push_back({.field = frame.field->on(overlay.plane.slice), .stroke = stroke});
    Overlay::LegendEntry own{stroke, words(FitOverlay::tr("fitted curve"))};
    overlay.legend.insert(overlay.legend.begin(), std::move(own));
    if (overlay.residuals && frame.scene.data.points.size() <= mostResiduals) {
        addResiduals(overlay, *overlay.residuals, frame);
        overlay.legend.insert(overlay.legend.begin() + 1,
                              {overlay.residuals->stroke, overlay.residuals->name});
    }
}

void addFitGhost(Overlay& overlay, const Frame& frame, const Stroke& stroke, const QString& name,
                 const Theme& theme) {
    // Its outputs are in the scaling that it was trained with.
    const TargetScaling& then = frame.scene.ghost.value().calibration.target;
    const TargetScaling& now = frame.problem->target;
    const Dataset& data = frame.scene.data;
    const std::shared_ptr<const Field> field = frame.ghost->on(overlay.plane.slice);
    if (data.plotsTarget()) {
        overlay.curves.insert(overlay.curves.begin(), {.field = field,
                                                       .scale = then.deviation / now.deviation,
                                                       .offset = now.toModel(then.mean),
                                                       .stroke = stroke});
        overlay.legend.push_back({stroke, words(name)});
        return;
    }
    const auto [low, high] = data.targetRange();
    const double middle = std::midpoint(low, high);
    overlay.boundaries.push_back({field, {.level = then.toModel(middle)}, stroke});
    overlay.boundaryStroke = {theme.ink, 1.5};
    const QString level = numberText(middle, digitsToTellApart(low, high));
    overlay.legend.push_back({overlay.boundaryStroke, words(FitOverlay::tr("where it gives %1").arg(level))});
    overlay.legend.push_back({stroke, words(name)});
}

} // namespace halfplane
