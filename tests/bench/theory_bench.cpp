#include "tests/bench/growth.h"
#include "ui/models/perceptron/cover_view.h"
#include "ui/models/svm/theory/views.h"
#include "ui/models/testing/test_view.h"
#include "ui/scene/session.h"
#include "ui/window/details/points_model.h"

#include <QElapsedTimer>
#include <QImage>
#include <QPainter>
#include <QThread>

namespace halfplane {
namespace {

Showing trainedOn(DatasetId dataset, int points, const OptionValues& options) {
    Scene scene;
    scene.load({dataset, points, 0.3, 877});
    scene.model.optionsByKind["svm"] = options;
    return {frameAt(scene)};
}

/// A frame is the projection, which a worker makes, and the painting.
void turn(const std::string& name, Showing showing, int map) {
    const Page page{{900, 800}};
    QImage screen(page.size.toSize(), QImage::Format_RGB32);
    FigureMaker maker = liftView().figure();
    showing.view.settings["lift.map"] = map;
    const auto frame = [&] {
        showing.view.settings["lift.yaw"] += 0.05;
        screen.fill(page.theme.paper);
        QPainter painter(&screen);
        painter.setRenderHint(QPainter::Antialiasing);
        maker(showing, page, {})->paint(painter);
    };
    frame();
    constexpr int frames = 20;
    const double seconds = bench::seconds([&] {
        for (int count = 0; count < frames; ++count) {
            frame();
        }
    });
    bench::report("Turning 2,000 points at 900×800, " + name, seconds / frames, 0.016);
}

/// From a trained frame to the painted view, with nothing kept from before.
void timeView(const std::string& name, const ModelView& view, const OptionValues& options,
              const View& settings = {}) {
    bench::growth(name + ", points", 450, [&](int points) {
        Showing showing = trainedOn(DatasetId::Circles, points, options);
        showing.view = settings;
        const Page page{{900, 800}};
        QImage screen(page.size.toSize(), QImage::Format_RGB32);
        return bench::seconds([&] {
            QPainter painter(&screen);
            painter.setRenderHint(QPainter::Antialiasing);
            view.figure()(showing, page, {})->paint(painter);
        });
    });
}

double secondsToSort(int points) {
    Session session(trainedOn(DatasetId::Circles, points, {}).frame->scene);
    PointsModel table(session);
    table.setFollowing(true);
    const auto settle = [&] {
        while (!session.player().settled() || !table.settled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
    session.player().finish();
    settle();
    double best = std::numeric_limits<double>::infinity();
    for (int round = 0; round < 4; ++round) {
        QThread::msleep(100); // the table rests between refreshes
        QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        table.sort(table.columnOf({PointsModel::Own, round % 2}));
        settle();
        best = std::min(best, 1e-9 * static_cast<double>(timer.nsecsElapsed()));
    }
    return best;
}

const bool added = bench::add("theory", [] {
    const Showing gaussian = trainedOn(DatasetId::Moons, 2000, {});
    turn("height", gaussian, 0);
    turn("principal components", gaussian, 4);
    const OptionValues square{{"kernel", std::string("poly")}, {"degree", 2.0}, {"coef0", 0.0}};
    turn("a map of (xᵀz)²", trainedOn(DatasetId::Circles, 2000, square), 1);

    timeView("Feature space, height", liftView(), {});
    timeView("Feature space, a separate SVM", liftView(), {}, {.settings = {{"lift.map", 3}}});
    timeView("Feature space, principal components", liftView(), {}, {.settings = {{"lift.map", 4}}});
    timeView("Two routes", liftView(), square, {.settings = {{"lift.map", 5}}});
    timeView("Gram matrix and eigenvalues", kernelView(), {});
    timeView("The SVM as a network", svmNetworkView(), {});
    timeView("Cover's experiment", coverView(), {});
    timeView("Confusion matrix", testView(), {}, {.settings = {{"test.page", 0}}});
    bench::growth("Sorting the points table, points", 4500, secondsToSort);
});

} // namespace
} // namespace halfplane
