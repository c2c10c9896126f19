#pragma once

#include "ui/figures/plot/plot.h"
#include "ui/scene/latest_job.h"

#include <QTimer>
#include <QVariantAnimation>

namespace halfplane {

class Session;

/// Keeps a plot of a session current: the points and the view at once, and the model's layer as fast as its
/// own thread can follow. It also runs the glide after a step, and dims a model that has fallen behind.
class LivePlot : public QObject {
    Q_OBJECT

public:
    /// `pane` counts the panes of a comparison; without one it is 0.
    LivePlot(Session& session, int pane);

    void setPage(const Page& page);

    const Plot& plot() const { return *plot_; }
    const Theme& theme() const { return page_.theme; }
    Showing showing() const;
    const Viewport& viewport() const { return viewport_; }
    /// Null until the first is ready.
    const std::shared_ptr<const ModelLayer>& layer() const { return layer_; }
    bool settled() const;
    /// Holds the plane still, or lets it go: a point that is dragged would turn the plane that it moves in.
    void holdPlane(bool held);

signals:
    void changed();

private:
    void onEdit(const Scene& previous);
    void onFrame();
    void onHover();
    void remakeLayer();
    void assemble();
    void compose();

    Session& session_;
    int pane_;
    Page page_;
    double legendRoom_ = 0; ///< Under the plot, if no corner is free. It never changes during a drag.
    /// So that the plot seldom jumps, that room only grows until the page or the data set changes.
    double leastLegendRoom_ = 0;
    Viewport viewport_;
    std::optional<Plot> plot_;
    std::shared_ptr<const ModelLayer> layer_;
    std::shared_ptr<const ModelLayer> held_; ///< The layer whose plane is being held.
    FramePtr frame_;
    Subject hovered_;
    bool dimmed_ = false;
    QTimer grace_; ///< A quick model arrives within it, and the edit is then painted once instead of twice.
    QTimer lateness_;
    QVariantAnimation glide_;
    std::shared_ptr<ModelLayerMaker> maker_ = std::make_shared<ModelLayerMaker>();
    LatestJob job_;
};

} // namespace halfplane
