#include "ui/models/frame_display.h"

#include "ui/explain/prose_text.h"
#include "ui/models/registry.h"
#include "ui/models/shown_plane.h"
#include "ui/models/slice_notes.h"
#include <algorithm>

namespace halfplane {
namespace {

class Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    static QString withoutModel(const Frame& frame) {
        if (frame.problem->learnable()) {
            return tr("Getting ready…");
        }
        if (frame.scene.data.points.isEmpty()) {
            return tr("Click the plot to add a point, and right-click for one of the other class. Or pick a "
                      "data set.");
        }
        if (frame.problem->classCount() == 0) {
            return tr("Every point is held out for testing. Add points to learn from.");
        }
        return tr("So far there is only %1. Add a point of another class, and there is something to learn.")
            .arg(frame.classTitle(0));
    }
};

Stroke decidingStroke(const Theme& theme) {
    return {theme.ink, 2.4};
}

/// For the boundary as it was trained, when a threshold decides instead.
Stroke trainedStroke(const Theme& theme) {
    return {theme.softInk, 1};
}

void addThreshold(Overlay& overlay, const Frame& frame, const DecisionRule& rule, const Theme& theme) {
    const Stroke trained = trainedStroke(theme);
    if (overlay.shadeColours.empty()) {
        overlay.shaded.rule = rule;
        overlay.boundaryStroke = decidingStroke(theme);
        overlay.contours.push_back({{0, frame.rule.level}, trained});
    } else { // the regions show something else
        overlay.boundaries.push_back({frame.field->on(overlay.plane.slice), rule, decidingStroke(theme)});
    }
    const auto namesTrained = [&](const Overlay::LegendEntry& entry) {
        const auto* stroke = std::get_if<Stroke>(&entry.sample);
        return stroke && stroke->colour == trained.colour && stroke->width == trained.width;
    };
    if (std::ranges::none_of(overlay.legend, namesTrained)) {
        overlay.legend.push_back({trained, words(Hints::tr("as trained"))});
    }
    overlay.legend.push_back({decidingStroke(theme), words(Hints::tr("threshold %1"), {number(rule.level)})});
}

} // namespace

Sentence sentenceOf(const Showing& showing) {
    const Frame& frame = *showing.frame;
    if (!frame.model) {
        return frame.refusedOption.empty() ? Sentence{Hints::withoutModel(frame)}
                                           : presenterOf(frame).explainer.refusal(frame);
    }
    Sentence sentence = presenterOf(frame).explainer.sentence(showing);
    if (!frame.rivals.empty()) { // it is true of one pane only
        sentence.text =
            Hints::tr("Pane %1: %2").arg(QChar('A' + frame.scene.comparison.ownPane), sentence.text);
    }
    return sentence;
}

QString oneClassRemark(const Frame& frame) {
    const Samples& training = frame.problem->training;
    const int named = frame.predicted.at(training.points.front());
    if (std::ranges::any_of(training.points, [&](int point) { return frame.predicted[point] != named; })) {
        return {};
    }
    // Then the points that it gets right are those of the class that it names.
    return (2 * frame.trainingRight > training.size()
                ? Hints::tr("It only ever names the majority class, “%1”.")
                : Hints::tr("It calls every point %1."))
        .arg(frame.scene.data.classTitle(named));
}

QString withScope(const QString& verdict, const Frame& frame) {
    const Dataset& data = frame.scene.data;
    if (data.provenance.featureCount <= std::ssize(data.columns)) {
        return verdict;
    }
    return sentences({verdict, Hints::tr("That holds for the data in %L1 of its %L2 features.")
                                   .arg(data.columns.size())
                                   .arg(data.provenance.featureCount)});
}

QString scoreOf(const Frame& frame) {
    if (!frame.model) {
        return {};
    }
    QStringList parts{Hints::tr("%L1 of %L2 right")
                          .arg(presenterOf(frame).explainer.trainingRight(frame))
                          .arg(frame.problem->training.size())};
    if (const int heldOut = frame.problem->heldOut.size(); heldOut > 0) {
        parts << Hints::tr("held out: %L1 of %L2").arg(frame.heldOutRight).arg(heldOut);
    }
    parts << presenterOf(frame).explainer.summary(frame);
    parts.removeAll(QString());
    return parts.join(" · ");
}

DecisionRule shownRule(const Showing& showing) {
    DecisionRule rule = showing.frame->rule;
    if (rule.classCount == 2) {
        rule.level = showing.view.threshold.value_or(rule.level);
    }
    return rule;
}

Overlay overlayOf(const Showing& showing, const Viewport& viewport, const Theme& theme, double glide) {
    return overlayOn(planeOf(showing), showing, viewport, theme, glide);
}

Overlay overlayOn(const Plane& plane, const Showing& showing, const Viewport& viewport, const Theme& theme,
                  double glide) {
    const Frame& frame = *showing.frame;
    const DecisionRule rule = shownRule(showing);
    Overlay overlay;
    setPlane(overlay, plane, showing);
    if (frame.model) {
        overlay.shaded = {frame.field->on(plane.slice), frame.rule};
        overlay.boundaryStroke = rule == frame.rule ? decidingStroke(theme) : trainedStroke(theme);
        presenterOf(frame).pictures.addOverlay(overlay, showing, viewport, theme, glide);
    }
    if (overlay.shaded.field && rule != frame.rule) {
        addThreshold(overlay, frame, rule, theme);
    }
    if (frame.ghost && (frame.scene.ghost->pinned || frame.scene.ghost->model == frame.scene.model)) {
        // Broad and pale, so that it still shows where the present boundary lies on top of it.
        const Stroke pale{withAlpha(theme.softInk, 0.38), 7};
        overlay.boundaries.push_back({frame.ghost->on(plane.slice), frame.ghostRule, pale});
        overlay.legend.push_back(
            {pale, words(frame.scene.ghost->pinned ? Hints::tr("pinned") : Hints::tr("before"))});
    }
    if (!plane.holdsEveryPoint()) {
        if (overlay.shaded.field) {
            crossWrongPoints(overlay, frame, rule);
        }
        explainSlice(overlay, showing);
    }
    return overlay;
}

} // namespace halfplane
