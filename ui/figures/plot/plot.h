#pragma once

#include "ui/figures/marker_labels.h"
#include "ui/figures/plot/legend.h"
#include "ui/figures/plot/projection.h"

namespace halfplane {

/// The main picture: a scene's points over a model's regions. In the window the scene and the viewport may be
/// newer than the model's layer, so that points follow the mouse at once.
class Plot : public Figure {
public:
    struct Contents {
        Scene scene;
        Viewport viewport;
        Theme theme;
        std::shared_ptr<const ModelLayer> model; ///< Without one, the plot lies along the axis inputs.
        bool dimmed = false;                     ///< The model is not yet that of these points.
        bool withLegend = true;
        QRectF legendStrip; ///< Where the legend goes if not in a corner of the plot.
    };

    explicit Plot(Contents contents);

    /// Whether a corner can take a legend with these entries.
    bool hasRoomFor(const Legend::Entries& entries) const;

    void paint(QPainter& painter) const override;
    /// The contents' layer, unless that lies in another space than their scene.
    const std::shared_ptr<const ModelLayer>& layer() const { return contents_.model; }
    /// Where one of the scene's points is drawn.
    QPointF centreOf(int point) const;

    /// The nearest point within reach, or else a line, curve or circle that has a subject.
    Subject subjectAt(QPointF position) const override;
    std::optional<int> handleAt(QPointF position) const;
    /// As Legend::termAt().
    QString legendTermAt(QPointF position) const;

    /// A ring of light around a hovered or selected point.
    void paintLit(QPainter& painter, Subject subject) const;

private:
    std::vector<int> fromTheTop() const;
    std::vector<Marker> visibleMarkers(std::span<const int> order) const;
    std::vector<Marker> patches(std::span<const int> order) const;
    const Overlay& overlay() const;
    std::vector<Marker> placesOfArrows() const;
    std::optional<Legend> legend(std::span<const Marker> markers) const;
    void paintMarks(QPainter& painter, bool chosen) const;
    void paintHandles(QPainter& painter) const;

    Contents contents_;
    double radius_;
    Axes axes_;
    MarkerLabels labels_;
    std::vector<ProjectedPoint> projected_; ///< Of the scene's points, if the layer has a projection.
};

} // namespace halfplane
