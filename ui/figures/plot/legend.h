#pragma once

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/markers.h"
#include "ui/figures/plot/overlay.h"
#include "ui/scene/dataset.h"

namespace halfplane {

/// The classes that have points or the key to a target's colours, and the overlay's entries.
class Legend {
public:
    using Entries = std::vector<Overlay::LegendEntry>;

    /// In the corner of a plot that hides the fewest markers, and then the fewest of `lesser`.
    static Legend inCorner(const Dataset& data, const Entries& entries, std::span<const Marker> markers,
                           std::span<const Marker> lesser, const QRectF& area, const Theme& theme);
    /// In lines from the top left of a strip outside the plot, with smaller type if the strip is too low.
    static Legend inStrip(const Dataset& data, const Entries& entries, const QRectF& strip, Theme theme);

    /// Empty if there is nothing to list, or no room.
    const QRectF& rect() const { return rect_; }
    /// Whether it found no corner in which it hides no marker and little of the plot.
    bool inTheWay() const { return inTheWay_; }
    void paint(QPainter& painter) const;
    /// The text of the entry at this position, unless that is the user's own name for something.
    QString termAt(QPointF position) const;

private:
    /// The colours of a target. The row's own text is the greatest value.
    struct Key {
        FormulaBox least; ///< With the target's name.
    };
    using Sample = std::variant<Marker, Stroke, Mark, Key>;
    struct Row {
        Sample sample;
        FormulaBox text;
        QPointF place; ///< Of its left middle, from the legend's corner.
        QString term;
    };

    Legend(const Dataset& data, const Entries& entries, double width, const Theme& theme);

    void addPointRows(const Dataset& data, double room);
    double sampleWidth(const Sample& sample) const;
    void paintKey(QPainter& painter, const Key& key, double width) const;
    QSizeF arrange(int rowsPerColumn, std::size_t breakAt);
    QSizeF flow(double width);

    Theme theme_;
    std::vector<Row> rows_;
    QRectF rect_;
    bool framed_ = false;
    bool inTheWay_ = false;

    Q_DECLARE_TR_FUNCTIONS(Legend)
};

} // namespace halfplane
