#include "ui/models/rbf/overlay.h"

#include "ui/models/overlay_words.h"
#include "ui/models/rbf/focus.h"
#include "ui/models/shown_plane.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

/// Of more points than this, only those of the centre in focus are tied to it, and only so many.
constexpr int mostTies = 300;

class RbfOverlay {
    Q_DECLARE_TR_FUNCTIONS(RbfOverlay)

public:
    RbfOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme)
        : overlay_(overlay), showing_(showing), viewport_(viewport), theme_(theme), focus_(showing),
          network_(focus_.network), slice_(overlay.plane.slice),
          curves_(focus_.frame.scene.data.plotsTarget()),
          usual_{withAlpha(theme.ink, network_.unitCount() > 12 ? 0.3 : 0.5), 1} {}

    void add() {
        if (!focus_.frame.fits()) {
            const bool lone = network_.outputCount() == 1;
            overlay_.shaded.fullShade = lone ? 0.5 : 1;
            overlay_.legend.push_back(
                {overlay_.boundaryStroke,
                 lone ? boundaryName(showing_.view, tex(u"\\varphi = 0.5")) : words(tr("boundary"))});
        }
        const bool wanted = showing_.view.setting(rbfUnitsKey, 1) != 0;
        if (focus_.round) {
            addRound(*focus_.round);
        }
        for (int i = 0; i < network_.unitCount(); ++i) {
            if (wanted || isLit(i) || isInFocus(i)) {
                addUnit(i);
            }
            if (wanted) {
                overlay_.handles.push_back(placeOf(network_.centres.row(i)));
            }
        }
        if (wanted && !focus_.round && overlay_.plane.holdsEveryPoint()) {
            overlay_.legend.push_back({usual_, unitName()});
        }
        if (focus_.update && focus_.stepping()) {
            const int point = focus_.userPoint(focus_.update->row);
            overlay_.marks.push_back({point, Mark::Chosen});
            overlay_.labels.push_back(
                {pointAt(focus_.update->row), pointName(showing_.view, u"k = #1", point), theme_.accent});
        }
    }

private:
    Formula unitName() const {
        if (speaksPlainly(showing_.view)) {
            return words(tr("unit (centre +)"));
        }
        return curves_ ? words(tr("one unit, %1"), {tex(u"w \\rho + b")})
                       : words(tr("a unit's width %1"), {tex(u"\\sigma")});
    }

    bool isLit(int i) const {
        return focus_.unitOf(showing_.hovered) == i || focus_.unitOf(showing_.view.selected) == i;
    }
    bool isInFocus(int i) const { return focus_.stepping() && i == focus_.unit; }

    /// Under curves a centre has no height, and lies along the foot of the plot.
    Vec2 placeOf(std::span<const double> centre) const {
        const QPointF foot = viewport_.area().bottomLeft() - QPointF(0, 14 * theme_.scale);
        return curves_ ? Vec2{centre[0], viewport_.toModel(foot).y} : slice_.placeOf(centre);
    }

    Vec2 pointAt(int row) const {
        const Samples& training = focus_.frame.problem->training;
        return curves_ ? Vec2{training.inputs(row, 0), training.values[row]}
                       : slice_.placeOf(training.inputs.row(row));
    }

    void addCross(Vec2 place, const QColor& colour) {
        const QPointF middle = viewport_.toDevice(place);
        for (const QPointF arm : {QPointF(4, 0), QPointF(0, 4)}) {
            overlay_.paths.push_back({{viewport_.toModel(middle - theme_.scale * arm),
                                       viewport_.toModel(middle + theme_.scale * arm)},
                                      {colour, 1.6}});
        }
    }

    void addUnit(int i) {
        const Subject subject = Subject::unit(RbfFocus::unitLayer, i);
        const Vec2 place = placeOf(network_.centres.row(i));
        const bool singled = isLit(i) || isInFocus(i);
        const Stroke stroke = singled ? Stroke{isInFocus(i) ? theme_.accent : theme_.ink, 2} : usual_;
        addCross(place, singled ? stroke.colour : theme_.ink);
        if (singled) {
            overlay_.labels.push_back({place, RbfFocus::ofUnit(u"\\mathbf{c}", i), stroke.colour});
        }
        // Widths play no part in k-means, and among many inputs all their circles would bury the points.
        if (focus_.round || (!singled && !overlay_.plane.holdsEveryPoint())) {
            return;
        }
        if (!curves_) {
            overlay_.circles.push_back(
                {.centre = place, .radius = network_.width(i), .stroke = stroke, .subject = subject});
            return;
        }
        overlay_.curves.push_back({.field = focus_.model.unitOn(slice_, i),
                                   .scale = network_.weights(0, i),
                                   .offset = network_.biases[0],
                                   .stroke = stroke,
                                   .subject = subject});
        if (singled) {
            const Vec2 reach{network_.width(i), 0};
            overlay_.paths.push_back(
                {{place - reach, place + reach}, {stroke.colour, 1.2}, Overlay::Path::Ends::BothArrows});
        }
    }

    void addRound(const rbf::ClusterStep& round) {
        overlay_.residuals.reset();
        const Stroke tie{withAlpha(theme_.ink, 0.3), 1};
        const bool all = std::ssize(round.nearest) <= mostTies;
        int drawn = 0;
        for (int row = 0; row < std::ssize(round.nearest) && drawn < mostTies; ++row) {
            if (const int i = round.nearest[row]; all || i == focus_.unit) {
                overlay_.paths.push_back({{pointAt(row), placeOf(network_.centres.row(i))},
                                          i == focus_.unit ? Stroke{withAlpha(theme_.accent, 0.6), 1} : tie});
                ++drawn;
            }
        }
        overlay_.legend.push_back({tie, words(tr("to its centre"))});
        for (int i = 0; focus_.phase != RbfFocus::DistancePhase && i < network_.unitCount(); ++i) {
            const Vec2 from = placeOf(round.before.row(i));
            if (const Vec2 to = placeOf(round.after.row(i)); from != to) {
                overlay_.paths.push_back({{from, to}, {theme_.accent, 2}, Overlay::Path::Ends::Arrow});
            }
        }
    }

    Overlay& overlay_;
    const Showing& showing_;
    const Viewport& viewport_;
    const Theme& theme_;
    RbfFocus focus_;
    const RbfNetwork& network_;
    const Slice& slice_;
    bool curves_; ///< A fit of one input.
    Stroke usual_;
};

} // namespace

void addRbfOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme) {
    RbfOverlay(overlay, showing, viewport, theme).add();
}

void placeCentre(Scene& scene, const Showing& showing, int unit, Vec2 place) {
    Matrix centres = RbfFrame(*showing.frame).model.network.centres;
    // The plane has been worked out for the handle's picture already.
    const std::vector<double> moved = planeOf(showing).slice.through(centres.row(unit)).at(place);
    std::ranges::transform(moved, centres.row(unit).begin(),
                           [](double x) { return std::clamp(x, -maxCoordinate, maxCoordinate); });
    scene.model.set("centre-places", std::vector(centres.values().begin(), centres.values().end()));
}

} // namespace halfplane
