#pragma once

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/figure.h"

#include <QRectF>

#include <span>

namespace halfplane {

/// The writing on a network diagram.
class DiagramTexts {
public:
    explicit DiagramTexts(const Page& page) : theme_(page.theme), pageWidth_(page.size.width()) {}

    void place(const FormulaBox& box, QPointF topLeft, const QColor& colour);
    /// One line, in smaller type if it is wider than `width`. Returns where it stands.
    QRectF centre(const Formula& formula, double pixels, QPointF middle, const QColor& colour, double width);
    /// On a patch of paper, at the first of these places where it covers no other text. False if there is
    /// none.
    bool squeezeIn(const FormulaBox& box, std::span<const QPointF> middles);

    void paint(QPainter& painter) const;

    /// If it is too wide, without its unit and then its middle, since names such as "colour = green" differ
    /// at either end.
    static FormulaBox fitted(const QString& label, double pixels, double width);

private:
    struct Text {
        FormulaBox box;
        QPointF at;
        QColor colour;
        bool backed = false;

        QRectF rect() const { return {at, box.size()}; }
    };

    Theme theme_;
    double pageWidth_;
    std::vector<Text> texts_;
};

} // namespace halfplane
