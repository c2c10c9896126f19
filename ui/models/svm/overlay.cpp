#include "ui/models/svm/overlay.h"

#include "ui/explain/number_text.h"
#include "ui/figures/plot/hulls.h"
#include "ui/figures/plot/overlay_footing.h"
#include "ui/figures/plot/overlay_painter.h"
#include "ui/models/overlay_words.h"
#include "ui/models/plot_figure.h"
#include "ui/models/svm/notation.h"

#include <numeric>

namespace halfplane {
namespace {

using Ends = Overlay::Path::Ends;

// More than these would hide the points that they tell of.
constexpr int mostMarks = 2000;
constexpr int mostSlackLines = 300;
constexpr int mostSlackLabels = 4;

class SvmOverlay {
    Q_DECLARE_TR_FUNCTIONS(SvmOverlay)

public:
    SvmOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme)
        : overlay_(overlay), view_(showing.view), viewport_(viewport), theme_(theme),
          focus_(*showing.frame, view_), machine_(focus_.machine()), problem_(machine_.problem()) {}

    void add() {
        if (machine_.status() == Status::NotSeparable) {
            addObstacle();
            return;
        }
        if (focus_.frame.scene.data.plotsTarget()) {
            addTube();
        } else if (problem_.is(Formulation::OneClass)) {
            overlay_.shaded.fullShade =
                std::max(machine_.outputRange().second, 0.1 * std::abs(machine_.bias()) + problem_.tolerance);
        }
        const bool hasBoundary = machine_.hasMargin() && machine_.summary().alphaSum > 0 && !isFlat(machine_);
        if (hasBoundary) {
            addMargins();
        }
        addSupportVectors();
        if (hasBoundary && !problem_.hardMargin() && view_.setting(SvmFocus::slackKey, 1) != 0) {
            addSlack();
        }
        if (focus_.step && !focus_.ended() && focus_.step->machine == focus_.index) {
            addChosen(u"i = #1", focus_.step->move.i.index);
            addChosen(u"j = #1", focus_.step->move.j.index);
        }
        if (const std::optional<Vec2> w = shownW(); w && hasBoundary) {
            addWidthAndNormal(*w);
        }
    }

private:
    Formula named(const QString& plainly, const Formula& symbols) const {
        return speaksPlainly(view_) ? words(plainly) : symbols;
    }

    QColor colourOf(double y) const {
        return theme_
            .classes[focus_.frame.problem->labels[y > 0 ? problem_.positiveClass : problem_.negativeClass]];
    }

    int userPoint(int i) const { return focus_.userPoint(machine_, i); }

    Vec2 placeOf(int i) const {
        if (focus_.frame.scene.data.plotsTarget()) {
            return {problem_.x(i).front(), problem_.targets[i % problem_.pointCount()]};
        }
        return overlay_.plane.slice.placeOf(problem_.x(i));
    }

    void addTube() {
        const Stroke edge{theme_.positive(), 1.5, Qt::DashLine};
        const std::shared_ptr<const Field> f = focus_.frame.field->on(overlay_.plane.slice);
        overlay_.curves.push_back({.field = f,
                                   .stroke = edge,
                                   .halfWidth = problem_.epsilon,
                                   .fill = withAlpha(edge.colour, 0.12)});
        overlay_.legend.push_back({edge, named(tr("tube"), tex(u"f \\pm \\epsilon"))});
        if (view_.setting(SvmFocus::slackKey, 1) == 0) {
            overlay_.residuals.reset();
        } else if (overlay_.residuals) {
            overlay_.residuals->beyond = problem_.epsilon;
            overlay_.residuals->name = named(tr("beyond the tube"), words(tr("slack %1"), {tex(u"\\xi")}));
        }
        addTubeHandle(*f);
    }

    /// On an edge, at the first of a few places that is in view.
    void addTubeHandle(const Field& f) {
        const QRectF& area = viewport_.area();
        for (const double side : {1.0, -1.0}) {
            for (const double share : {0.93, 0.7, 0.5, 0.3, 0.07}) {
                const double x = viewport_.toModel({area.left() + share * area.width(), 0}).x;
                const Vec2 place{x, f.evaluate(std::array{Vec2{x, 0}}).front() + side * problem_.epsilon};
                if (area.contains(viewport_.toDevice(place))) {
                    overlay_.handles.push_back(place);
                    const double epsilon = problem_.epsilon * focus_.frame.problem->target.deviation;
                    overlay_.labels.push_back(
                        {place, tex(u"\\epsilon = #1", {number(epsilon)}), theme_.positive()});
                    return;
                }
            }
        }
    }

    /// A linear machine's w, if the plane holds it, so that lengths along it are true.
    std::optional<Vec2> shownW() const {
        if (!focus_.linear() || !overlay_.plane.showsTrueDistances()) {
            return std::nullopt;
        }
        // While a run goes on, the plane may still be that of an earlier w.
        const Vec2 w = overlay_.plane.slice.placeOf(*machine_.w());
        return length(w) > (1 - 1e-9) * *machine_.norm() ? std::optional(w) : std::nullopt;
    }

    /// Hulls tell of a line only, and those of projected points may meet when the true ones do not. Otherwise
    /// the points of the proof are marked.
    void addObstacle() {
        if (!focus_.manyMachines()) {
            overlay_.shaded = {}; // f = 0 would paint the plane in one class's colour
        }
        if (!problem_.hardMargin()) {
            return;
        }
        if (focus_.linear() && problem_.inPlane()) {
            const Hull negative = problem_.hull(-1);
            const Hull positive = problem_.hull(1);
            addHull(overlay_, negative, colourOf(-1));
            addHull(overlay_, positive, colourOf(1));
            addHullOverlap(overlay_, hullOverlap(negative, positive), viewport_, theme_);
            return;
        }
        for (const HullShare& share : problem_.obstacle) {
            overlay_.marks.push_back({userPoint(share.point), Mark::Mistake});
        }
        overlay_.legend.push_back({Mark::Mistake, words(tr("cannot all be right"))});
    }

    void addMargins() {
        Overlay::LegendEntry boundary{overlay_.boundaryStroke, boundaryName(view_, tex(u"f = 0"))};
        if (focus_.manyMachines()) {
            // The regions' borders come from the vote, so this machine's own boundary is a further curve.
            const Stroke own{theme_.softInk, 1.2};
            overlay_.contours.push_back({{focus_.index, 0}, own});
            boundary = {own, words(focus_.pairTitle(machine_))};
        }
        overlay_.legend.push_back(boundary);
        const bool bySide = focus_.manyMachines() && !speaksPlainly(view_);
        for (const int y : {1, -1}) {
            const Stroke stroke{colourOf(y), 1.5, Qt::DashLine};
            overlay_.contours.push_back({{focus_.index, static_cast<double>(y)}, stroke});
            if (bySide) {
                overlay_.legend.push_back({stroke, tex(y > 0 ? u"f = +1" : u"f = -1")});
            }
        }
        if (!bySide) {
            overlay_.legend.push_back(
                {Stroke{theme_.ink, 1.5, Qt::DashLine}, named(tr("edge of the margin"), tex(u"f = \\pm 1"))});
        }
    }

    void addSupportVectors() {
        const Formula multiplier =
            tex(problem_.is(Formulation::Regression) ? u"|\\hat{\\alpha} - \\alpha|" : u"\\alpha");
        addMarks(KktCase::Free, machine_.summary().freeCount, Mark::Ring,
                 tex(problem_.hardMargin() ? u"\\alpha > 0" : u"0 < #2 < #1",
                     {boundSymbol(problem_), multiplier}));
        addMarks(KktCase::Bounded, machine_.summary().boundedCount, Mark::Box,
                 tex(u"#2 = #1", {boundSymbol(problem_), multiplier}));
        if (problem_.is(Formulation::OneClass) && overlay_.plane.holdsEveryPoint()) {
            addOutliers();
        }
    }

    /// A slice has crosses of its own.
    void addOutliers() {
        std::vector<int> outliers(focus_.frame.scene.data.points.size());
        std::iota(outliers.begin(), outliers.end(), 0);
        std::erase_if(outliers, [this](int point) { return focus_.frame.isInside(point); });
        if (outliers.empty() || outliers.size() > mostMarks) {
            return;
        }
        for (const int point : outliers) {
            overlay_.marks.push_back({point, Mark::Mistake});
        }
        overlay_.legend.push_back({Mark::Mistake, words(tr("outlier"))});
    }

    void addMarks(KktCase kind, int count, Mark mark, const Formula& meaning) {
        if (count == 0 || count > mostMarks) {
            return;
        }
        const Mark shown = speaksPlainly(view_) ? Mark::Ring : mark; // in words there is only one kind
        for (int i = 0; i < problem_.size(); ++i) {
            if (machine_.kktCase(i) == kind) {
                overlay_.marks.push_back({userPoint(i), shown});
            }
        }
        addNewEntries(overlay_.legend, {{shown, named(tr("support vector"), meaning)}});
    }

    /// Slack is a length only for a line: ξ/‖w‖, from a point to its own margin. Otherwise it is just
    /// written.
    void addSlack() {
        std::vector<int> intruders;
        for (int i = 0; i < problem_.size(); ++i) {
            if (machine_.slack(i) > problem_.tolerance) {
                intruders.push_back(i);
            }
        }
        const bool labelsAll =
            focus_.ended() && overlay_.plane.holdsEveryPoint() && intruders.size() <= mostSlackLabels;
        for (const int i : intruders) {
            if (!speaksPlainly(view_) && (labelsAll || view_.selected == Subject::point(userPoint(i)))) {
                overlay_.labels.push_back(
                    {placeOf(i),
                     tex(u"#2 = #1", {number(machine_.slack(i), 2),
                                      tex(problem_.is(Formulation::Nu) ? u"\\xi/\\rho" : u"\\xi")}),
                     theme_.ink});
            }
        }
        const std::optional<Vec2> w = shownW();
        if (!w || intruders.empty() || intruders.size() > mostSlackLines) {
            return;
        }
        const Vec2 unitStep = (1 / length(*w)) * ((1 / length(*w)) * *w); // raises f by 1
        for (const int i : intruders) {
            const Vec2 onMargin = placeOf(i) + problem_.y[i] * machine_.slack(i) * unitStep;
            overlay_.paths.push_back(
                {{placeOf(i), onMargin}, {withAlpha(colourOf(problem_.y[i]), 0.7), 1.1}});
        }
        overlay_.legend.push_back(
            {Stroke{theme_.softInk, 1.1},
             named(tr("slack"),
                   words(tr("slack %1"), {tex(problem_.is(Formulation::Nu) ? u"\\xi/\\|\\mathbf{v}\\|"
                                                                           : u"\\xi/\\|\\mathbf{w}\\|")}))});
    }

    void addChosen(QStringView name, int i) {
        overlay_.marks.push_back({userPoint(i), Mark::Chosen});
        overlay_.labels.push_back({placeOf(i), pointName(view_, name, userPoint(i)), theme_.accent});
    }

    /// The two arrows stand towards the ends of the visible boundary, where points are usually fewest.
    void addWidthAndNormal(Vec2 w) {
        const std::optional<QLineF> line = visiblePart({w, machine_.bias()}, viewport_);
        if (!line) {
            return;
        }
        const double plotSize =
            std::min(viewport_.area().width(), viewport_.area().height()) / viewport_.pixelsPerUnit();
        const Vec2 normal = (1 / length(w)) * w;
        const double width = *machine_.marginWidth();

        const Vec2 half = width / 2 * normal;
        const Footing span = footingOn(*line, 0.25, std::array{half, -1 * half}, viewport_);
        // A width is never shortened, so one that fits nowhere stays where it is wanted.
        const Vec2 middle = span.share < 1 ? viewport_.toModel(line->pointAt(0.25)) : span.foot;
        overlay_.paths.push_back({{middle - half, middle + half}, {theme_.ink, 1.3}, Ends::BothArrows});
        overlay_.labels.push_back(
            {middle - std::min(width / 2, 0.25 * plotSize) * normal,
             named(tr("margin %1").arg(numberText(width)), tex(u"2/\\|\\mathbf{w}\\| = #1", {number(width)})),
             theme_.ink});

        const Vec2 arrow = 0.11 * plotSize * normal;
        const auto [tail, share] = footingOn(*line, 0.75, std::array{arrow}, viewport_);
        const Vec2 tip = tail + share * arrow;
        overlay_.paths.push_back({{tail, tip}, {theme_.ink, 2}, Ends::Arrow});
        overlay_.labels.push_back({tip, tex(u"\\mathbf{w}"), theme_.ink});
    }

    Overlay& overlay_;
    const View& view_;
    const Viewport& viewport_;
    const Theme& theme_;
    SvmFocus focus_;
    const Machine& machine_;
    const MachineProblem& problem_;
};

} // namespace

void addSvmOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme) {
    SvmOverlay(overlay, showing, viewport, theme).add();
}

} // namespace halfplane
