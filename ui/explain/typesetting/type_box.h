#pragma once

#include "ui/explain/formula_node.h"
#include "ui/explain/typesetting/spot.h"

#include <QColor>
#include <QPolygonF>
#include <QRectF>

class QFont;
class QPainter;

namespace halfplane {

/// The font of words, in formulas and in the rest of the window.
QFont interfaceFont(double pixelSize);

/// Ink around a baseline that starts at (0, 0). It holds no font and no path, so threads can share it.
struct TypeBox {
    struct Mark {
        enum class Kind { Glyph, Words, Shape };

        Kind kind = Kind::Glyph;
        QPointF at;
        QSizeF em; ///< A glyph may be stretched.
        char32_t glyph = 0;
        FormulaNode::Face face = FormulaNode::Face::Upright;
        QString words;
        QPolygonF shape;
        bool accent = false;
    };

    struct Region {
        QRectF rect;
        Subject subject;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    double slant =
        0; ///< The part of the width that an italic letter leans into, and a subscript tucks under.
    std::vector<Mark> marks;
    std::vector<Region> regions; ///< The inner before the outer.
    std::vector<Spot> spots;

    /// Characters of the mathematics font.
    static TypeBox ofGlyphs(const QString& text, FormulaNode::Face face, double em);
    /// One glyph, stretched so that its ink is this high and centred this far above the baseline.
    static TypeBox ofStretched(QChar character, double em, double height, double centre);
    static TypeBox ofWords(const QString& text, double pixelSize);
    static TypeBox ofShape(const QPolygonF& shape);

    double height() const { return ascent + descent; }

    /// Adds another box with its origin here, and grows to hold it.
    void place(const TypeBox& other, QPointF origin);
    void append(const TypeBox& other, double gap = 0) { place(other, {width + gap, 0}); }
    void placeCentred(const TypeBox& other, double baseline) {
        place(other, {(width - other.width) / 2, baseline});
    }

    /// Without an accent colour, all is in `ink`.
    void paint(QPainter& painter, QPointF origin, const QColor& ink, const QColor& accent = {}) const;
};

} // namespace halfplane
