#include "ui/models/perceptron/overlay.h"

#include "ui/figures/plot/hulls.h"
#include "ui/figures/plot/overlay_footing.h"
#include "ui/figures/plot/overlay_painter.h"

namespace halfplane {
namespace {

using Ends = Overlay::Path::Ends;

/// More crosses than this would hide the points that they mark.
constexpr int mostMistakesMarked = 2000;

Vec2 normalOf(const Augmented& weights) {
    return {weights[0], weights[1]};
}

/// A quarter turn anticlockwise.
Vec2 turned(Vec2 v) {
    return {-v.y, v.x};
}

/// Extra features that have no weight yet leave the boundary straight.
bool isStraight(const Augmented& weights) {
    return std::all_of(weights.begin() + 2, weights.end() - 1, [](double w) { return w == 0; });
}

/// The weights of the same function in the slice's own two coordinates. Extra features keep theirs.
Augmented onSlice(const Augmented& weights, const Slice& slice) {
    if (slice.isWholePlane()) {
        return weights;
    }
    const Vec2 w = slice.placeOf(weights);
    return {w.x, w.y, perceptron::weightedSum(weights, slice.origin)};
}

class PerceptronOverlay {
    Q_DECLARE_TR_FUNCTIONS(PerceptronOverlay)

public:
    PerceptronOverlay(Overlay& overlay, const PerceptronFocus& focus, const Viewport& viewport,
                      const Theme& theme, double glide)
        : overlay_(overlay), plane_(overlay.plane), focus_(focus), viewport_(viewport), theme_(theme),
          pocket_(focus.machine().pocket.has_value()),
          pocketAlone_(pocket_ &&
                       (followsWeights() || (focus.ended() && focus.frame.status != Status::Converged))),
          resultAlone_(pocketAlone_ || ((focus.compared || focus.plain) && focus.ended())),
          step_(focus.step && focus.step->machine == focus.index && !resultAlone_ ? focus.step : nullptr),
          updated_(step_ && focus.phase == PerceptronPhase::Update), weights_(focus.model.weights()) {
        const bool gliding =
            glide < 1 && focus.step && focus.phase == PerceptronPhase::Update && !followsWeights();
        if (gliding && !pocket_) {
            const std::shared_ptr<const LinearPredictor> moving = focus.model.partWay(glide);
            weights_ = moving->weights();
            overlay.shaded.field = moving->restrictedTo(plane_.slice);
        }
        overlay.shaded.fullShade = focus.set.typicalValue(weights_);
        if (pocket_ && !pocketAlone_) {
            weights_ = focus.model.partWay(gliding ? glide : 1)->weights();
        }
    }

    void add() {
        if (focus_.inPlane()) {
            addHulls();
        }
        if (pocket_) {
            addPocket();
        }
        if (!followsWeights() && !resultAlone_) {
            addTrail();
        }
        addMachineBoundaries();
        addMistakes();
        if (step_) {
            addChosenPoint();
        }
        if (const Augmented weights = onSlice(weights_[focus_.index], plane_.slice);
            plane_.showsTrueDistances() && isStraight(weights) && hasBoundary(weights)) {
            addLineParts(weights);
        }
    }

private:
    /// Then the points' places are true to the w on show, and would mislead about any other.
    bool followsWeights() const { return plane_.kind == PlaneChoice::Kind::Normal; }

    Formula named(const QString& plainly, const Formula& symbols) const {
        return focus_.plain ? words(plainly) : symbols;
    }

    Stroke currentStroke() const { return {theme_.ink, 1.6, Qt::DashLine}; }

    QColor colourOfClass(int learnerClass) const {
        return theme_.classes[focus_.frame.problem->labels[learnerClass]];
    }

    double plotSize() const {
        return std::min(viewport_.area().width(), viewport_.area().height()) / viewport_.pixelsPerUnit();
    }

    /// The point of a line that is nearest to the middle of the plot.
    Vec2 middleOf(const Augmented& weights) const {
        const Vec2 w = normalOf(weights);
        const Vec2 centre = viewport_.centre();
        return centre - (dot(w, centre) + weights.back()) / length(w) * ((1 / length(w)) * w);
    }

    /// Says whether the boundary meets the plane.
    bool addBoundary(const Augmented& wholeWeights, const Stroke& stroke) {
        const Augmented weights = onSlice(wholeWeights, plane_.slice);
        if (!hasBoundary(weights)) {
            return false;
        }
        if (isStraight(weights)) {
            overlay_.lines.push_back({normalOf(weights), weights.back(), stroke});
        } else {
            overlay_.boundaries.push_back(
                {LinearPredictor({weights}, focus_.set.features()).restrictedTo({}), {}, stroke});
        }
        return true;
    }

    void addHulls() {
        const bool meet = focus_.straight() && focus_.verdict(focus_.index) == Verdict::NotSeparable;
        if (focus_.hulls == PerceptronFocus::Hulls::Always ||
            (focus_.hulls == PerceptronFocus::Hulls::WhenTheyMeet && meet)) {
            const SideHulls& hulls = focus_.set.hulls(focus_.index);
            addHull(overlay_, hulls.negative, focus_.manyMachines() ? theme_.softInk : colourOfClass(0));
            addHull(overlay_, hulls.positive, colourOfClass(focus_.set.positiveClass(focus_.index)));
            addHullOverlap(overlay_, hulls.overlap, viewport_, theme_);
        }
    }

    /// The regions and their boundary are the pocket's, so the weights that go on learning need a line.
    void addPocket() {
        overlay_.legend.push_back({overlay_.boundaryStroke, words(tr("pocket"))});
        const Stroke current = currentStroke();
        if (!pocketAlone_ && !focus_.manyMachines() && addBoundary(weights_[focus_.index], current)) {
            overlay_.legend.push_back({current, words(tr("current weights"))});
        }
    }

    void addTrail() {
        // Each curved boundary costs a field of its own, and several machines crowd the plot as it is.
        const std::vector<Augmented>& trail = focus_.machine().trail;
        const bool brief = !focus_.straight() || focus_.manyMachines();
        const std::size_t count = brief ? std::min<std::size_t>(trail.size(), 2) : trail.size();
        const QColor colour = focus_.manyMachines() ? colourOfClass(focus_.index) : theme_.ink;
        const auto strokeAt = [&](double age) {
            return Stroke{withAlpha(colour, 0.42 * std::pow(0.62, age)), 1.4};
        };
        bool drawn = false;
        for (std::size_t age = 0; age < count; ++age) {
            drawn = addBoundary(trail[age], strokeAt(static_cast<double>(age))) || drawn;
        }
        if (drawn) {
            overlay_.legend.push_back({strokeAt(0), words(tr("earlier steps"))});
        }
    }

    /// With more than two classes the regions follow the largest value, and each machine has a line of its
    /// own.
    void addMachineBoundaries() {
        for (int machine = 0; focus_.manyMachines() && machine < focus_.set.machineCount(); ++machine) {
            const bool onShow = machine == focus_.index;
            if (onShow || (focus_.straight() && plane_.holdsEveryPoint())) {
                const Stroke stroke{withAlpha(colourOfClass(machine), onShow ? 1 : 0.6), onShow ? 2.4 : 1.1,
                                    Qt::DashLine};
                if (addBoundary(weights_[machine], stroke) && onShow) {
                    overlay_.legend.push_back(
                        {stroke, words(tr("%1 against the rest").arg(focus_.positiveTitle(machine)))});
                }
            }
        }
    }

    void addMistakes() {
        const Mistakes mistakes = pocketAlone_ ? focus_.set.mistakes(focus_.index, focus_.machine().answer())
                                               : focus_.machine().mistakes;
        if (mistakes.count() == 0 || mistakes.count() > mostMistakesMarked) {
            return;
        }
        for (const int point : mistakes.points) {
            overlay_.marks.push_back({focus_.userPoint(point), Mark::Mistake});
        }
        overlay_.legend.push_back(
            {Mark::Mistake, words(pocket_ && !pocketAlone_ ? tr("current mistake") : tr("mistake"))});
    }

    void addChosenPoint() {
        const int point = focus_.userPoint(step_->point);
        const Vec2 position = plane_.slice.placeOf(focus_.set.inputsOf(step_->point));
        overlay_.marks.push_back({point, Mark::Chosen});
        overlay_.labels.push_back(
            {position, named(tr("point %1").arg(point + 1), tex(u"\\mathbf{x}_{#1}", {integer(point + 1)})),
             theme_.accent});

        // The distance is from the boundary before the update, after which a plane that follows w has turned.
        const bool trueToScale = plane_.holdsEveryPoint() || (followsWeights() && !updated_);
        if (trueToScale && !step_->reading.foot.empty() && focus_.phase >= PerceptronPhase::Measure) {
            const Vec2 foot = plane_.slice.placeOf(step_->reading.foot);
            const Stroke stroke{theme_.accent, 1.6, Qt::DotLine};
            overlay_.paths.push_back({{position, foot}, stroke});
            if (focus_.plain) {
                overlay_.legend.push_back({stroke, words(tr("how far wrong"))});
            } else if (*step_->reading.distance > 0.06 * plotSize()) {
                overlay_.labels.push_back({0.5 * (position + foot),
                                           tex(u"d = #1", {number(*step_->reading.distance)}),
                                           theme_.accent});
            }
        }
    }

    void addLineParts(const Augmented& weights) {
        const std::optional<QLineF> line = visiblePart({normalOf(weights), weights.back()}, viewport_);
        if (!line) {
            overlay_.legend.push_back(
                {pocket_ && !pocketAlone_ ? currentStroke() : overlay_.boundaryStroke,
                 words(focus_.inPlane() ? tr("line out of view") : tr("boundary out of view"))});
            return;
        }
        if (focus_.plain && !pocket_ && !focus_.manyMachines()) {
            overlay_.legend.insert(overlay_.legend.begin(), {overlay_.boundaryStroke, words(tr("boundary"))});
        }
        addNormal(weights, *line);
        if (!focus_.step && focus_.inPlane()) {
            addHandles(weights);
        }
    }

    void addArrow(Vec2 from, Vec2 to, const Stroke& stroke) {
        overlay_.paths.push_back({{from, to}, stroke, Ends::Arrow});
    }

    /// w stands on its line. After an update the old w and Δw lead to the same tip, all three to one scale.
    void addNormal(const Augmented& weights, const QLineF& line) {
        const bool showsSum = updated_ && focus_.straight() && plane_.holdsEveryPoint();
        const Vec2 w = normalOf(weights);
        const Vec2 oldW = showsSum ? plane_.slice.placeOf(step_->before) : w;
        const double longest =
            std::max(length(oldW), length(showsSum ? plane_.slice.placeOf(step_->after) : w));
        const double fullScale = 0.17 * plotSize() / longest;
        const std::array arrows{fullScale * w, fullScale * oldW};
        const auto [tail, share] = footingOn(line, 0.5, arrows, viewport_);
        const double scale = share * fullScale;
        const Vec2 tip = tail + scale * w;
        Vec2 labelPlace = tip;
        if (showsSum) {
            const Vec2 oldTip = tail + scale * oldW;
            const double side = dot(turned(w), oldTip - tail) > 0 ? -1 : 1; // Outside the triangle.
            addArrow(tail, oldTip, {withAlpha(theme_.ink, 0.4), 1.6});
            addArrow(oldTip, tip, {theme_.accent, 2});
            if (length(tip - oldTip) > 0.01 * plotSize()) {
                overlay_.labels.push_back({beside(oldTip, tip, -side),
                                           named(tr("change"), tex(u"\\Delta \\mathbf{w}")), theme_.accent});
            }
            labelPlace = beside(tail, tip, side);
        }
        addArrow(tail, tip, {theme_.ink, 2});
        overlay_.labels.push_back({labelPlace, named(tr("weights"), tex(u"\\mathbf{w}")), theme_.ink});
    }

    /// A label's breadth from the middle of an arrow: on its left for side 1, on its right for −1.
    Vec2 beside(Vec2 from, Vec2 to, double side) const {
        const double angle = std::atan2(to.y - from.y, to.x - from.x);
        const double breadth = 16 * theme_.scale / viewport_.pixelsPerUnit();
        return 0.5 * (from + to) + side * breadth * turned({std::cos(angle), std::sin(angle)});
    }

    void addHandles(const Augmented& weights) {
        const Vec2 w = normalOf(weights);
        const Vec2 reach = 0.3 * plotSize() / length(w) * turned(w);
        overlay_.handles = {middleOf(weights) - reach, middleOf(weights) + reach};
    }

    Overlay& overlay_;
    const Plane& plane_;
    const PerceptronFocus& focus_;
    const Viewport& viewport_;
    const Theme& theme_;
    bool pocket_;
    /// The run is over, or the plane is true only to the pocket's w: nothing of the current weights is drawn.
    bool pocketAlone_;
    bool resultAlone_;           ///< Nothing is drawn of how it came about.
    const PerceptronStep* step_; ///< Null unless the latest update is drawn, and the machine on show made it.
    bool updated_;
    std::vector<Augmented> weights_; ///< Of each machine, as far as the glide has taken it.
};

} // namespace

void addPerceptronOverlay(Overlay& overlay, const PerceptronFocus& focus, const Viewport& viewport,
                          const Theme& theme, double glide) {
    PerceptronOverlay(overlay, focus, viewport, theme, glide).add();
}

void setStartingLine(Scene& scene, const PerceptronFocus& focus, Vec2 first, Vec2 second) {
    const Vec2 w = length(normalOf(focus.machine().start)) / length(first - second) * turned(first - second);
    if (!std::isfinite(w.x) || !std::isfinite(w.y)) {
        return; // One handle lies on the other.
    }
    std::vector<double> all;
    for (int machine = 0; machine < focus.set.machineCount(); ++machine) {
        Augmented weights = focus.model.machines()[machine].start;
        if (machine == focus.index) {
            weights[0] = w.x;
            weights[1] = w.y;
            weights.back() = -dot(w, first);
        }
        all.insert(all.end(), weights.begin(), weights.end());
    }
    scene.model.set("weights", all);
}

} // namespace halfplane
