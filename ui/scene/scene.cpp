#include "ui/scene/scene.h"

#include "core/data/split.h"

#include <algorithm>

namespace halfplane {
namespace {

void dropStartingWeights(ModelSetup& setup) {
    for (auto& [kind, options] : setup.optionsByKind) {
        options.erase("weights");
    }
}

void replacePoints(Scene& scene, const QString& name, Dataset data) {
    scene.name = name;
    scene.data = std::move(data);
    scene.recipe.reset();
    scene.ghost.reset();
    scene.setTestFraction(scene.testFraction);
    scene.home = Extent::around(scene.data.points, scene.calibration.scaling);
}

} // namespace

Extent Extent::around(const QList<Point>& points, const Scaling& scaling) {
    if (points.isEmpty()) {
        return {};
    }
    Vec2 low = scaling.toModel(points.first().position);
    Vec2 high = low;
    for (const Point& point : points) {
        const Vec2 p = scaling.toModel(point.position);
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    const double size = std::max(high.x - low.x, high.y - low.y);
    // A handful of points is an exercise, whose line and margins need room around them.
    const double share = points.size() <= 12 ? 0.35 : 0.08;
    const double margin = size > 0 ? share * size : std::max(2.5, 0.1 * length(high));
    return {scaling.toData(low - Vec2{margin, margin}), scaling.toData(high + Vec2{margin, margin})};
}

const OptionValues& ModelSetup::options() const {
    static const OptionValues none;
    const auto found = optionsByKind.find(kind);
    return found == optionsByKind.end() ? none : found->second;
}

void Scene::setPanes(std::vector<ModelSetup> setups, int own) {
    model = setups.at(own);
    setups.erase(setups.begin() + own);
    const bool byEpoch = comparison.byEpoch && !setups.empty();
    comparison = {std::move(setups), own, byEpoch};
}

void Scene::load(const QString& newName, Dataset newData) {
    dropStartingWeights(model);
    std::ranges::for_each(comparison.rivals, dropStartingWeights);
    replacePoints(*this, newName, std::move(newData));
}

void Scene::load(const Recipe& newRecipe) {
    const QString title = Dataset::builtInTitle(newRecipe.dataset);
    if (recipe && recipe->dataset == newRecipe.dataset) {
        replacePoints(*this, title, Dataset::builtIn(newRecipe));
    } else {
        load(title, Dataset::builtIn(newRecipe));
    }
    recipe = newRecipe;
    if (!isMeasured(newRecipe.dataset)) {
        // A frame that holds still while the number of points is dragged.
        const QList<Point> typical =
            Dataset::builtIn({newRecipe.dataset, 100, newRecipe.noise, newRecipe.seed}).points;
        home = Extent::around(data.points + typical, calibration.scaling);
    }
}

void Scene::setTestFraction(double fraction) {
    testFraction = fraction;
    holdOut(data.points, fraction, model.seed);
    setScaleMode(scaleMode);
}

void Scene::setScaleMode(ScaleMode mode) {
    scaleMode = mode;
    const bool wasStandardised = calibration.standardised;
    calibration = calibrate(std::as_const(data.points), mode, data.provenance.units);
    if (calibration.standardised != wasStandardised) {
        home = Extent::around(data.points, calibration.scaling);
    }
}

QList<Point>& Scene::editPoints() {
    recipe.reset();
    if (ghost && !ghost->pinned) {
        ghost.reset();
    }
    return data.points;
}

bool Scene::catchUpWithEdits() {
    const auto labelled = [this](const Point& point) {
        return point.label != data.points.constFirst().label;
    };
    if (std::ranges::none_of(std::as_const(data.points), labelled)) {
        return false; // there is nothing to learn yet, and more points are on their way
    }
    const Calibration old =
        std::exchange(calibration, recalibrate(calibration, std::as_const(data.points), scaleMode));
    const auto aspect = [](const Calibration& of) { return of.scaling.deviation.x / of.scaling.deviation.y; };
    if (std::abs(aspect(calibration) / aspect(old) - 1) > 1e-9) {
        home = Extent::around(data.points, calibration.scaling);
    }
    return calibration != old;
}

} // namespace halfplane
