#include "ui/files/scene_file.h"

#include "core/data/split.h"
#include "ui/files/atomic_write.h"
#include "ui/files/model_json.h"
#include "ui/files/read_file.h"
#include "ui/files/text.h"

#include "ui/files/migration.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace halfplane {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 3> scaleNames{"auto", "none", "standard"};
constexpr std::array<std::string_view, 2> unitNames{"measured", "plain"};
constexpr std::array<std::string_view, 5> subjectNames{"none", "point", "unit", "weight", "threshold"};

constexpr int longestText = 32'767; ///< What a line edit holds.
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
    return {{"standardised", calibration.standardised},
            {"mean", toJson(calibration.scaling.mean)},
            {"deviation", toJson(calibration.scaling.deviation)},
            {"gamma", calibration.gamma},
            {"sigmoid_gamma", calibration.sigmoidGamma}};
}

Calibration readCalibration(const JsonField& field) {
    constexpr double leastDeviation = 1e-170; // below the root of the least variance that a double holds
    Calibration calibration{field["standardised"].flag(),
                            {readVec2(field["mean"], -2 * maxCoordinate, 2 * maxCoordinate),
                             readVec2(field["deviation"], leastDeviation, 2 * maxCoordinate)},
                            field["gamma"].number(1e-50, largest)};
    if (const JsonField gamma = field["sigmoid_gamma"]; gamma.exists()) {
        calibration.sigmoidGamma = gamma.number(0, largest);
    }
    if (!calibration.standardised && calibration.scaling != Scaling{}) {
        field.refuse(SceneFile::tr("“%1” is not standardised, so its mean must be 0 and its deviation 1."));
    }
    return calibration;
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

QJsonObject toJson(const View& view) {
    QJsonObject settings;
    for (const auto& [key, value] : view.settings) {
        settings[QString::fromStdString(key)] = value;
    }
    QJsonObject object{{"settings", settings}};
    if (view.extent) {
        object["extent"] = toJson(*view.extent);
    }
    if (const Subject& selected = view.selected) {
        object["selected"] = QJsonObject{{"kind", nameOf(selected.kind, subjectNames)},
                                         {"index", selected.index},
                                         {"layer", selected.layer},
                                         {"from", selected.from}};
    }
    return object;
}

View readView(const JsonField& field) {
    View view;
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

/// One point a line, where QJsonDocument would take five.
QByteArray pointsText(const QList<Row>& points) {
    QByteArrayList lines;
    for (const Point& point : points) {
        lines.append("\n        [" + exactText(point.position.x) + ", " + exactText(point.position.y) + ", " +
                     QByteArray::number(point.label) + (point.heldOut ? ", true]" : "]"));
    }
    return '[' + lines.join(',') + "\n    ]";
}

QString optionalText(const JsonField& field) {
    return field.exists() ? field.text(longestText) : QString();
}

QList<Row> readPoints(const JsonField& field, qsizetype classCount) {
    QList<Row> points;
    for (const JsonField& point : field.list(0, maxPoints)) {
        const QList<JsonField> items = point.list(3, 4);
        points.append(
            {{items[0].number(-maxCoordinate, maxCoordinate), items[1].number(-maxCoordinate, maxCoordinate)},
             static_cast<int>(items[2].whole(0, classCount - 1)),
             items.size() == 4 && items[3].flag()});
    }
    return points;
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

Ghost readGhost(const JsonField& field, const JsonField& points) {
    return {readPoints(points, maxClasses), readCalibration(field["calibration"]),
            readModelSetup(field["model"]), readPosition(field["position"]).step, field["pinned"].flag()};
}

QJsonObject toJson(const Provenance& provenance) {
    QJsonObject object{{"units", nameOf(provenance.units, unitNames)}, {"features", provenance.featureCount}};
    if (const auto& numbers = provenance.libsvmFeatures) {
        object["libsvm_features"] = QJsonArray{numbers->front(), numbers->back()};
    }
    return object;
}

Provenance readProvenance(const JsonField& field) {
    constexpr int mostFeatures = 1'000'000;
    const auto feature = [](const JsonField& number) {
        return static_cast<int>(number.whole(0, mostFeatures));
    };
    Provenance provenance{static_cast<Units>(field["units"].choice(unitNames)), feature(field["features"])};
    if (const JsonField numbers = field["libsvm_features"]; numbers.exists()) {
        const QList<JsonField> pair = numbers.list(2, 2);
        provenance.libsvmFeatures = {feature(pair[0]), feature(pair[1])};
    }
    return provenance;
}

Dataset readDataset(const JsonField& root) {
    Dataset data{
        .classNames = {}, .xName = optionalText(root["x_name"]), .yName = optionalText(root["y_name"])};
    for (const JsonField& name : root["classes"].list(2, maxClasses)) {
        data.classNames.append(name.text(longestText));
        if (data.classNames.count(data.classNames.last()) > 1) {
            name.refuse(SceneFile::tr("“%1” repeats the name of another class."));
        }
    }
    data.points = readPoints(root["points"], data.classNames.size());
    if (const JsonField provenance = root["source"]; provenance.exists()) {
        data.provenance = readProvenance(provenance);
    }
    return data;
}

Scene readScene(const JsonField& root) {
    Scene scene;
    scene.name = optionalText(root["name"]);
    scene.data = readDataset(root);
    scene.model = readModelSetup(root["model"]);
    if (const JsonField comparison = root["comparison"]; comparison.exists()) {
        scene.comparison = readComparison(comparison);
    }
    if (const JsonField ghost = root["ghost"]; ghost.exists()) {
        scene.ghost = readGhost(ghost, root["ghost_points"]);
    }
    if (const JsonField recipe = root["recipe"]; recipe.exists()) {
        scene.recipe = readRecipe(recipe);
    }
    if (const JsonField fraction = root["test_fraction"]; fraction.exists()) {
        scene.testFraction = fraction.number(0, maxTestFraction);
    }
    if (const JsonField scale = root["scale"]; scale.exists()) {
        scene.scaleMode = static_cast<ScaleMode>(scale.choice(scaleNames));
    }
    const JsonField calibration = root["calibration"];
    scene.calibration = calibration.exists() ? readCalibration(calibration)
                                             : calibrate(std::as_const(scene.data.points), scene.scaleMode,
                                                         scene.data.provenance.units);
    const JsonField home = root["home"];
    scene.home =
        home.exists() ? readExtent(home) : Extent::around(scene.data.points, scene.calibration.scaling);
    return scene;
}

} // namespace

QByteArray sceneToBytes(const SavedScene& saved) {
    const Scene& scene = saved.scene;
    QJsonObject root{{"format", "halfplane"},
                     {"version", sceneFileVersion},
                     {"name", scene.name},
                     {"x_name", scene.data.xName},
                     {"y_name", scene.data.yName},
                     {"classes", QJsonArray::fromStringList(scene.data.classNames)},
                     {"source", toJson(scene.data.provenance)},
                     {"test_fraction", scene.testFraction},
                     {"scale", nameOf(scene.scaleMode, scaleNames)},
                     {"calibration", toJson(scene.calibration)},
                     {"home", toJson(scene.home)},
                     {"model", toJson(scene.model)},
                     {"position", toJson(saved.position)},
                     {"view", toJson(saved.view)}};
    if (scene.recipe) {
        root["recipe"] = toJson(*scene.recipe);
    }
    if (scene.comparing()) {
        root["comparison"] = toJson(scene.comparison);
    }
    QByteArray ghostPoints;
    if (scene.ghost) {
        root["ghost"] = toJson(*scene.ghost);
        ghostPoints = ",\n    \"ghost_points\": " + pointsText(scene.ghost->points);
    }
    const QByteArray open = QJsonDocument(root).toJson().trimmed().chopped(1).trimmed();
    return open + ",\n    \"points\": " + pointsText(scene.data.points) + ghostPoints + "\n}\n";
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
    SavedScene saved{readScene(root)};
    if (const std::optional<Recipe> recipe = saved.scene.recipe; recipe && recipes == Recipes::Generate) {
        saved.scene.load(*recipe);
    }
    if (version == 1) {
        migrateFromVersion1(saved.scene);
    }
    if (const JsonField position = root["position"]; position.exists()) {
        saved.position = readPosition(position);
    }
    if (const JsonField view = root["view"]; view.exists()) {
        saved.view = readView(view);
    }
    return saved;
}

void saveScene(const QString& path, const SavedScene& saved) {
    writeAtomically(path, sceneToBytes(saved));
}

} // namespace halfplane
