#include "ui/practice/exercise_plot.h"

#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/plot.h"
#include "ui/models/frame_display.h"
#include "ui/models/shown_plane.h"
#include "ui/practice/draft.h"

#include <algorithm>

namespace halfplane {
namespace {

Overlay givenOverlay(const Exercise& exercise, int settled, const Frame& frame, const Plane& plane,
                     const Stroke& boundary) {
    Overlay overlay{.plane = plane};
    if (frame.field) {
        overlay.boundaries.push_back({frame.field->on(plane.slice), frame.rule, boundary});
    }
    const auto singleOut = [&overlay](const std::vector<int>& points) {
        for (const int point : points) {
            overlay.marks.push_back({point, Mark::Chosen});
        }
    };
    if (std::ssize(exercise.points) < frame.scene.data.points.size()) {
        singleOut(exercise.points);
    }
    for (const ExerciseQuestion& question : std::span(exercise.questions).first(settled)) {
        singleOut(question.reveals);
    }
    return overlay;
}

void addNames(Overlay& overlay, const std::vector<int>& points, const Frame& frame, const QColor& ink) {
    for (const int point : points) {
        const Vec2 place = overlay.plane.slice.placeOf(frame.inputsOf(point));
        if (std::ranges::count(overlay.labels, place, &Overlay::Label::anchor) == 0) {
            overlay.labels.push_back({place, ofPoint(u"\\mathbf{x}_{#1}", point), ink});
        }
    }
}

/// The marker of the point that a kernel machine is to classify would tell the sign of its output.
void hideLastClass(Scene& scene, Overlay& overlay, const Viewport& viewport, const Theme& theme) {
    const Vec2 place = scene.data.places().back();
    scene.data.points.removeLast();
    overlay.circles.push_back({place, 5 * theme.scale / viewport.pixelsPerUnit(), {theme.ink}, theme.paper});
}

} // namespace

std::shared_ptr<const Figure> exercisePlot(const Exercise& exercise, int settled, const Showing& showing,
                                           const Page& page) {
    const Frame& frame = *showing.frame;
    const Plane plane = planeOf(showing);
    const Viewport viewport = plotViewport(page, plane, showing.view);
    const Stroke given{page.theme.softInk, 1.6, Qt::DashLine};
    const bool solved = settled == std::ssize(exercise.questions) && frame.step > exercise.start.step;
    Overlay overlay = solved ? overlayOn(plane, showing, viewport, page.theme)
                             : givenOverlay(exercise, settled, frame, plane, given);
    overlay.handles.clear();
    // A perceptron draws its earlier lines itself.
    if (solved && frame.step == exercise.end.step && frame.scene.model.kind != "perceptron") {
        overlay.boundaries.push_back({frame.before->restrictedTo(plane.slice), frame.rule, given});
        overlay.legend.push_back(
            {given, words(QCoreApplication::translate("ExercisePlot", "before the step"))});
    }
    if (exercise.kind != ExerciseKind::Backpropagation) { // whose x₁ is an input
        addNames(overlay, exercise.points, frame, page.theme.ink);
    }
    Scene scene = frame.scene;
    if (exercise.kind == ExerciseKind::Kernel && !solved) {
        hideLastClass(scene, overlay, viewport, page.theme);
    }
    // Among many inputs, a model's layer crosses out the points that it gets wrong.
    const bool showsLayer = solved || plane.holdsEveryPoint();
    return std::make_shared<Plot>(Plot::Contents{
        .scene = std::move(scene),
        .viewport = viewport,
        .theme = page.theme,
        .model = showsLayer ? ModelLayerMaker().make(showing.frame, std::move(overlay), viewport, page)
                            : nullptr});
}

} // namespace halfplane
