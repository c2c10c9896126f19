#include "ui/export/handout/drawings.h"
#include "ui/export/picture.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/shown_plane.h"

#include <QPainter>

namespace halfplane {
namespace {

constexpr QSizeF plotSize(350, 280);
constexpr int mostNumberedPoints = 12;

Painting pointNumbers(const Scene& scene, const Viewport& viewport, const Theme& theme) {
    std::vector<QPointF> places;
    for (const Vec2 place : scene.data.places()) {
        places.push_back(viewport.dataToDevice(place));
    }
    return [places, theme, area = QRectF(viewport.area())](QPainter& painter) {
        painter.setFont(theme.font(14, QFont::DemiBold));
        painter.setPen(theme.ink);
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (area.contains(places[index])) {
                painter.drawText(places[index] + QPointF(-17, -7), QString::number(index + 1));
            }
        }
    };
}

} // namespace

Handout::Drawing plotDrawing(const Showing& showing) {
    const Scene& scene = showing.frame->scene;
    const bool brief = !showing.frame->model && scene.data.classNames.size() <= 3;
    const double legendHeight = brief ? 36 : 100; // on a plot this small, a legend would hide the points
    const bool numbered = scene.data.points.size() <= mostNumberedPoints && scene.data.inputCount() == 2;
    return {plotSize + QSizeF(0, legendHeight), [=](Theme small) {
                small.scale = showing.frame->model ? 0.82 : 1;
                const Page plot{plotSize, 2, small};
                const Viewport viewport = plotViewport(plot, planeOf(showing), showing.view);
                const double left = viewport.area().left();
                const Page legend{{plotSize.width() - left, legendHeight}, 2, small};
                std::vector layers{
                    Picture::ofView(showing, "plot", plot, false),
                    placed(Picture::ofLegend(showing, viewport, legend), {left, plotSize.height() + 4})};
                if (numbered) {
                    layers.push_back(pointNumbers(showing.frame->scene, viewport, small));
                }
                return layered(std::move(layers));
            }};
}

std::optional<Handout::Drawing> pointsDrawing(const Scene& scene) {
    if (scene.data.inputCount() != 2 && !scene.data.plotsTarget()) {
        return std::nullopt;
    }
    Scene bare = scene;
    bare.setPanes({bare.model}, 0);
    bare.ghost.reset();
    return plotDrawing({std::make_shared<Frame>(untrainedFrame(bare))});
}

} // namespace halfplane
