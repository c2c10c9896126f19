#pragma once

#include "ui/figures/figure.h"
#include "ui/models/testing/accuracy_map.h"

#include <QRectF>

namespace halfplane {

/// An accuracy map with its axes, colour key and marks. It is cheap enough to make for every repaint.
class MapFigure : public Figure {
public:
    /// The frame gives the model's present options. The `pointed` cell is outlined and read out.
    MapFigure(AccuracyMap map, FramePtr frame, const Page& page, std::optional<int> pointed = {});

    void paint(QPainter& painter) const override;

    QRectF cellRect(int cell) const;
    std::optional<int> cellAt(QPointF position) const;
    /// Where the model's present options lie, if they are on the map.
    std::optional<QPointF> present() const;
    /// The words under the map.
    QString caption() const;

private:
    QSizeF cellSize() const;
    QColor colourOf(double accuracy) const;
    void paintCells(QPainter& painter) const;
    void paintAccuracy(QPainter& painter, int cell) const;
    void paintAxes(QPainter& painter) const;
    void paintKey(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    AccuracyMap map_;
    FramePtr frame_;
    QSizeF size_;
    Theme theme_;
    std::optional<int> pointed_;
    QRectF cells_;
    double lowest_ = 0; ///< The accuracies at the ends of the colour key.
    double highest_ = 1;

    Q_DECLARE_TR_FUNCTIONS(MapFigure)
};

} // namespace halfplane
