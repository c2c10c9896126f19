#pragma once

#include "ui/explain/typesetting/spot.h"

#include <QColor>
#include <QPointF>
#include <QSizeF>

class QPainter;

namespace halfplane {

/// A formula, typeset. Copies are cheap, and any thread may make or paint one.
class FormulaBox {
public:
    FormulaBox() = default;
    /// `pixelSize` is that of words; mathematics is set a little larger, so that the two look alike. With a
    /// `wrapWidth`, long formulas break into lines, and what cannot break shrinks.
    FormulaBox(const Formula& formula, double pixelSize, double wrapWidth = 0);

    double width() const { return size_.width(); }
    double height() const { return size_.height(); }
    QSizeF size() const { return size_; }
    /// From the top to the first baseline.
    double ascent() const { return ascent_; }
    /// Whether it had to be made smaller to fit.
    bool shrunk() const { return scale_ < 1; }

    /// Without an accent colour, accented parts are in ink too.
    void paint(QPainter& painter, QPointF topLeft, const QColor& ink, const QColor& accent = {}) const;
    /// Marks the parts that are about a subject. Call it before paint().
    void paintLit(QPainter& painter, QPointF topLeft, Subject subject, const QColor& colour) const;

    /// The position is measured from the top left corner.
    Subject subjectAt(QPointF position) const;
    /// Every symbol and word, likewise.
    std::vector<Spot> spots() const;

private:
    std::shared_ptr<const struct TypeBox> box_;
    QSizeF size_{0, 0};
    double ascent_ = 0;
    double scale_ = 1;
};

} // namespace halfplane
