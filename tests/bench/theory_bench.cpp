#include "core/theory/cover.h"
#include "tests/bench/bench.h"
#include "ui/models/perceptron/cover_view.h"
#include "ui/models/svm/theory/views.h"

#include <QImage>
#include <QPainter>

namespace halfplane {
namespace {

Showing trainedOn(DatasetId dataset, int points, const OptionValues& options) {
    Scene scene;
    scene.load({dataset, points, 0.3});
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

const bool added = bench::add("theory", [] {
    const Showing gaussian = trainedOn(DatasetId::Moons, 2000, {});
    turn("height", gaussian, 0);
    turn("principal components", gaussian, 4);
    turn("a map of (xᵀz)²",
         trainedOn(DatasetId::Circles, 2000,
                   {{"kernel", std::string("poly")}, {"degree", 2.0}, {"coef0", 0.0}}),
         1);
    bench::report("Gram matrix and eigenvalues, 240 points",
                  bench::seconds([&] { kernelView().figure()(gaussian, {{900, 800}}, {}); }), 0.1);
    bench::report(
        "Cover's experiment, 1,024 labellings of 20 points",
        bench::seconds([&] { CoverExperiment::run(gaussian.frame->problem->training, 20, 1024, 0); }), 0.25);
});

} // namespace
} // namespace halfplane
