#include "ui/window/stage/live_plot.h"

#include "ui/figures/plot/axes.h"
#include "ui/models/compared_pane.h"
#include "ui/models/frame_display.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"
#include "ui/models/shown_plane.h"
#include "ui/scene/session.h"

namespace halfplane {
namespace {

/// The number of updates that have taken effect in a frame.
Step updatesShown(const Frame& frame) {
    return frame.step - (frame.phasesLeft > 0 ? 1 : 0);
}

Page above(double legendRoom, Page page) {
    page.size.rheight() -= legendRoom;
    return page;
}

/// The panes of a comparison share one.
bool hasOwnLegend(const Session& session) {
    return !session.scene().comparing() && showsLegend(session.view());
}

} // namespace

LivePlot::LivePlot(Session& session, int pane)
    : session_(session), pane_(pane), frame_(session.player().frame()) {
    grace_.setSingleShot(true);
    grace_.setInterval(8);
    connect(&grace_, &QTimer::timeout, this, &LivePlot::changed);
    lateness_.setSingleShot(true);
    lateness_.setInterval(150);
    connect(&lateness_, &QTimer::timeout, this, [this] {
        dimmed_ = true;
        compose();
    });
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, &LivePlot::remakeLayer);
    connect(&glide_, &QVariantAnimation::finished, this, &LivePlot::remakeLayer);

    connect(&session.document(), &Document::changed, this, &LivePlot::onEdit);
    connect(&session.player(), &Player::frameChanged, this, &LivePlot::onFrame);
    connect(&session.player(), &Player::dragEnded, this, &LivePlot::remakeLayer);
    connect(&session, &Session::hoverChanged, this, &LivePlot::onHover);
    connect(&session, &Session::viewChanged, this, [this](const View& previous) {
        leastLegendRoom_ = showsLegend(previous) == showsLegend(session_.view()) ? leastLegendRoom_ : 0;
        setPage(page_);
    });
    compose();
}

void LivePlot::setPage(const Page& page) {
    if (page.size != page_.size) {
        leastLegendRoom_ = 0;
    }
    page_ = page;
    compose();
    remakeLayer();
}

Showing LivePlot::showing() const {
    return drawnPane(session_.showing(), pane_);
}

bool LivePlot::settled() const {
    return session_.player().settled() && !job_.busy() && glide_.state() == QAbstractAnimation::Stopped;
}

void LivePlot::holdPlane(bool held) {
    const std::shared_ptr<const ModelLayer>& shown = plot_->layer();
    if (held && shown && !shown->overlay.plane.holdsEveryPoint()) {
        held_ = shown;
        job_.cancel(); // its plane may be another
        remakeLayer();
    } else if (std::exchange(held_, nullptr)) {
        remakeLayer();
    }
}

void LivePlot::onEdit(const Scene& previous) {
    if (session_.scene().home != previous.home || session_.scene().comparing() != previous.comparing()) {
        leastLegendRoom_ = 0;
    }
    if (!lateness_.isActive() && !dimmed_) {
        lateness_.start();
    }
    assemble();
    if (!grace_.isActive()) {
        grace_.start();
    }
}

void LivePlot::onFrame() {
    const Player& player = session_.player();
    const FramePtr last = std::exchange(frame_, showing().frame);
    if (!player.underWay()) {
        lateness_.stop();
        dimmed_ = false;
        if (!player.upToDate()) {
            lateness_.start();
        }
    }

    const bool oneStepOn = frame_->model && frame_->problem == last->problem && frame_->phasesLeft == 0 &&
                           updatesShown(*frame_) == updatesShown(*last) + 1;
    const int milliseconds = player.playing() ? static_cast<int>(std::min(450.0, 750 / player.pace())) : 450;
    glide_.stop();
    if (oneStepOn && milliseconds > 50 && presenterOf(*frame_).pictures.glides()) {
        glide_.setDuration(milliseconds);
        glide_.start();
    }
    remakeLayer();
}

void LivePlot::onHover() {
    // In a crowd the pointer is over a new point at every move. The widget lights it without a new layer.
    const auto isPoint = [](Subject subject) { return !subject || subject.kind == Subject::Kind::Point; };
    const bool onlyPoints = isPoint(std::exchange(hovered_, session_.hovered())) && isPoint(hovered_);
    if (!onlyPoints || session_.scene().data.points.size() <= 2000) {
        remakeLayer();
    }
}

void LivePlot::remakeLayer() {
    if (page_.size.isEmpty()) {
        return;
    }
    const double glide = glide_.state() == QAbstractAnimation::Running ? glide_.currentValue().toDouble() : 1;
    const bool mayMove =
        !session_.player().dragging() && session_.player().frame()->scene.home == session_.scene().home;
    job_.start(
        [maker = maker_, showing = showing(), page = page_, glide, mayMove, present = legendRoom_,
         least = leastLegendRoom_, held = held_,
         withLegend = hasOwnLegend(session_)](const std::stop_token& stop) {
            const Scene& scene = showing.frame->scene;
            const double room =
                mayMove ? std::max(least, withLegend ? legendRoom(showing, page) : 0) : present;
            const Plane plane = held && sharesSpace(*held, scene)
                                    ? throughSelection(held->overlay.plane, showing)
                                    : planeOf(showing);
            const Viewport viewport = plotViewport(above(room, page), plane, showing.view);
            return std::pair(maker->make(showing.frame,
                                         overlayOn(plane, showing, viewport, page.theme, glide), viewport,
                                         page, stop),
                             room);
        },
        [this, mayMove, size = page_.size](const std::pair<std::shared_ptr<const ModelLayer>, double>& made) {
            layer_ = made.first;
            if (mayMove && !session_.player().dragging() && size == page_.size &&
                layer_->frame->scene.home == session_.scene().home) {
                legendRoom_ = leastLegendRoom_ = std::max(leastLegendRoom_, made.second);
            }
            if (legendRoom_ != made.second && !job_.busy()) {
                remakeLayer();
            }
            compose();
        });
}

void LivePlot::compose() {
    assemble();
    grace_.stop();
    emit changed();
}

void LivePlot::assemble() {
    const Scene& scene = session_.scene();
    const Page page = above(legendRoom_, page_);
    const bool slanted =
        layer_ && layer_->overlay.plane.kind != PlaneChoice::Kind::Inputs && sharesSpace(*layer_, scene);
    viewport_ = slanted ? plotViewport(page, layer_->overlay.plane, session_.view())
                        : plotViewport(page, scene, session_.view());
    plot_.emplace(Plot::Contents{scene, viewport_, page_.theme, layer_, dimmed_, hasOwnLegend(session_),
                                 legendStrip(page_, legendRoom_)});
}

} // namespace halfplane
