#include "ui/scene/scene.h"

#include "core/data/split.h"

#include <algorithm>

namespace halfplane {
namespace {

void dropOption(Scene& scene, const std::string& key) {
    const auto drop = [&key](ModelSetup& setup) {
        for (auto& [kind, options] : setup.optionsByKind) {
            options.erase(key);
        }
    };
    drop(scene.model);
    std::ranges::for_each(scene.comparison.rivals, drop);
}

/// Starting weights, centres and a tube's width suit one set of data, and extra features two inputs.
void dropUnsuitedOptions(Scene& scene) {
    for (const char* key : {"weights", "centre-places", "epsilon"}) {
        dropOption(scene, key);
    }
    if (scene.data.inputCount() != 2) {
        dropOption(scene, "features");
    }
}

void replacePoints(Scene& scene, const QString& name, Dataset data) {
    scene.name = name;
    scene.data = std::move(data);
    scene.recipe.reset();
    scene.ghost.reset();
    scene.setTestFraction(scene.testFraction);
    scene.home = scene.aroundPoints();
}

} // namespace

Extent Extent::around(std::span<const Vec2> places, const PlaneScaling& scaling) {
    if (places.empty()) {
        return {};
    }
    Vec2 low = scaling.toModel(places.front());
    Vec2 high = low;
    for (const Vec2 place : places) {
        const Vec2 p = scaling.toModel(place);
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    const double size = std::max(high.x - low.x, high.y - low.y);
    // A handful of points is an exercise, whose line and margins need room around them.
    const double share = places.size() <= 12 ? 0.35 : 0.08;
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
    replacePoints(*this, newName, std::move(newData));
    dropUnsuitedOptions(*this);
    dropOption(*this, "class-weight"); // it was chosen for the sizes of other classes
}

void Scene::load(const Recipe& newRecipe) {
    const QString title = Dataset::builtInTitle(newRecipe.dataset);
    if (recipe && recipe->dataset == newRecipe.dataset &&
        (data.inputCount() == 2 || !isMeasured(newRecipe.dataset))) {
        replacePoints(*this, title, Dataset::builtIn(newRecipe));
    } else {
        load(title, Dataset::builtIn(newRecipe));
    }
    recipe = newRecipe;
    if (!isMeasured(newRecipe.dataset)) {
        // A frame that holds still while the number of points is dragged.
        std::vector<Vec2> places =
            Dataset::builtIn({newRecipe.dataset, 100, newRecipe.noise, newRecipe.seed}).places();
        std::ranges::copy(data.places(), std::back_inserter(places));
        home = Extent::around(places, axisScaling());
    }
}

void Scene::setTestFraction(double fraction) {
    testFraction = fraction;
    std::vector<int> labels;
    for (const Row& row : std::as_const(data.points)) {
        if (!row.inTestFile) {
            labels.push_back(data.target ? 0 : row.label);
        }
    }
    const std::vector<bool> heldOut = holdOut(labels, fraction, model.seed);
    auto next = heldOut.begin();
    for (Row& row : data.points) {
        row.heldOut = row.inTestFile || *next++;
    }
    setScaleMode(scaleMode);
}

void Scene::setScaleMode(ScaleMode mode) {
    scaleMode = mode;
    const bool wasStandardised = calibration.standardised;
    calibration = calibrate(data.inputs(), data.heldOut(), data.encoder().indicators(), mode,
                            data.provenance.units, data.targets());
    if (calibration.standardised != wasStandardised) {
        home = aroundPoints();
    }
}

void Scene::setColumns(std::vector<int> columns, std::optional<int> target) {
    Dataset chosen = data;
    chosen.chooseColumns(std::move(columns), target);
    const std::optional<Recipe> source = recipe;
    replacePoints(*this, name, std::move(chosen));
    dropUnsuitedOptions(*this);
    recipe = source && isMeasured(source->dataset) ? source : std::nullopt;
}

void Scene::setAxes(std::array<int, 2> inputs) {
    data.axisInputs = inputs;
    home = aroundPoints();
}

PlaneScaling Scene::axisScaling() const {
    PlaneScaling along = calibration.scaling.along(data.axisInputs[0], data.axisInputs[1]);
    if (data.plotsTarget()) {
        along.mean.y = calibration.target.mean;
        along.deviation.y = calibration.target.deviation;
    }
    return along;
}

std::shared_ptr<const Problem> Scene::problem() const {
    if (data.target) {
        return makeFitProblem(data.inputs(), data.targets(), data.heldOut(), calibration);
    }
    return makeProblem(data.inputs(), data.labels(), data.heldOut(), calibration);
}

QList<Row>& Scene::editPoints() {
    recipe.reset();
    if (ghost && !ghost->pinned) {
        ghost.reset();
    }
    return data.points;
}

bool Scene::catchUpWithEdits() {
    const auto labelled = [this](const Row& point) { return point.label != data.points.constFirst().label; };
    if (data.target ? data.points.size() < 2 : std::ranges::none_of(std::as_const(data.points), labelled)) {
        return false; // there is nothing to learn yet, and more points are on their way
    }
    const auto aspect = [this] { return axisScaling().deviation.x / axisScaling().deviation.y; };
    const double oldAspect = aspect();
    const Calibration old =
        std::exchange(calibration, recalibrate(calibration, data.inputs(), data.heldOut(),
                                               data.encoder().indicators(), scaleMode, data.targets()));
    if (std::abs(aspect() / oldAspect - 1) > 1e-9) {
        home = aroundPoints();
    }
    return calibration != old;
}

} // namespace halfplane
