#pragma once

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/markers.h"
#include "ui/figures/plot/overlay.h"
#include "ui/scene/dataset.h"

namespace halfplane {

/// The classes that have points and the overlay's entries, in the corner of the plot that hides least.
class Legend {
public:
    Legend(const Dataset& data, const std::vector<Overlay::LegendEntry>& entries,
           std::span<const Marker> markers, const QRectF& area, const Theme& theme);

    /// Empty if there is nothing to list, or no room.
    const QRectF& rect() const { return rect_; }
    void paint(QPainter& painter) const;

private:
    struct Row {
        std::variant<Marker, Stroke, Mark> sample;
        FormulaBox text;
        QPointF place; ///< Of its left middle, from the legend's corner.
    };

    void addClassRows(const Dataset& data, double room);
    QSizeF arrange(int rowsPerColumn, std::size_t breakAt);

    const Theme& theme_;
    std::vector<Row> rows_;
    QRectF rect_;

    Q_DECLARE_TR_FUNCTIONS(Legend)
};

} // namespace halfplane
