#include "ui/scene/scene.h"

#include "core/data/split.h"

#include <algorithm>

namespace halfplane {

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
    name = newName;
    data = std::move(newData);
    recipe.reset();
    ghost.reset();
    setTestFraction(testFraction);
    home = Extent::around(data.points, calibration.scaling);
}

void Scene::load(const Recipe& newRecipe) {
    load(Dataset::builtInTitle(newRecipe.dataset), Dataset::builtIn(newRecipe));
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
    calibration = calibrate(std::as_const(data.points), mode);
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

} // namespace halfplane
