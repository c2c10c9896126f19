#pragma once

#include "ui/figures/plot/legend.h"
#include "ui/figures/plot/model_layer.h"

namespace halfplane {

/// The main picture: a scene's points over a model's regions. In the window the scene and the viewport may be
/// newer than the model's layer, so that points follow the mouse at once.
class Plot : public Figure {
public:
    struct Contents {
        Scene scene;
        Viewport viewport;
        Theme theme;
        std::shared_ptr<const ModelLayer> model; ///< May be null.
        bool dimmed = false;                     ///< The model is not yet that of these points.
        bool withLegend = true;
        QRectF legendStrip; ///< Where the legend goes if not in a corner of the plot.
    };

    explicit Plot(Contents contents);

    /// Whether a corner can take a legend with these entries.
    bool hasRoomFor(const Legend::Entries& entries) const;

    void paint(QPainter& painter) const override;
    /// The contents' layer, unless that lies in another space than their scene and viewport.
    const std::shared_ptr<const ModelLayer>& layer() const { return contents_.model; }
    /// Where one of the scene's points is drawn, and all of them.
    QPointF centreOf(int point) const;
    std::vector<QPointF> centres() const;

    /// The nearest point within reach, or else a line that has a subject.
    Subject subjectAt(QPointF position) const override;
    std::optional<int> handleAt(QPointF position) const;

    /// A ring of light around a hovered or selected point.
    void paintLit(QPainter& painter, Subject subject) const;

private:
    std::vector<Marker> visibleMarkers(std::vector<Marker>* patches = nullptr) const;
    void paintMarks(QPainter& painter, bool chosen) const;
    void paintHandles(QPainter& painter) const;

    Contents contents_;
    double radius_;
};

} // namespace halfplane
