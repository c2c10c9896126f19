#include "ui/files/scene_file.h"

#include "core/training/catalog.h"
#include "tests/support/test.h"
#include "ui/files/atomic_write.h"
#include "ui/files/embedded_scene.h"
#include "ui/files/import/import.h"
#include "ui/files/read_file.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace halfplane;

namespace {

QByteArray fixture() {
    return readFile(HALFPLANE_SOURCE_DIR "/tests/ui/files/fixtures/version1.halfplane");
}

OptionValue randomValue(const OptionSpec& spec, Random& random) {
    using Kind = OptionSpec::Kind;
    const auto real = [&] { return random.uniform(spec.min, spec.max); };
    const auto choice = [&] {
        return std::string(spec.choices[random.below(static_cast<int>(spec.choices.size()))]);
    };
    switch (spec.kind) {
    case Kind::Flag:
        return random.below(2) == 1;
    case Kind::Integer:
        return std::floor(real());
    case Kind::Real:
        return real();
    case Kind::Choice:
        return choice();
    case Kind::IntegerList:
        return std::vector(spec.maxCount, std::floor(real()));
    case Kind::RealList:
        return std::vector(spec.maxCount, real());
    case Kind::ChoiceSet:
        break;
    }
    return std::vector{choice()};
}

SavedScene randomScene(Seed seed) {
    Random random(seed);
    SavedScene saved;
    Scene& scene = saved.scene;
    scene.model.seed = random.below(maxSeed);
    for (const LearnerKind* kind : learnerKinds()) {
        scene.model.kind = kind->id;
        for (const OptionSpec& spec : kind->options) {
            if (random.below(2) == 1) {
                scene.model.set(std::string(spec.key), randomValue(spec, random));
            }
        }
    }
    scene.scaleMode = static_cast<ScaleMode>(random.below(3));
    scene.testFraction = random.uniform(0, 0.5);
    scene.load({static_cast<DatasetId>(random.below(8)), random.below(40), random.uniform(), seed});
    if (random.below(2) == 1) {
        scene.name = "\"名\"\n\\";
        std::vector values(scene.data.schema.size(), -maxCoordinate);
        values[0] = random.normal() * std::pow(10, random.below(335) - 322);
        scene.editPoints().append({Values(values), 1});
        scene.setScaleMode(scene.scaleMode);
        saved.position = {static_cast<Step>(random.next() >> 3), random.below(4)};
        saved.view = {
            Extent{{-random.uniform(), 0}, {1, 1e20}}, Subject::weight(1, 2, 3), {{"a.b", random.normal()}}};
    }
    return saved;
}

/// Three of four columns, a skipped row, a row of a test file, and a ghost of other points.
SavedScene tableScene() {
    SavedScene saved;
    Scene& scene = saved.scene;
    scene.load(
        "table",
        importBytes("pay,u,colour,v,k\n7777,1.5,red,2,a\n,2.5,blue,3,b\n8888,9999,red,,a\n5,3.5,red,4,b\n",
                    {.inputs = "u,colour,v"})
            .data);
    scene.ghost = Ghost{scene.data.points, scene.calibration, scene.model, 2};
    scene.data.points.append({Values(std::vector{6.0, 0.5, unknownCategory, 1.0}), 0, true, true});
    scene.setAxes({3, 1});
    saved.view.plane = {PlaneChoice::Kind::Principal, PlaneChoice::Hold::Sliders, {{1, 0.25}, {2, 1}}};
    saved.view.threshold = -0.75;
    return saved;
}

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsVersion1() {
        const Scene scene{
            .name = "三个点",
            .data = {{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}, {{0.1, 2}, 0, true}},
                     {"no", "yes"},
                     {{"height"}, {"width"}}},
            .testFraction = 0.25,
            .scaleMode = ScaleMode::Standard,
            .calibration = {true, {{2.5, 2}, {1.25, 0.5}}, 1},
            .home = {{0, 0}, {5, 4}},
            .model = {"perceptron", {{"perceptron", {{"eta", 0.5}, {"order", std::string("cyclic")}}}}, 7}};
        const View view{Extent{{-1, -1}, {6, 5}}, Subject::point(2), {{"lift.angle", 0.5}}};
        SavedScene read = sceneFromBytes(fixture());
        // In the model's space the training points are (0.4, 2), (1.2, 2) and (−1.2, −2).
        COMPARE_NEAR(std::exchange(read.scene.calibration.sigmoidGamma, 0.5), 3 / 15.04, 1e-12);
        QVERIFY(read == SavedScene({scene, {3, 1}, view}));
    }

    void version1KeepsItsAngleOnThe3dView() {
        const auto settingsOf = [](int version, const char* kind, const char* settings) {
            const QString text = R"({"format": "halfplane", "version": %1, "classes": ["a", "b"],
                "model": {"kind": "%2"}, "view": {"settings": {%3}}, "points": [[1, 0, 0], [3, 2, 1]]})";
            return sceneFromBytes(text.arg(version).arg(kind, settings).toUtf8()).view.settings;
        };
        QCOMPARE(settingsOf(1, "svm", "").at("lift.yaw"), -0.6);
        QCOMPARE(settingsOf(1, "bp", "").at("bp.space.yaw"), -0.6);
        QCOMPARE(settingsOf(1, "svm", R"("lift.yaw": 2)").at("lift.yaw"), 2.0);
        QVERIFY(settingsOf(2, "svm", "").empty());
    }

    void fillsInWhatAShortSceneLeavesOut() {
        const SavedScene saved =
            sceneFromBytes(R"({"format": "halfplane", "version": 1, "classes": ["a", "b"],
            "model": {"kind": "perceptron"}, "points": [[100, 0, 0], [300, 2, 1]]})");
        QVERIFY(saved.scene.calibration.scaling == Scaling({{200, 1}, {100, 1}}));
        QCOMPARE(saved.position.step, Position::end);
        QVERIFY(sceneToBytes(saved).contains(R"("step": "end")"));
    }

    void readsBackEveryBit() {
        for (Seed seed = 0; seed < 200; ++seed) {
            const SavedScene saved = randomScene(seed);
            QVERIFY2(sceneFromBytes(sceneToBytes(saved)) == saved, sceneToBytes(saved));
        }
    }

    void readsBackATable() {
        SavedScene saved = tableScene();
        QCOMPARE(saved.scene.data.skipped.size(), 1);
        QVERIFY2(sceneFromBytes(sceneToBytes(saved)) == saved, sceneToBytes(saved));
        saved.scene.setColumns({3});
        saved.view.plane.sliders = {{2, 0.5}, {9, 1}}; // left over from another scene
        const SavedScene read = sceneFromBytes(sceneToBytes(saved));
        QVERIFY(read.scene == saved.scene && read.view.plane.sliders.empty());
    }

    void twoColumnsNeedNoTable() {
        const QByteArray bytes = sceneToBytes(sceneFromBytes(fixture()));
        QVERIFY(bytes.contains(R"("x_name": "height")") && bytes.contains("\n        [0.1, 2, 0, true]"));
        for (const char* key : {"columns", "inputs", "axes", "skipped", "plane", "threshold"}) {
            QVERIFY2(!bytes.contains('"' + QByteArray(key)), key);
        }
    }

    void aRecipeMayChooseItsInputs() {
        const Scene scene =
            sceneFromBytes(R"({"format": "halfplane", "version": 2, "classes": ["a", "b"], "points": [],
            "model": {"kind": "svm"}, "recipe": {"dataset": "iris", "points": 0, "noise": 0, "seed": 1},
            "inputs": [0, 1, 3], "axes": [2, 0]})",
                           Recipes::Generate)
                .scene;
        QCOMPARE(scene.problem()->inputCount(), 3);
        QCOMPARE(scene.data.points.size(), 150);
        QCOMPARE(scene.data.axisName(0), "petal width (cm)");
    }

    void refusesToSaveWhatItCouldNotOpen() {
        SavedScene saved;
        saved.scene.data.schema.resize(maxInputs);
        saved.scene.data.points.fill({Values(std::vector(maxInputs, -1e-100 / 3))}, 2200); // 24 bytes each
        QVERIFY_THROWS_EXCEPTION(FileError, sceneToBytes(saved));
    }

    void aPictureCarriesOnlyWhatTheModelUses() {
        const SavedScene saved = tableScene();
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(0);
        embedScene(image, saved);
        QBuffer png;
        QVERIFY(image.save(&png, "png"));
        const SavedScene carried = embeddedScene(png.data());
        for (const char* secret : {"pay", "[7777,", "[8888,", " 9999,"}) {
            QVERIFY2(sceneToBytes(saved).contains(secret) && !sceneToBytes(carried).contains(secret), secret);
        }
        QVERIFY(carried.scene.data.inputs() == saved.scene.data.inputs());
        QVERIFY(carried.scene.data.places() == saved.scene.data.places());
        QVERIFY(carried.view.plane.sliders == (std::map<int, double>{{0, 0.25}, {1, 1}}));
    }

    void namesTheCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
        const auto change = [](const char* from, const QByteArray& to, const char* expected) {
            QTest::newRow(expected) << fixture().replace(from, to) << expected;
        };
        change("\"version\": 1", "\"version\": 3", "A newer Halfplane");
        change("\"halfplane\"", "\"other\"", "not a Halfplane scene");
        change("\"eta\": 0.5", "\"eta\": -1", "“model.options.perceptron.eta” must be a number from");
        change("\"eta\"", "\"speed\"", "“model.options.perceptron.speed” is not an option");
        change("cyclic", "sorted", "must be one of: ");
        change(R"("kind": "perceptron")", R"("kind": "tree")", "“model.kind”");
        change("[4, 3, 1]", "[4, 3, 2]", "“points[1][2]” must be a whole number from 0 to 1");
        change("[4, 3, 1]", "[4e15, 3, 1]", "“points[1][0]”");
        change("[4, 3, 1]", "[NaN, 3, 1]", "line 21");
        change("[4, 3, 1]", QByteArray("[4,3,1],").repeated(maxPoints) + "[4,3,1]", "0 to 100,000 items");
        change("[4, 3, 1]", QByteArray(5000, '['), "nested too deeply");
        change("[4, 3, 1]", QByteArray(2 * maxValues, ','), "far more values");
        change("\"no\"", "\"yes\"", "repeats the name");
        change("[1.25, 0.5]", "[0, 0.5]", "“calibration.deviation[0]”");
        change("\"step\": 3", "\"step\": -3", "“position.step”");
        change("[6, 5]", "[-6, 5]", "low is above high");
        const auto changeTable = [](const char* from, const char* to, const char* expected) {
            QTest::newRow(expected) << sceneToBytes(tableScene()).simplified().replace(from, to) << expected;
        };
        changeTable("[1, 2, 3]", "[1, 2, 4]", "“inputs[2]” must be a whole number from 0 to 3");
        changeTable("[1, 2, 3]", "[1, 2, 2]", "“inputs” lists something twice");
        changeTable("[1, 2, 3]", "[1, 2]", "“axes[0]”");
        changeTable("[1, 2, 3]", "[0, 1, 2, 3]", "“points[1][0]” must be a number");
        changeTable("[3, 1]", "[3, 3]", "“axes” lists something twice");
        changeTable("[7777, 1.5, 1,", "[7777, 1.5, 2,", "“points[0][2]” must be a whole number from -1 to 1");
        changeTable("[7777, 1.5, 1,", "[7777, 1.5,", "“points[0]” must be a list of 5 to 6 items");
        changeTable("9999, 1, null, 0]", "9999, 1, null, 2]", "“skipped[0][1][4]”");
        changeTable("\"mean\": [", "\"mean\": [0,", "must be a list of 4 items");
        changeTable("[ 2, 1 ]", "[ 2, 0.5 ]", "not one of its column's categories");
        changeTable("[ 2, 1 ]", "[ 4, 1 ]", "“view.plane.sliders[1][0]”");
        SavedScene stretched = tableScene();
        stretched.scene.setScaleMode(ScaleMode::Standard);
        stretched.scene.calibration.scaling.deviation[0] = 1e-160;
        QTest::newRow("overflow") << sceneToBytes(stretched) << "“calibration” does not fit the points";
        QTest::newRow("truncated") << fixture().chopped(20) << "cut short";
    }
    void namesTheCause() {
        QFETCH(QByteArray, file);
        QFETCH(QString, expected);
        try {
            sceneFromBytes(file);
            QFAIL("it was read");
        } catch (const FileError& error) {
            QVERIFY2(error.message().contains(expected), error.what());
        }
    }

    void tellsScenesFromData() {
        QVERIFY(isScene("renamed.csv", "\uFEFF" + fixture()));
        QVERIFY(!isScene("renamed.halfplane", "1,2,a\n"));
    }

    void leavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.halfplane");
        writeAtomically(path, "old");
        const auto abandon = [](QIODevice& device) {
            device.write("half");
            throw FileError("abandoned");
        };
        QVERIFY_THROWS_EXCEPTION(FileError, writeAtomically(path, abandon));
        QVERIFY_THROWS_EXCEPTION(FileError, writeAtomically(folder.filePath("missing/a"), "new"));
        QVERIFY_THROWS_EXCEPTION(FileError, writeAtomically(folder.path(), "new"));
#ifdef Q_OS_UNIX
        // A limit on the size of files fails a write as a full disk does: at the last flush, or before it.
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{100, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        for (const int size : {1'000, 1'000'000}) {
            const auto writeToFullDisk = [&] {
                const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &limit); });
                setrlimit(RLIMIT_FSIZE, &small);
                writeAtomically(path, QByteArray(size, 'x'));
            };
            QVERIFY_THROWS_EXCEPTION(FileError, writeToFullDisk());
        }
#endif
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"a.halfplane"});
    }
};

HALFPLANE_TEST(SceneFileTest);
#include "scene_file_test.moc"
