#include "ui/models/svm/theory/lift_scene.h"

#include "core/theory/sample.h"
#include "ui/explain/prose_text.h"
#include "ui/figures/ticks.h"

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

constexpr int mostDots = 2000;
constexpr int mostAddedSupportVectors = 200;
constexpr int mostStems = 100;
constexpr int netCells = 48;
constexpr int tracedNodes = 96;

/// The range with a margin, widened to round numbers.
Space::Axis roundAxis(const Formula& name, double low, double high) {
    const double span = std::max({high - low, 1e-9 * std::abs(high), 1e-100});
    const double step = roundStep(high > low ? span / 12 : std::max(1.0, span));
    const double padded = low >= 0 ? std::max(0.0, low - 0.02 * span) : low - 0.02 * span;
    return {name, step * std::floor(padded / step), step * std::ceil((high + 0.02 * span) / step)};
}

double shareAlong(const Space::Axis& axis, double value) {
    return (value - axis.low) / (axis.high - axis.low);
}

/// The nodes of a surface, where `place` takes two shares from 0 to 1.
template <class Place>
std::vector<Vec2> netOf(Place place) {
    std::vector<Vec2> nodes;
    for (int row = 0; row <= netCells; ++row) {
        for (int column = 0; column <= netCells; ++column) {
            nodes.push_back(place(1.0 * column / netCells, 1.0 * row / netCells));
        }
    }
    return nodes;
}

std::vector<Vec2> squareNet(const Space::Axis& x, const Space::Axis& y) {
    return netOf(
        [&](double u, double v) { return Vec2{std::lerp(x.low, x.high, u), std::lerp(y.low, y.high, v)}; });
}

/// Rays and circles, which the quadratic maps keep simple.
std::vector<Vec2> polarNet(double radius) {
    constexpr double turn = 2 * std::numbers::pi;
    return netOf(
        [radius](double u, double v) { return radius * u * Vec2{std::cos(turn * v), std::sin(turn * v)}; });
}

} // namespace

LiftScene::LiftScene(LiftChoice choice, const ChosenLift& chosen, const ShownMachine& shown,
                     const Plane& plane, const Theme& theme)
    : choice_(choice), theme_(theme) {
    addDots(chosen, shown, plane.slice);
    fitAxes(chosen, axisSymbols(plane, shown.frame.scene.data));
    if (choice != LiftChoice::Components) {
        addNet(chosen.lift, shown.sideColours(theme));
        addPlanes(chosen.lift, chosen.machine.hasMargin());
    }
}

/// A point may lie off the slice, and then its image is not that of its place there.
std::vector<Triple> LiftScene::imagesOfDots(const ChosenLift& chosen, const ShownMachine& shown) const {
    if (!suitsAnyInputs(choice_)) {
        return chosen.lift.raise(flatDots_);
    }
    std::vector<Triple> images(flatDots_.size());
    Matrix inputs;
    for (std::size_t dot = 0; dot < images.size(); ++dot) {
        const int point = lifted_.dots[dot].subject.index;
        if (chosen.components) {
            inputs.appendRow(shown.frame.inputsOf(point));
        } else {
            images[dot] = {flatDots_[dot].x, flatDots_[dot].y, shown.outputAt(point)};
        }
    }
    if (chosen.components) {
        const std::vector<double> z = chosen.components->evaluate(inputs);
        for (std::size_t dot = 0; dot < images.size(); ++dot) {
            images[dot] = {z[3 * dot], z[3 * dot + 1], z[3 * dot + 2]};
        }
    }
    return images;
}

void LiftScene::addDots(const ChosenLift& chosen, const ShownMachine& shown, const Slice& slice) {
    const QList<Row>& points = shown.frame.scene.data.points;
    const MachineProblem& problem = chosen.machine.problem();
    const std::vector<int>& labels = shown.frame.problem->labels;
    std::vector<int> members;
    std::vector<int> classes;
    for (int point = 0; point < points.size(); ++point) {
        if (points[point].label == labels[problem.negativeClass] ||
            points[point].label == labels[problem.positiveClass]) {
            members.push_back(point);
            classes.push_back(points[point].label);
        }
    }
    std::map<int, std::optional<Mark>> drawn;
    for (const int point : picked(members, sampleByClass(classes, mostDots))) {
        drawn[point];
    }
    const std::vector<int> supportVectors = chosen.machine.supportVectors();
    for (const int s : supportVectors) {
        const int point = shown.userPoint(chosen.machine, s);
        if (drawn.contains(point) || supportVectors.size() <= mostAddedSupportVectors) {
            drawn[point] = chosen.machine.kktCase(s) == KktCase::Free ? Mark::Ring : Mark::Box;
        }
    }
    for (const auto& [point, mark] : drawn) {
        flatDots_.push_back(slice.placeOf(shown.frame.inputsOf(point)));
        lifted_.dots.push_back(
            {{}, points[point].label, points[point].heldOut, Subject::point(point), {}, mark});
    }
    const std::vector<Triple> images = imagesOfDots(chosen, shown);
    for (std::size_t dot = 0; dot < images.size(); ++dot) {
        lifted_.dots[dot].position = images[dot];
    }
    const QString sample =
        drawn.size() < members.size()
            ? tr("The picture has %L1 of the %L2 points.").arg(drawn.size()).arg(members.size())
            : QString();
    caption_ = sentences({shown.pairNote(), chosen.caption, sample});
}

void LiftScene::fitAxes(const ChosenLift& chosen, const std::array<Formula, 2>& flatNames) {
    const auto [left, right] = std::ranges::minmax(flatDots_, {}, &Vec2::x);
    const auto [bottom, top] = std::ranges::minmax(flatDots_, {}, &Vec2::y);
    flatAxes_ = {roundAxis(flatNames[0], left.x, right.x), roundAxis(flatNames[1], bottom.y, top.y)};

    std::array<std::pair<double, double>, 3> ranges;
    double widest = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [low, high] = std::ranges::minmax(
            lifted_.dots, {}, [axis](const Space::Dot& each) { return each.position[axis]; });
        ranges[axis] = {low.position[axis], high.position[axis]};
        widest = std::max(widest, ranges[axis].second - ranges[axis].first);
    }
    if (choice_ == LiftChoice::Height) {
        ranges[2] = {std::min(ranges[2].first, -1.2), std::max(ranges[2].second, 1.2)};
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
        auto [low, high] = ranges[axis];
        if (!keepsPlane()) { // about one scale on all axes, so that distances in feature space look right
            const double spare = widest - (high - low);
            low = low >= 0 && low < spare / 2 ? 0 : low - spare / 2;
            high = low + widest;
        }
        lifted_.axes[axis] = roundAxis(chosen.axisNames[axis], low, high);
    }
}

void LiftScene::addCurve(const Lift& lift, const std::vector<Vec2>& corners, const Stroke& stroke) {
    flatCurves_.push_back(corners);
    lifted_.curves.push_back({lift.raise(corners), stroke});
}

/// Each part of the sheet takes the colour of its side of the plane.
void LiftScene::addNet(const Lift& lift, const std::array<QColor, 2>& sides) {
    const double radius = length(std::ranges::max(flatDots_, {}, length));
    const bool hasPlane = std::ranges::any_of(lift.plane->w, [](double w) { return w != 0; });
    const auto& [x, y, unused] = flatAxes_;
    const bool aroundOrigin = x.low < 0 && x.high > 0 && y.low < 0 && y.high > 0;
    flatNet_ = choice_ != LiftChoice::Height && aroundOrigin ? polarNet(radius) : squareNet(x, y);
    Space::Surface surface{
        netCells, lift.raise(flatNet_), {}, hasPlane ? sides : std::array{theme_.softInk, theme_.softInk}};
    for (const Triple& image : surface.nodes) {
        surface.sides.push_back((*lift.plane)(image));
    }
    lifted_.surface = std::move(surface);
}

void LiftScene::addPlanes(const Lift& lift, bool withMargins) {
    const auto& [w, b] = *lift.plane;
    const Vec3 normal{w[0], w[1], w[2]};
    lifted_.planes = {{normal, b, {theme_.softInk, 1}, withAlpha(theme_.ink, 0.09)}};
    for (const double margin : {-1, 1}) {
        if (withMargins) {
            lifted_.planes.push_back({normal, b - margin, {withAlpha(theme_.softInk, 0.8), 1, Qt::DashLine}});
        }
    }
    const auto& [x, y, unused] = flatAxes_;
    const Grid grid{{x.low, y.low},
                    (1.0 / (tracedNodes - 1)) * Vec2{x.high - x.low, y.high - y.low},
                    tracedNodes,
                    tracedNodes};
    for (const std::vector<Vec2>& curve : lift.curvesAt(0, grid)) {
        addCurve(lift, curve, {theme_.ink, 2});
    }
}

/// Each point moves through the box on a straight line.
Vec3 LiftScene::placeOf(Vec2 flat, const Vec3& lifted, double rise, const Space& space) const {
    const Vec3 start{shareAlong(flatAxes_[0], flat.x), shareAlong(flatAxes_[1], flat.y),
                     choice_ == LiftChoice::Height ? shareAlong(lifted_.axes[2], 0) : 0};
    Vec3 place{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double share = std::lerp(start[axis], shareAlong(lifted_.axes[axis], lifted[axis]), rise);
        place[axis] = std::lerp(space.axes[axis].low, space.axes[axis].high, share);
    }
    return place;
}

/// A thread from where each point lay to where it is.
void LiftScene::addStems(Space& space, double rise) const {
    for (std::size_t dot = 0; dot < flatDots_.size(); ++dot) {
        const Space::Dot& lifted = lifted_.dots[dot];
        space.curves.push_back({{placeOf(flatDots_[dot], lifted.position, 0, space),
                                 placeOf(flatDots_[dot], lifted.position, rise, space)},
                                {withAlpha(theme_.classes.at(lifted.label), 0.3), 0.8}});
    }
}

Space LiftScene::at(double rise) const {
    Space space = lifted_;
    if (rise < 1) {
        space.planes.clear();
        for (std::size_t axis = keepsPlane() ? 2 : 0; axis < 3; ++axis) {
            space.axes[axis] = rise > 0 ? Space::Axis() : flatAxes_[axis];
        }
        for (std::size_t dot = 0; dot < flatDots_.size(); ++dot) {
            space.dots[dot].position = placeOf(flatDots_[dot], lifted_.dots[dot].position, rise, space);
        }
        const auto lower = [&](const std::vector<Vec2>& places, std::vector<Vec3>& images) {
            std::ranges::transform(places, images, images.begin(), [&](Vec2 flat, const Vec3& lifted) {
                return placeOf(flat, lifted, rise, space);
            });
        };
        for (std::size_t curve = 0; curve < flatCurves_.size(); ++curve) {
            lower(flatCurves_[curve], space.curves[curve].corners);
        }
        if (space.surface) {
            lower(flatNet_, space.surface->nodes);
        }
    }
    if (keepsPlane() && flatDots_.size() <= mostStems) {
        addStems(space, rise);
    }
    return space;
}

Camera LiftScene::cameraAt(double rise, Camera lifted) {
    constexpr double pitchOverFlat = 0.7;
    return {std::lerp(Camera().yaw, lifted.yaw, rise), std::lerp(pitchOverFlat, lifted.pitch, rise)};
}

std::optional<Camera> LiftScene::edgeOn(Camera camera) const {
    Vec3 normal{};
    for (std::size_t axis = 0; axis < 3 && !lifted_.planes.empty(); ++axis) { // as the box distorts it
        normal[axis] =
            lifted_.planes.front().normal[axis] * (lifted_.axes[axis].high - lifted_.axes[axis].low);
    }
    if (normal == Vec3{}) {
        return std::nullopt;
    }
    return Camera{normal[0] == 0 && normal[1] == 0 ? camera.yaw : std::atan2(-normal[1], normal[0]), 0};
}

} // namespace halfplane
