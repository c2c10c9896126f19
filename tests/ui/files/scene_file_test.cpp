#include "ui/files/scene_file.h"

#include "core/training/catalog.h"
#include "tests/support/test.h"
#include "ui/files/atomic_write.h"
#include "ui/files/read_file.h"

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
