#include "tests/support/test.h"
#include "ui/scene/scene_run.h"

#include <limits>

namespace halfplane {
namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

Row rowOf(const std::vector<double>& values, int label) {
    return {Values(values), label};
}

Dataset threeColumns() {
    return {.points = {rowOf({1, 10, 0}, 0), rowOf({2, 20, gap}, 1), rowOf({3, 30, 1}, 1),
                       rowOf({4, 40, gap}, 0)},
            .schema = {{"a"}, {"b"}, {"colour", {"red", "green"}}}};
}

} // namespace

class DatasetTest : public QObject {
    Q_OBJECT

private slots:
    void codesCategoriesAndSetsGapsAside() {
        Dataset data = threeColumns();
        data.chooseColumns({2, 1});
        QCOMPARE(data.inputNames(), (QStringList{"colour = red", "colour = green", "b"}));
        QVERIFY(data.inputs() == (Matrix{{1, 0, 10}, {0, 1, 30}}));
        QCOMPARE(data.skipped.size(), 2);
        QCOMPARE(data.axisName(0), "b");

        data.chooseColumns({0, 1});
        QVERIFY(data == threeColumns());
    }

    void oneInputLiesAlongALine() {
        Dataset data = threeColumns();
        data.chooseColumns({1});
        QVERIFY(data.places() == (std::vector<Vec2>{{10, 0}, {20, 0}, {30, 0}, {40, 0}}));
    }

    void tooManyInputsChangeNothing() {
        Dataset data = threeColumns();
        data.schema[2].categories.resize(maxInputs);
        const Dataset before = data;
        QVERIFY_THROWS_EXCEPTION(CodingError, data.chooseColumns({0, 2}));
        QVERIFY(data == before);
    }

    void aTestFileStaysHeldOutAndOutOfTheScaling() {
        Scene scene{.scaleMode = ScaleMode::Standard};
        scene.load("test", {{{{0, 0}, 0}, {{2, 4}, 1}, {{1000, 1000}, 1, true, true}}});
        QCOMPARE(scene.data.heldOut(), (std::vector{false, false, true}));
        QCOMPARE(scene.calibration.scaling.mean, (std::vector{1.0, 2.0}));
    }

    void otherAxesNeedNoNewTraining() {
        Scene scene;
        scene.load(Recipe{DatasetId::Iris});
        scene.setColumns({0, 1, 2, 3});
        QCOMPARE(scene.data.axisInputs, (std::array{2, 3}));
        SceneRun run(scene);
        run.seek({Position::end});
        const FramePtr first = run.frame();

        scene.setAxes({0, 3});
        QVERIFY(run.adopt(scene));
        run.seek({Position::end});
        const FramePtr second = run.frame();
        QCOMPARE(second->model, first->model);
        QVERIFY(second->scene == scene);
    }
};

HALFPLANE_TEST(DatasetTest);

} // namespace halfplane

#include "dataset_test.moc"
