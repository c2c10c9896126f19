#include "core/training/catalog.h"
#include "tests/bench/bench.h"
#include "tests/support/libsvm.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/main_window.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QProcess>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <sys/resource.h>

namespace halfplane {
namespace {

double secondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) * 1e-9;
}

Scene sceneFor(const Recipe& recipe, const std::string& kind = "svm", const OptionValues& options = {}) {
    Scene scene{.model = {kind, {{kind, options}}}};
    scene.load(recipe);
    return scene;
}

/// The whole window at 1920×1080, every panel live, painted into its backing store.
class LiveWindow {
public:
    explicit LiveWindow(const Scene& scene) : session_(scene), window_(session_) {
        window_.resize(1920, 1080);
        window_.show();
        settle();
    }

    MainWindow& window() { return window_; }
    Session& session() { return session_; }
    PlotWidget& plot() { return *window_.findChild<PlotWidget*>(); }

    static void waitFor(const std::function<bool()>& done) {
        while (!done()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::sendPostedEvents(); // the repaint
    }

    void settle() {
        waitFor([this] { return window_.settled(); });
    }

    void finish() {
        session_.player().finish();
        settle();
    }

    void mouse(QEvent::Type type, QPointF position, Qt::MouseButton button) {
        const Qt::MouseButtons down = type == QEvent::MouseButtonRelease ? Qt::NoButton : button;
        QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : button, down,
                          {});
        QCoreApplication::sendEvent(&plot(), &event);
    }

    /// Sorted times from each of 100 mouse moves around `start` until `done`, and the repaint after it.
    std::vector<double> circle(QPointF start, Qt::MouseButton button, const std::function<bool()>& done) {
        mouse(QEvent::MouseButtonPress, start, button);
        std::vector<double> times;
        for (int move = 1; move <= 100; ++move) {
            QElapsedTimer timer;
            timer.start();
            mouse(QEvent::MouseMove, start + 80 * QPointF(std::cos(0.1 * move), std::sin(0.1 * move)),
                  button);
            waitFor(done);
            times.push_back(secondsOf(timer));
            settle();
        }
        mouse(QEvent::MouseButtonRelease, start, button);
        std::ranges::sort(times);
        return times;
    }

private:
    Session session_;
    MainWindow window_;
};

void dragging() {
    const Scene scene = sceneFor({DatasetId::Moons, 1000, 0.2, 41});
    LiveWindow live(scene);
    live.finish();
    const QPointF grip = live.plot().live().viewport().dataToDevice(scene.data.places().back());
    const std::vector<double> times = live.circle(grip, Qt::LeftButton, [&] {
        return live.plot().live().layer()->frame->scene == live.session().scene();
    });

    const double toy = bench::seconds([&] {
        const auto problem = scene.problem();
        const testing::Libsvm machine(problem->training, {{KernelType::Gaussian, scene.calibration.gamma}},
                                      10);
        const Grid grid{{-2.5, -2.5}, {0.01, 0.01}, 500, 500};
        for (int pixel = 0; pixel < grid.width * grid.height; ++pixel) {
            const auto [row, column] = std::div(pixel, grid.width);
            machine.classify({grid.xAt(column), grid.yAt(row)});
        }
    });
    bench::compare("drag 1 of 1,000 points to the painted window, median", times[50], "svm-toy's method", toy,
                   30);
    bench::report("the same, 95th percentile", times[95], 0.016);
}

void movingASlice() {
    constexpr int inputs = 30;
    Dataset data{.schema = Schema(inputs), .columns = std::vector<int>(inputs)};
    std::iota(data.columns.begin(), data.columns.end(), 0);
    Random random(45);
    for (int point = 0; point < 560; ++point) {
        std::vector<double> values(inputs);
        std::ranges::generate(values, [&] { return random.uniform(-1, 1); });
        data.points.append({Values(values), values[0] + values[1] + values[2] > 0 ? 1 : 0});
    }
    Scene scene;
    scene.load("noise", data);
    LiveWindow live(scene);
    live.finish();
    View view = live.session().view();
    view.plane.hold = PlaneChoice::Hold::Sliders;
    std::vector<double> times;
    for (int move = 0; move < 100; ++move) {
        const std::shared_ptr<const ModelLayer> last = live.plot().live().layer();
        view.plane.sliders[2] = 0.02 * move - 1;
        QElapsedTimer timer;
        timer.start();
        live.session().setView(view);
        LiveWindow::waitFor([&] { return live.plot().live().layer() != last; });
        times.push_back(secondsOf(timer));
        live.settle();
    }
    std::ranges::sort(times);
    const auto supportVectors = std::ranges::count_if(
        live.plot().live().layer()->overlay.marks,
        [](const Overlay::MarkedPoint& marked) { return marked.mark != Mark::Mistake; });
    bench::report("move a slice of 30 inputs and " + std::to_string(supportVectors) +
                      " support vectors, median",
                  times[50], 0.016);
}

void playingFlatOut() {
    const Scene scene = sceneFor({DatasetId::Spiral, 300, 0.1, 42}, "bp", {{"epochs", 60'000.0}});
    const double headless = bench::seconds([&] { frameAt(scene); });
    LiveWindow live(sceneFor({}, "bp"));
    QElapsedTimer timer;
    timer.start();
    live.session().document().edit({}, [&](Scene& edited) { edited = scene; });
    live.finish();
    bench::compare("18 million BP steps flat out in the window", secondsOf(timer), "without a window",
                   headless, 0.8);
}

void seeking() {
    const auto problem = makeProblem(generate({DatasetId::Circles, 200, 0.1, 43}));
    Run run(problem, findLearnerKind("bp")->create(problem, {{"epochs", 50'000.0}}, 1));
    run.explore();
    Random random(44);
    double worst = 0;
    for (int jump = 0; jump < 200; ++jump) {
        QElapsedTimer timer;
        timer.start();
        run.seek(random.below(10'000'000));
        run.moment();
        worst = std::max(worst, secondsOf(timer));
    }
    bench::report("seek in 10 million BP steps, worst of 200 (" +
                      std::to_string(run.checkpointBytes() / 1000) + " kB)",
                  worst, 0.05);
}

void aCrowd() {
    LiveWindow live(sceneFor({DatasetId::Moons, 100'000, 0.1, 45}));
    live.finish();
    const QPointF centre = live.plot().live().viewport().area().center();
    const auto atOnce = [] { return true; };
    bench::report("100,000 points: hover, 95th percentile", live.circle(centre, Qt::NoButton, atOnce)[95],
                  0.033);
    bench::report("100,000 points: pan, 95th percentile", live.circle(centre, Qt::MiddleButton, atOnce)[95],
                  0.033);
    double factor = 1.1;
    bench::report("100,000 points: zoom", bench::seconds([&] {
                      live.plot().zoomBy(factor = 1 / factor);
                      LiveWindow::waitFor(atOnce);
                  }),
                  0.033);

    Player& player = live.session().player();
    live.session().document().edit(
        {}, [](Scene& scene) { scene.load(Recipe{DatasetId::Overlap, 100'000, 0.1, 46}); });
    LiveWindow::waitFor([&] { return player.underWay(); });
    QElapsedTimer timer;
    timer.start();
    player.seek({0});
    LiveWindow::waitFor([&] { return player.settled(); });
    bench::report("100,000 points: leave a long training for step 0", secondsOf(timer), 0.05);
}

void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The kernel caches and the checkpoints fill while four long trainings run. The peak is that of the whole
/// process, so no other group may come before.
void peakMemory() {
    const auto print = [](const char* work) {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("%-58s %10ld MB  limit 1000 MB\n", work, usage.ru_maxrss * 1024 / 1'000'000);
    };
    LiveWindow live(sceneFor({DatasetId::Overlap, 100'000, 0.1, 48}));
    live.finish();
    print("100,000 points: peak memory of a whole Gaussian training");
    live.session().document().edit({}, [](Scene& scene) {
        scene.model.set("C", 100.0);
        scene.setPanes(std::vector(maxPanes, scene.model), 0);
    });
    idleFor(15'000);
    print("the same, after 15 s of four panes");
}

void startingAndIdling() {
    bench::report("process start to the first painted frame, and exit", bench::seconds([] {
                      QProcess process;
                      process.start(QCoreApplication::applicationFilePath(), {"first-frame"});
                      process.waitForFinished();
                  }),
                  0.3);

    LiveWindow live(MainWindow::startingScene());
    live.finish();
    idleFor(500);
    const std::clock_t before = std::clock();
    idleFor(2000);
    bench::report("processor time in 2 s of idling",
                  static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, 0.001);
}

/// Each tab and a comparison, at the usual size and at ten times it: from an edit until all has caught up.
void growing() {
    for (const int points : {200, 2000, 20'000}) {
        LiveWindow live(sceneFor({DatasetId::Moons, points, 0.15, 47}));
        live.finish();
        const auto timeAnEdit = [&](const std::string& what) {
            double nudge = 0.01;
            const double taken = bench::seconds([&] {
                live.session().document().edit({}, [&](Scene& scene) {
                    Values& values = scene.editPoints()[0].values;
                    nudge = -nudge;
                    values = values.with(0, values[0] + nudge);
                });
                live.settle();
            });
            bench::report("edit " + std::to_string(points) + " points, " + what, taken,
                          std::max(0.1, 5e-5 * points));
        };
        for (const char* view : {"step", "points", "test", "network", "lift", "kernel"}) {
            live.window().workspace().details().showView(view);
            timeAnEdit(std::string("tab ") + view);
        }
        live.window().workspace().details().showView("step");
        live.session().document().edit({}, [](Scene& scene) {
            scene.setPanes({scene.model, scene.model}, 0);
            scene.model.set("C", 0.1);
        });
        timeAnEdit("two panes");
    }
}

[[maybe_unused]] const bool firstFrame = bench::addOnRequest("first-frame", [] {
    applyTheme(Theme::light());
    const LiveWindow live(MainWindow::startingScene());
});

[[maybe_unused]] const bool memory = bench::addOnRequest("memory", [] {
    applyTheme(Theme::light());
    peakMemory();
});

[[maybe_unused]] const bool drag = bench::add("drag", [] {
    applyTheme(Theme::light());
    dragging();
});

[[maybe_unused]] const bool slice = bench::add("slice", [] {
    applyTheme(Theme::light());
    movingASlice();
});

[[maybe_unused]] const bool added = bench::add("window", [] {
    applyTheme(Theme::light());
    playingFlatOut();
    seeking();
    aCrowd();

    startingAndIdling();
    growing();
});

} // namespace
} // namespace halfplane
