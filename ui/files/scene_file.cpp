#include "ui/files/scene_file.h"

#include "core/data/split.h"
#include "ui/files/atomic_write.h"
#include "ui/files/migration.h"
#include "ui/files/model_json.h"
#include "ui/files/read_file.h"
#include "ui/files/table_json.h"
#include "ui/files/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace halfplane {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 3> scaleNames{"auto", "none", "standard"};
constexpr std::array<std::string_view, 3> planeNames{"inputs", "principal", "normal"};
constexpr std::array<std::string_view, 3> holdNames{"typical", "sliders", "selected"};
constexpr std::array<std::string_view, 5> subjectNames{"none", "point", "unit", "weight", "threshold"};

constexpr double largest = std::numeric_limits<double>::max();
constexpr int largestInt = std::numeric_limits<int>::max();

struct SceneFile {
    Q_DECLARE_TR_FUNCTIONS(SceneFile)
};

template <class Enum>
QString nameOf(Enum value, std::span<const std::string_view> names) {
    return QString::fromUtf8(names[static_cast<int>(value)]);
}

QJsonArray toJson(Vec2 v) {
    return {v.x, v.y};
}

Vec2 readVec2(const JsonField& field, double min, double max) {
    const QList<JsonField> items = field.list(2, 2);
    return {items[0].number(min, max), items[1].number(min, max)};
}

QJsonArray toJson(const std::vector<double>& numbers) {
    QJsonArray array;
    std::ranges::for_each(numbers, [&](double number) { array << number; });
    return array;
}

std::vector<double> readNumbers(const JsonField& field, int count, double min, double max) {
    std::vector<double> numbers(count);
    std::ranges::transform(field.list(count, count), numbers.begin(),
                           [&](const JsonField& number) { return number.number(min, max); });
    return numbers;
}

QJsonObject toJson(const Extent& extent) {
    return {{"low", toJson(extent.low)}, {"high", toJson(extent.high)}};
}

Extent readExtent(const JsonField& field) {
    constexpr double limit = 1e50;
    const Extent extent{readVec2(field["low"], -limit, limit), readVec2(field["high"], -limit, limit)};
    if (extent.low.x > extent.high.x || extent.low.y > extent.high.y) {
        field.refuse(SceneFile::tr("In “%1”, low is above high."));
    }
    return extent;
}

QJsonObject toJson(const Recipe& recipe) {
    return {{"dataset", nameOf(recipe.dataset, datasetNames)},
            {"points", recipe.points},
            {"noise", recipe.noise},
            {"seed", static_cast<qint64>(recipe.seed)}};
}

Recipe readRecipe(const JsonField& field) {
    return {static_cast<DatasetId>(field["dataset"].choice(datasetNames)),
            static_cast<int>(field["points"].whole(0, maxPoints)), field["noise"].number(0, maxNoise),
            static_cast<Seed>(field["seed"].whole(0, maxSeed))};
}

QJsonObject toJson(const Calibration& calibration) {
    QJsonObject object{{"standardised", calibration.standardised},
                       {"mean", toJson(calibration.scaling.mean)},
                       {"deviation", toJson(calibration.scaling.deviation)},
                       {"gamma", calibration.gamma},
                       {"sigmoid_gamma", calibration.sigmoidGamma}};
    if (calibration.target != TargetScaling()) {
        object["target_mean"] = calibration.target.mean;
        object["target_deviation"] = calibration.target.deviation;
    }
    return object;
}

Calibration readCalibration(const JsonField& field, int inputCount) {
    constexpr double leastDeviation = 1e-170; // below the root of the least variance that a double holds
    Calibration calibration{field["standardised"].flag(),
                            {readNumbers(field["mean"], inputCount, -2 * maxCoordinate, 2 * maxCoordinate),
                             readNumbers(field["deviation"], inputCount, leastDeviation, 2 * maxCoordinate)},
                            field["gamma"].number(1e-50, largest)};
    if (const JsonField gamma = field["sigmoid_gamma"]; gamma.exists()) {
        calibration.sigmoidGamma = gamma.number(0, largest);
    }
    if (field["target_mean"].exists() || field["target_deviation"].exists()) {
        calibration.target = {field["target_mean"].number(-2 * maxCoordinate, 2 * maxCoordinate),
                              field["target_deviation"].number(leastDeviation, 2 * maxCoordinate)};
    }
    if (!calibration.standardised &&
        (calibration.scaling != Scaling::none(inputCount) || calibration.target != TargetScaling())) {
        field.refuse(SceneFile::tr("“%1” is not standardised, so its mean must be 0 and its deviation 1."));
    }
    return calibration;
}

/// The plane of a slice is found from squares of the scaled inputs, and a fit's error from those of the
/// scaled targets. Neither may overflow.
void checkScale(const JsonField& field, const Scene& scene) {
    if (scene.data.inputCount() <= 2 && !scene.data.target) {
        return;
    }
    const Matrix scaled = scene.calibration.scaling.toModel(scene.data.inputs());
    const auto isHuge = [](double value) { return std::abs(value) > 1e50; };
    for (int point = 0; point < scaled.rows(); ++point) {
        const Row& row = scene.data.points[point];
        const double target =
            scene.data.target ? scene.calibration.target.toModel(row.values[*scene.data.target]) : 0;
        if (!row.heldOut && (isHuge(target) || std::ranges::any_of(scaled.row(point), isHuge))) {
            field.refuse(SceneFile::tr("“%1” does not fit the points. Without it, they are scaled afresh."));
        }
    }
}

QJsonObject toJson(Position position) {
    return {{"step", position.step == Position::end ? QJsonValue("end") : static_cast<qint64>(position.step)},
            {"phases_left", position.phasesLeft}};
}

Position readPosition(const JsonField& field) {
    constexpr Step lastStep = Position::end / 2;
    constexpr int mostPhases = 100;
    const JsonField step = field["step"];
    const JsonField phases = field["phases_left"];
    return {step.value() == "end" ? Position::end : step.whole(0, lastStep),
            phases.exists() ? static_cast<int>(phases.whole(0, mostPhases)) : 0};
}

/// A view outlives its scene, so it may hold sliders for columns that are gone.
QJsonObject toJson(const PlaneChoice& plane, const Schema& schema) {
    QJsonArray sliders;
    for (const auto& [column, value] : plane.sliders) {
        if (column < std::ssize(schema) && fitsColumn(value, schema[column])) {
            sliders.append(QJsonArray{column, value});
        }
    }
    return {{"kind", nameOf(plane.kind, planeNames)},
            {"hold", nameOf(plane.hold, holdNames)},
            {"sliders", sliders}};
}

PlaneChoice readPlane(const JsonField& field, const Schema& schema) {
    PlaneChoice plane;
    if (const JsonField kind = field["kind"]; kind.exists()) {
        plane.kind = static_cast<PlaneChoice::Kind>(kind.choice(planeNames));
    }
    if (const JsonField hold = field["hold"]; hold.exists()) {
        plane.hold = static_cast<PlaneChoice::Hold>(hold.choice(holdNames));
    }
    if (const JsonField sliders = field["sliders"]; sliders.exists()) {
        for (const JsonField& slider : sliders.list(0, static_cast<int>(schema.size()))) {
            const QList<JsonField> parts = slider.list(2, 2);
            const auto column = static_cast<int>(parts[0].whole(0, std::ssize(schema) - 1));
            plane.sliders[column] = parts[1].number(-maxCoordinate, maxCoordinate);
            if (!fitsColumn(plane.sliders[column], schema[column])) {
                parts[1].refuse(SceneFile::tr("“%1” is not one of its column's categories."));
            }
        }
    }
    return plane;
}

QJsonObject toJson(const View& view, const Schema& schema) {
    QJsonObject settings;
    for (const auto& [key, value] : view.settings) {
        settings[QString::fromStdString(key)] = value;
    }
    QJsonObject object{{"settings", settings}};
    if (view.extent) {
        object["extent"] = toJson(*view.extent);
    }
    if (view.plane != PlaneChoice()) {
        object["plane"] = toJson(view.plane, schema);
    }
    if (view.threshold) {
        object["threshold"] = *view.threshold;
    }
    if (const Subject& selected = view.selected) {
        object["selected"] = QJsonObject{{"kind", nameOf(selected.kind, subjectNames)},
                                         {"index", selected.index},
                                         {"layer", selected.layer},
                                         {"from", selected.from}};
    }
    return object;
}

View readView(const JsonField& field, const Schema& schema) {
    View view;
    if (const JsonField plane = field["plane"]; plane.exists()) {
        view.plane = readPlane(plane, schema);
    }
    if (const JsonField threshold = field["threshold"]; threshold.exists()) {
        view.threshold = threshold.number(-largest, largest);
    }
    if (const JsonField extent = field["extent"]; extent.exists()) {
        view.extent = readExtent(extent);
    }
    if (const JsonField selected = field["selected"]; selected.exists()) {
        const auto index = [&](const char* key) {
            return static_cast<int>(selected[key].whole(0, maxPoints));
        };
        view.selected = {static_cast<Subject::Kind>(selected["kind"].choice(subjectNames)), index("index"),
                         index("layer"), index("from")};
    }
    field["settings"].forEachMember([&](const QString& key, const JsonField& setting) {
        view.settings[key.toStdString()] = setting.number(-largest, largest);
    });
    return view;
}

QJsonObject toJson(const Comparison& comparison) {
    QJsonArray rivals;
    for (const ModelSetup& rival : comparison.rivals) {
        rivals << halfplane::toJson(rival);
    }
    return {{"rivals", rivals}, {"own_pane", comparison.ownPane}, {"by_epoch", comparison.byEpoch}};
}

Comparison readComparison(const JsonField& field) {
    Comparison comparison;
    for (const JsonField& rival : field["rivals"].list(1, maxPanes - 1)) {
        comparison.rivals.push_back(readModelSetup(rival));
    }
    comparison.ownPane = static_cast<int>(field["own_pane"].whole(0, std::ssize(comparison.rivals)));
    comparison.byEpoch = field["by_epoch"].flag();
    return comparison;
}

/// Without its points.
QJsonObject toJson(const Ghost& ghost) {
    return {{"calibration", toJson(ghost.calibration)},
            {"model", halfplane::toJson(ghost.model)},
            {"position", toJson(Position{ghost.step})},
            {"pinned", ghost.pinned}};
}

Ghost readGhost(const JsonField& field, const JsonField& points, const Dataset& data) {
    return {points.exists() ? readRows(points, data, maxClasses) : data.points,
            readCalibration(field["calibration"], data.inputCount()), readModelSetup(field["model"]),
            readPosition(field["position"]).step, field["pinned"].flag()};
}

/// Makes the recipe's points, with the inputs and axes that the file chose among its columns.
void generatePoints(Scene& scene) {
    const Scene stated = scene;
    scene.load(*stated.recipe);
    if (stated.data.columns != scene.data.columns || stated.data.target != scene.data.target) {
        scene.setColumns(stated.data.columns, stated.data.target);
    }
    if (scene.data.inputCount() > 2) {
        scene.setAxes(stated.data.axisInputs);
    }
    scene.model = stated.model;
    scene.comparison = stated.comparison;
}

Scene readScene(const JsonField& root, Recipes recipes) {
    Scene scene;
    scene.name = optionalText(root["name"]);
    if (const JsonField recipe = root["recipe"]; recipe.exists()) {
        scene.recipe = readRecipe(recipe);
    }
    const bool generated = scene.recipe && recipes == Recipes::Generate;
    const Dataset builtIn = generated ? Dataset::builtIn(*scene.recipe) : Dataset();
    scene.data = readDataset(root, builtIn);
    const auto categoryCount = [](const Column& column) { return column.categories.size(); };
    if (generated &&
        !std::ranges::equal(scene.data.schema, builtIn.schema, {}, categoryCount, categoryCount)) {
        root["columns"].refuse(SceneFile::tr("“%1” must be those of the recipe's data set."));
    }
    scene.model = readModelSetup(root["model"]);
    if (const JsonField comparison = root["comparison"]; comparison.exists()) {
        scene.comparison = readComparison(comparison);
    }
    if (const JsonField ghost = root["ghost"]; ghost.exists()) {
        scene.ghost = readGhost(ghost, root["ghost_points"], scene.data);
    }
    if (const JsonField fraction = root["test_fraction"]; fraction.exists()) {
        scene.testFraction = fraction.number(0, maxTestFraction);
    }
    if (const JsonField scale = root["scale"]; scale.exists()) {
        scene.scaleMode = static_cast<ScaleMode>(scale.choice(scaleNames));
    }
    if (const JsonField calibration = root["calibration"]; calibration.exists()) {
        scene.calibration = readCalibration(calibration, scene.data.inputCount());
        checkScale(calibration, scene);
    } else {
        scene.setScaleMode(scene.scaleMode);
    }
    const JsonField home = root["home"];
    scene.home = home.exists() ? readExtent(home) : scene.aroundPoints();
    if (generated) {
        generatePoints(scene);
    }
    return scene;
}

} // namespace

QByteArray sceneToBytes(const SavedScene& saved) {
    const Scene& scene = saved.scene;
    QJsonObject root = toJson(scene.data);
    root["format"] = "halfplane";
    root["version"] = sceneFileVersion;
    root["name"] = scene.name;
    root["test_fraction"] = scene.testFraction;
    root["scale"] = nameOf(scene.scaleMode, scaleNames);
    root["calibration"] = toJson(scene.calibration);
    root["home"] = toJson(scene.home);
    root["model"] = toJson(scene.model);
    root["position"] = toJson(saved.position);
    root["view"] = toJson(saved.view, scene.data.schema);
    if (scene.recipe) {
        root["recipe"] = toJson(*scene.recipe);
    }
    if (scene.comparing()) {
        root["comparison"] = toJson(scene.comparison);
    }
    QByteArray lists = listsText(scene.data);
    if (scene.ghost) {
        root["ghost"] = toJson(*scene.ghost);
        if (scene.ghost->points != scene.data.points) {
            lists += rowsText("ghost_points", scene.ghost->points);
        }
    }
    QByteArray bytes = QJsonDocument(root).toJson().trimmed().chopped(1).trimmed() + lists + "\n}\n";
    if (bytes.size() > maxFileBytes || JsonField::hasTooManyValues(bytes)) {
        throw FileError(
            SceneFile::tr("This scene is too large to save: a file may have %1 MB and about %2 values. "
                          "Load the data with fewer rows or inputs.")
                .arg(QString::number(maxFileMegabytes), grouped(maxValues)));
    }
    return bytes;
}

SavedScene sceneFromBytes(const QByteArray& bytes, Recipes recipes) {
    checkFileSize(bytes.size());
    const JsonField root = JsonField::parse(bytes);
    if (root["format"].value() != "halfplane") {
        throw FileError(SceneFile::tr("This JSON is not a Halfplane scene. Bring points as CSV or xlsx."));
    }
    const qint64 version = root["version"].whole(1, largestInt);
    if (version > sceneFileVersion) {
        throw FileError(
            SceneFile::tr("A newer Halfplane saved this scene, in format version %1. This one reads "
                          "up to version %2, so please update it.")
                .arg(version)
                .arg(sceneFileVersion));
    }
    SavedScene saved{readScene(root, recipes)};
    if (version == 1) {
        migrateFromVersion1(saved.scene);
    }
    if (const JsonField position = root["position"]; position.exists()) {
        saved.position = readPosition(position);
    }
    if (const JsonField view = root["view"]; view.exists()) {
        saved.view = readView(view, saved.scene.data.schema);
    }
    if (version == 1) {
        migrateFromVersion1(saved.view, saved.scene);
    }
    return saved;
}

void saveScene(const QString& path, const SavedScene& saved) {
    writeAtomically(path, sceneToBytes(saved));
}

} // namespace halfplane
