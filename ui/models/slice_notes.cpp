#include "ui/models/slice_notes.h"

#include "ui/explain/number_text.h"
#include "ui/figures/column_name.h"
#include "ui/figures/plot/projection.h"
#include "ui/models/registry.h"
#include "ui/models/shown_plane.h"

#include <QCoreApplication>

#include <cmath>

namespace halfplane {
namespace {

using Kind = PlaneChoice::Kind;

bool followsWeights(const Slice& slice, const Showing& showing) {
    if (!showing.frame->model) {
        return false;
    }
    const std::vector<double> w = presenterOf(*showing.frame).pictures.normal(showing);
    return !w.empty() && dot(slice.across, w) > (1 - 1e-12) * std::sqrt(dot(w, w));
}

/// Whether the model tells points apart, and yet gives one class to all of the plane around them.
bool missesEveryBoundary(const Overlay& overlay, const Frame& frame) {
    const auto areAlike = [&](const std::vector<double>& outputs) {
        const std::vector<int> classes = overlay.shaded.rule.classify(outputs);
        return std::ranges::adjacent_find(classes, std::not_equal_to()) == classes.end();
    };
    const auto outputsOnGrid = [&](int steps) {
        const Vec2 low = overlay.plane.scaling.toModel(overlay.plane.home.low);
        const Vec2 size = overlay.plane.scaling.toModel(overlay.plane.home.high) - low;
        std::vector<Vec2> places;
        for (int row = 0; row <= steps; ++row) {
            for (int column = 0; column <= steps; ++column) {
                places.push_back(low + Vec2{size.x * column / steps, size.y * row / steps});
            }
        }
        return overlay.shaded.field->evaluate(places);
    };
    // A coarse grid mostly finds a boundary at once.
    return areAlike(outputsOnGrid(4)) && !areAlike(frame.outputs) && areAlike(outputsOnGrid(32));
}

class SliceNotes {
    Q_DECLARE_TR_FUNCTIONS(SliceNotes)

public:
    static QString whereItLies(const Plane& plane, const Showing& showing) {
        if (const std::optional<int> point = anchoringPoint(showing)) {
            return tr("Slice through point %1.").arg(*point + 1);
        }
        if (plane.kind != Kind::Inputs) {
            return tr("Slice through the mean.");
        }
        const Dataset& data = showing.frame->scene.data;
        const std::map<int, double> set = slidersInUse(data, showing.view.plane);
        if (set.empty()) {
            return tr("Colours hold the other inputs at typical values; each point has its own.");
        }
        QStringList settings;
        for (const auto& [column, value] : set) {
            settings << (data.schema[column].isCategorical()
                             ? data.inputName({column, static_cast<int>(value)})
                             : columnName(data, column) + " = " + numberText(value, 6));
        }
        const QString list = settings.join(", ");
        return list.size() <= 48
                   ? tr("Slice at %1; any others typical.").arg(list)
                   : tr("Other inputs at typical values, but for %L1 set by hand.").arg(set.size());
    }
};

} // namespace

void setPlane(Overlay& overlay, const Plane& plane, const Showing& showing) {
    overlay.plane = plane;
    if (plane.kind == Kind::Principal) {
        const auto title = [&](int axis) {
            return words(SliceNotes::tr("component %1 (%2 of variance)")
                             .arg(axis + 1)
                             .arg(percentText(plane.shares.at(axis))));
        };
        overlay.axisTitles = {title(0), title(1)};
    } else if (plane.kind == Kind::Normal) {
        const bool current = followsWeights(plane.slice, showing);
        const Formula w = tex(u"\\mathbf{w}");
        overlay.axisTitles = {
            words(current ? SliceNotes::tr("along %1") : SliceNotes::tr("along the earlier %1"), {w}),
            words(SliceNotes::tr("widest direction across %1"), {w})};
        overlay.plane.kind = current ? Kind::Normal : Kind::Principal;
    }
}

void crossWrongPoints(Overlay& overlay, const Frame& frame, const DecisionRule& rule) {
    const QList<Row>& points = frame.scene.data.points;
    const std::vector<int> decided = rule.classify(frame.outputs);
    std::vector<bool> wrong(points.size());
    for (int point = 0; point < points.size(); ++point) {
        wrong[point] = frame.problem->labels[decided[point]] != points[point].label;
    }
    // A model may itself count a point on its boundary as a mistake, as the perceptron does.
    for (const auto& [point, mark] : overlay.marks) {
        if (mark == Mark::Mistake && rule.classCount == 2 && rule == frame.rule &&
            frame.outputs[point] == rule.level) {
            wrong[point] = true;
        }
    }
    std::erase_if(overlay.marks,
                  [](const Overlay::MarkedPoint& marked) { return marked.mark == Mark::Mistake; });
    std::erase_if(overlay.legend, [](const Overlay::LegendEntry& entry) {
        const Mark* mark = std::get_if<Mark>(&entry.sample);
        return mark && *mark == Mark::Mistake;
    });
    for (int point = 0; point < points.size(); ++point) {
        if (wrong[point]) {
            overlay.marks.push_back({point, Mark::Mistake});
        }
    }
    if (std::ranges::count(wrong, true) > 0) {
        overlay.legend.push_back(
            {Mark::Mistake,
             words(SliceNotes::tr("wrong, with all %L1 inputs").arg(overlay.plane.slice.inputCount()))});
    }
}

void crossOutsiders(Overlay& overlay, const Frame& frame) {
    for (int point = 0; point < frame.scene.data.points.size(); ++point) {
        if (!frame.isInside(point)) {
            overlay.marks.push_back({point, Mark::Mistake});
        }
    }
    overlay.legend.push_back(
        {Mark::Mistake,
         words(SliceNotes::tr("outside, with all %L1 inputs").arg(overlay.plane.slice.inputCount()))});
}

void explainSlice(Overlay& overlay, const Showing& showing) {
    const Plane& plane = overlay.plane;
    const bool patched = needsPatches(plane, *showing.frame);
    if (patched && overlay.shaded.field) {
        overlay.legend.push_back(
            {Mark::Patch, words(SliceNotes::tr("disc: the model's own answer for that point"))});
    }
    if (!plane.showsTrueDistances()) {
        overlay.legend.push_back({Mark::Faded, words(SliceNotes::tr("fainter: farther from the slice"))});
    }
    if (patched && overlay.shaded.field && overlay.shadeColours.empty() &&
        missesEveryBoundary(overlay, *showing.frame)) {
        std::erase_if(overlay.legend, [&](const Overlay::LegendEntry& entry) {
            const Stroke* stroke = std::get_if<Stroke>(&entry.sample);
            return stroke && stroke->colour == overlay.boundaryStroke.colour &&
                   stroke->width == overlay.boundaryStroke.width;
        });
        overlay.legend.push_back(
            {Stroke{},
             words(plane.kind == Kind::Inputs
                       ? SliceNotes::tr("No boundary crosses this slice here; try Principal components.")
                       : SliceNotes::tr("No boundary crosses this slice here."))});
    }
    const QString exact = showing.frame->fits()
                              ? SliceNotes::tr("Each point lies on the colour that the model gives it.")
                              : SliceNotes::tr("Sides and distances from the boundary are true.");
    overlay.legend.push_back(
        {Stroke{},
         words(patched || !plane.showsTrueDistances() ? SliceNotes::whereItLies(plane, showing) : exact)});
}

} // namespace halfplane
