#include "ui/figures/space3d.h"
#include "ui/figures/space_ground.h"
#include "ui/models/surface/section_figure.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

/// From higher up than usual, to look into the valleys.
Camera raised(Camera camera) {
    return camera.turned({0, 45});
}

/// From the usual corner of the box, unless the ground hides clearly less of the curves from another.
Camera clearestCorner(const Space& space) {
    constexpr int samples = 60;
    Camera best;
    double least = 2;
    for (const int quarters : {0, 1, -1, 2}) {
        const Camera camera{Camera().yaw + quarters * std::numbers::pi / 2};
        const GroundMesh mesh(space, raised(camera).axes().towards);
        double hidden = 0;
        double all = 1e-9;
        for (const Space::Curve& curve : space.curves) {
            const std::size_t stride = 1 + curve.corners.size() / samples;
            for (std::size_t index = stride; index < curve.corners.size(); index += stride) {
                const Vec3 from = space.toCube(curve.corners[index - stride]);
                const Vec3 to = space.toCube(curve.corners[index]);
                const double run = std::hypot(to[0] - from[0], to[1] - from[1]);
                all += run;
                hidden += mesh.hides(between(from, to, 0.5)) ? run : 0;
            }
        }
        if (hidden / all < least - 0.15) {
            least = hidden / all;
            best = camera;
        }
    }
    return best;
}

class SolidSection : public SectionFigure, public Turnable {
public:
    SolidSection(Section made, const Showing& showing, const Page& page)
        : SectionFigure(std::move(made), page) {
        const Square& square = section().relief.square;
        const auto [across, up] = axisNames();
        Space space{.axes = {{{across, square.low.x, square.low.x + square.side},
                              {up, square.low.y, square.low.y + square.side},
                              {heightName(), 0, scale().high()}}}};
        space.ground = {[this](Vec2 place) { return section().relief.heightAt(place); },
                        [this](double height) { return scale().colourOf(height); }};
        if (Hull outline = section().solutions; !outline.empty()) {
            outline.push_back(outline.front());
            space.curves.push_back({draped(outline), {theme().classes[2], 2}});
        }
        for (const Section::Track& track : section().tracks) {
            space.curves.push_back({draped(track.ahead), aheadStroke(track)});
            space.curves.push_back({draped(track.past), pastStroke(track)});
            space.beads.push_back({lifted(track.past.back()), dotColour(track), letterOf(track)});
        }
        for (const Section::Track& track : section().tracks) {
            if (track.past.front() != track.past.back()) {
                space.beads.push_back({lifted(track.past.front()), pastStroke(track).colour, {}, true});
            }
        }

        camera_ = Camera::of(showing.view, cameraKey, clearestCorner(space));
        space_ = spaceFigure(space, raised(camera_), showing, {room().size(), page.pixelRatio, page.theme});
    }

    Camera camera() const override { return camera_; }

private:
    Vec3 lifted(Vec2 place) const { return {place.x, place.y, section().relief.heightAt(place)}; }

    /// In pieces short enough to follow the ground.
    std::vector<Vec3> draped(const std::vector<Vec2>& places) const {
        std::vector corners{lifted(places.front())};
        for (std::size_t index = 1; index < places.size(); ++index) {
            const Vec2 run = places[index] - places[index - 1];
            const int pieces =
                1 + static_cast<int>(30 * std::min(1.0, length(run) / section().relief.square.side));
            for (int piece = 1; piece <= pieces; ++piece) {
                corners.push_back(lifted(places[index - 1] + 1.0 * piece / pieces * run));
            }
        }
        return corners;
    }

    void draw(QPainter& painter) const override {
        painter.translate(room().topLeft());
        space_->paint(painter);
    }

    Camera camera_;
    std::shared_ptr<const Figure> space_;
};

} // namespace

std::shared_ptr<const Figure> solidSection(Section section, const Showing& showing, const Page& page) {
    return std::make_shared<SolidSection>(std::move(section), showing, page);
}

} // namespace halfplane
