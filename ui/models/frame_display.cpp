#include "ui/models/frame_display.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/models/fit_overlay.h"
#include "ui/models/registry.h"
#include "ui/models/shown_plane.h"
#include "ui/models/slice_notes.h"
#include "ui/models/task_switch.h"
#include <QFontMetrics>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

class Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    static QString withoutModel(const Frame& frame) {
        if (presenterOf(frame).kind.canLearn(*frame.problem, frame.scene.model.options())) {
            return tr("Getting ready…");
        }
        if (frame.fits()) {
            return frame.scene.data.plotsTarget() ? tr("Click the plot to add points, and a curve will bend "
                                                       "to them. It needs two to learn from.")
                                                  : tr("A fit needs two points to learn from.");
        }
        if (frame.scene.data.points.isEmpty()) {
            return tr("Click the plot to add a point, and right-click for one of the other class. Or pick a "
                      "data set.");
        }
        if (frame.problem->classCount() == 0) {
            return tr("Every point is held out for testing. Add points to learn from.");
        }
        if (frame.answer == Answer::Inside) {
            return tr("Add more points, and there is something to learn.");
        }
        return tr("So far there is only %1. Add a point of another class, and there is something to learn.")
            .arg(frame.classTitle(0));
    }

    static Sentence cannotFit(const Frame& frame) {
        return {tr("%1: this model tells classes apart, and cannot fit a number.")
                    .arg(presenterOf(frame).words.title()),
                {{tr("Use a model that can"), suitModelsToTask}}};
    }

    static QStringList scores(const Frame& frame) {
        const Problem& problem = *frame.problem;
        if (frame.fits()) {
            return {fitText(frame.trainingFit), tr("held out: %1").arg(fitText(frame.heldOutFit))};
        }
        const auto inside = [&](const Samples& samples) {
            return std::ranges::count_if(samples.points, [&](int point) { return frame.isInside(point); });
        };
        const bool right = frame.namesClasses();
        return {(right ? tr("%L1 of %L2 right") : tr("%L1 of %L2 inside"))
                    .arg(right ? presenterOf(frame).explainer.trainingRight(frame) : inside(problem.training))
                    .arg(problem.training.size()),
                tr("held out: %L1 of %L2")
                    .arg(right ? frame.heldOutRight : inside(problem.heldOut))
                    .arg(problem.heldOut.size())};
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

/// The model's own regions or curve, and what its presenter adds.
void addModel(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme,
              double glide) {
    const Frame& frame = *showing.frame;
    if (frame.fits()) {
        beginFitOverlay(overlay, frame, theme);
    } else {
        overlay.shaded = {frame.field->on(overlay.plane.slice), frame.rule};
        overlay.boundaryStroke =
            shownRule(showing) == frame.rule ? decidingStroke(theme) : trainedStroke(theme);
    }
    if (frame.answer == Answer::Inside) {
        overlay.shadeColours = {theme.paper, theme.inside()};
        overlay.legend.push_back(
            {Stroke{theme.tint(theme.inside(), theme.regionOpacity), 12}, words(Hints::tr("inside"))});
    }
    presenterOf(frame).pictures.addOverlay(overlay, showing, viewport, theme, glide);
    if (frame.fits()) {
        finishFitOverlay(overlay, frame, theme);
    }
}

void addGhost(Overlay& overlay, const Frame& frame, bool pinned, const Theme& theme) {
    // Broad and pale, so that it still shows where the present boundary lies on top of it.
    const Stroke pale{withAlpha(theme.softInk, 0.38), 7};
    const QString name = pinned ? Hints::tr("ghost") : Hints::tr("before");
    if (frame.fits()) {
        addFitGhost(overlay, frame, pale, name, theme);
    } else {
        overlay.boundaries.push_back({frame.ghost->on(overlay.plane.slice), frame.ghostRule, pale});
        overlay.legend.push_back({pale, words(name)});
    }
}

} // namespace

Sentence sentenceOf(const Showing& showing) {
    const Frame& frame = *showing.frame;
    if (!frame.model && frame.fits() && !canDo(frame.scene.model, Task::Fit)) {
        return Hints::cannotFit(frame);
    }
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
    if (!frame.namesClasses()) {
        return {};
    }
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

QString rSquaredText(double rSquared) {
    return std::abs(rSquared) < 0.1 ? numberText(std::round(1000 * rSquared) / 1000 + 0.0)
                                    : numberText(rSquared, std::min(6, digitsToTellApart(rSquared, 1)));
}

QString fitText(const FitScore& score) {
    if (!std::isfinite(score.rmse)) {
        return Hints::tr("error too large to count");
    }
    const QString rmse = Hints::tr("RMSE %1").arg(numberText(score.rmse, 3));
    return score.rSquared ? Hints::tr("%1, R² %2").arg(rmse, rSquaredText(*score.rSquared)) : rmse;
}

QString scoreOf(const Frame& frame) {
    if (!frame.model) {
        return {};
    }
    QStringList parts = Hints::scores(frame).first(frame.problem->heldOut.size() > 0 ? 2 : 1);
    parts << presenterOf(frame).explainer.summary(frame);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString shownScore(const Showing& showing) {
    const Frame& frame = *showing.frame;
    const DecisionRule rule = shownRule(showing);
    if (!frame.model || rule == frame.rule) {
        return scoreOf(frame);
    }
    const std::vector<int> decided = rule.classify(frame.outputs);
    const auto right = [&](const Samples& samples) {
        return std::ranges::count_if(samples.points, [&](int point) {
            return frame.problem->labels[decided[point]] == frame.scene.data.points[point].label;
        });
    };
    const Problem& problem = *frame.problem;
    QStringList parts{
        Hints::tr("threshold %1").arg(numberText(rule.level)),
        Hints::tr("%L1 of %L2 right").arg(right(problem.training)).arg(problem.training.size())};
    if (problem.heldOut.size() > 0) {
        parts << Hints::tr("held out: %L1 of %L2").arg(right(problem.heldOut)).arg(problem.heldOut.size());
    }
    return parts.join(" · ");
}

QString fittedScore(const QString& score, const QFontMetrics& metrics, int width) {
    QString kept = score;
    if (metrics.horizontalAdvance(kept) > width &&
        kept.count("R²") > 1) { // the two RMSEs side by side say more
        static const QRegularExpression rSquared(", R² \\S+|，R² \\S+");
        kept.remove(rSquared);
    }
    while (metrics.horizontalAdvance(kept) > width && kept.contains(" · ")) {
        kept.truncate(kept.lastIndexOf(" · "));
    }
    return metrics.elidedText(kept, Qt::ElideRight, width);
}

DecisionRule shownRule(const Showing& showing) {
    DecisionRule rule = showing.frame->rule;
    if (showing.frame->namesClasses() && rule.classCount == 2) {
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
        addModel(overlay, showing, viewport, theme, glide);
    }
    if (overlay.shaded.field && rule != frame.rule) {
        addThreshold(overlay, frame, rule, theme);
    }
    if (frame.ghost && (frame.scene.ghost->pinned || frame.scene.ghost->model == frame.scene.model)) {
        addGhost(overlay, frame, frame.scene.ghost->pinned, theme);
    }
    if (!plane.holdsEveryPoint()) {
        if (overlay.shaded.field && frame.namesClasses()) {
            crossWrongPoints(overlay, frame, rule);
        } else if (overlay.shaded.field && frame.answer == Answer::Inside) {
            crossOutsiders(overlay, frame);
        }
        explainSlice(overlay, showing);
    }
    return overlay;
}

} // namespace halfplane
