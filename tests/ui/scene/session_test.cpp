#include "tests/support/test.h"
#include "ui/scene/session.h"

namespace halfplane {
namespace {

Scene moons(const std::string& kind = "svm") {
    Scene scene{.model = {kind}};
    scene.load(Recipe{DatasetId::Moons, 60, 0.2});
    return scene;
}

const Frame& settled(Session& session) {
    if (!QTest::qWaitFor([&] { return session.player().settled(); }, 120'000)) {
        throw std::runtime_error("the player did not settle");
    }
    return *session.player().frame();
}

void nudge(Scene& scene) {
    Values& values = scene.editPoints()[7].values;
    values = values.with(1, values[1] + 0.3);
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void undoRetracesEveryEdit() {
        Document document(moons());
        std::vector<Scene> scenes{document.scene()};
        Random random(3);
        for (int count = 0; count < 80; ++count) {
            document.edit("edit", [&](Scene& scene) {
                QList<Row>& points = scene.editPoints();
                const int index = random.below(static_cast<int>(points.size()));
                const std::array<std::function<void()>, 4> edits{
                    [&] { points.insert(index, Row(points[index])); }, [&] { points.remove(index); },
                    [&] { points[index].values = points[index].values.with(0, 7); },
                    [&] { scene.load(Recipe{DatasetId::Xor, 30 + count}); }};
                edits.at(random.below(4))();
            });
            scenes.push_back(document.scene());
        }
        for (std::size_t index = scenes.size() - 1; index-- > 0;) {
            document.undoStack().undo();
            QVERIFY(document.scene() == scenes[index]);
        }
        document.undoStack().setIndex(80);
        QVERIFY(document.scene() == scenes.back());
    }

    void aGestureUndoesAtOnce() {
        Document document(moons());
        for (int move = 0; move < 5; ++move) {
            document.continueGesture("drag", nudge);
        }
        document.endGesture();
        document.continueGesture("drag", nudge);
        document.edit("nothing", [](Scene& /*scene*/) {});
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().setIndex(0);
        QVERIFY(document.scene() == moons());
    }

    void anEditRedoesTheRunToTheSamePlace() {
        Session session(moons());
        session.player().seek({12});
        const Calibration calibration = settled(session).scene.calibration;
        session.document().edit("move", nudge);
        QVERIFY(!session.player().upToDate());
        QCOMPARE(settled(session).step, 12);
        QVERIFY(settled(session).outputs == frameAt(session.scene(), {12})->outputs);
        QVERIFY(session.scene().calibration == calibration);
    }

    void theEndStaysTheEnd() {
        Session session(moons());
        const Step length = frameAt(session.scene())->step;
        session.player().seek({length});
        QCOMPARE(settled(session).status, Status::Converged);
        session.document().edit("harder", [](Scene& scene) { scene.load(Recipe{DatasetId::Spiral, 300}); });
        QCOMPARE(settled(session).status, Status::Converged);
        QVERIFY(settled(session).step > length);
    }

    void stridesGoByPhaseUpdateAndEpoch() {
        Session session(moons("bp"));
        Player& player = session.player();
        player.setPhaseCount(4);
        player.setStride(Player::Stride::Phase);
        const std::vector<double> start = settled(session).outputs;
        player.step();
        player.step();
        QCOMPARE(settled(session).step, 1);
        QCOMPARE(settled(session).phasesLeft, 2);
        QVERIFY(settled(session).outputs == start); // the update has not happened yet

        player.setStride(Player::Stride::Update);
        player.step();
        QCOMPARE(player.position(), (Position{1, 0}));
        player.setStride(Player::Stride::Epoch);
        player.step();
        player.step();
        QCOMPARE(settled(session).step, 120);
        player.setStride(Player::Stride::Phase);
        player.back();
        QCOMPARE(player.position(), (Position{120, 1}));
        player.setStride(Player::Stride::Epoch);
        player.back();
        QCOMPARE(settled(session).step, 60);
    }

    void pauseStopsALongTrainingWhereItIs() {
        Scene scene = moons("bp");
        scene.model.set("epochs", 1e7);
        Session session(scene);
        session.player().finish();
        QTRY_VERIFY_WITH_TIMEOUT(session.player().frame()->step > 0, 60'000);
        const Step reached = session.player().frame()->step;
        session.player().pause();
        QCOMPARE(settled(session).step, reached);
        QCOMPARE(settled(session).status, Status::Running);
    }

    void aFrameThatWasGivenUpCanBeMadeLater() {
        Scene scene = moons();
        scene.model.set("kernel", "sigmoid");
        SceneRun run(scene);
        run.seek({Position::end});
        QVERIFY(!run.frame([] { return true; }));
        QVERIFY(run.frame()->outputs == frameAt(scene)->outputs);
    }

    void aBurstOfEditsEndsOnTheNewest() {
        Session session(moons("bp"));
        session.player().finish();
        settled(session);
        for (int move = 0; move < 30; ++move) {
            session.document().continueGesture("drag", nudge);
        }
        QVERIFY(settled(session).scene == session.scene());
        QVERIFY(settled(session).outputs == frameAt(session.scene())->outputs);
    }

    void anyOrderOfCommandsEndsOnTheRightFrame() {
        Random random(5);
        for (int round = 0; round < 30; ++round) {
            Session session(moons());
            Player& player = session.player();
            const auto edit = [&](const SceneEdit& change) { session.document().edit("edit", change); };
            const auto anyModel = [&] {
                return ModelSetup{std::array{"svm", "bp", "perceptron"}[random.below(3)]};
            };
            const std::vector<std::function<void()>> commands{
                [&] { edit(nudge); },
                [&] { edit([&](Scene& scene) { scene.setPanes({anyModel()}, 0); }); },
                [&] { edit([&](Scene& scene) { scene.setPanes({anyModel(), anyModel()}, 1); }); },
                [&] { session.document().undoStack().undo(); },
                [&] { player.seek({random.below(2000)}); },
                [&] { player.setSpeed(random.below(2) == 0 ? 1000 : Player::flatOut); },
                [&] { player.play(); },
                [&] { player.pause(); },
                [&] { player.back(); },
                [&] { QTest::qWait(2); }};
            for (int count = 0; count < 40; ++count) {
                commands[random.below(static_cast<int>(commands.size()))]();
            }
            player.pause();
            QVERIFY(settled(session).scene == session.scene());
            QVERIFY(settled(session).outputs == frameAt(session.scene(), player.position())->outputs);
            edit(nudge);
            player.finish(); // and the session ends in the middle of it
        }
    }

    void rivalsKeepStepByUpdateOrByEpoch() {
        Scene scene = moons("bp");
        ModelSetup accumulated = scene.model;
        accumulated.set("mode", std::string("accumulated"));
        scene.setPanes({scene.model, accumulated}, 0);
        QVERIFY(frameAt(scene, {0})->outputs == frameAt(scene, {0})->rivals[0]->outputs); // the same weights
        QCOMPARE(frameAt(scene, {5})->step, 5);
        QCOMPARE(frameAt(scene, {5})->rivals[0]->step, 5);

        scene.comparison.byEpoch = true;
        const FramePtr later = frameAt(scene, {3000});
        QCOMPARE(later->step, 2000 * 60);
        QCOMPARE(later->rivals[0]->step, 3000);
        QCOMPARE(later->progress.step, 3000);
        QVERIFY(!later->progress.atEnd);
        QVERIFY(frameAt(scene)->progress.atEnd);
    }
};

HALFPLANE_TEST(SessionTest);

} // namespace halfplane

#include "session_test.moc"
