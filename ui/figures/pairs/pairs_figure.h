#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/plot/legend.h"

#include <QCoreApplication>

namespace halfplane {

/// The points along each pair of a few columns, in a grid with the columns' names on its diagonal.
class PairsFigure : public Figure {
public:
    struct Cell {
        int across = 0; ///< Columns of the table.
        int up = 0;
        QRectF rect;
        std::vector<Marker> markers;
    };

    PairsFigure(const Dataset& data, const Page& page);

    void paint(QPainter& painter) const override;
    /// Without the diagonal.
    const std::vector<Cell>& cells() const { return cells_; }
    /// Null between them.
    const Cell* cellAt(QPointF position) const;

private:
    struct Title {
        QRectF rect;
        QString name;
        QString range;
    };

    Theme theme_;
    Axes shown_;
    std::optional<Legend> legend_;
    std::vector<Cell> cells_;
    std::vector<Title> titles_;
    double radius_ = 1;

    Q_DECLARE_TR_FUNCTIONS(PairsFigure)
};

/// Whether there is more than one pair of columns to choose from.
bool hasPairs(const Dataset& data);

/// Makes a PairsFigure of the frame's points. It needs no model.
FigureMaker pairsFigure();

} // namespace halfplane
