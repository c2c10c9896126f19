#pragma once

#include "ui/explain/card.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/theme.h"

#include <span>

namespace halfplane {

/// One card, laid out for a width.
class CardBox {
public:
    /// Where its phase stands.
    enum class Standing { Plain, Current, Coming };

    CardBox(Card card, double width, const Theme& theme);

    const Card& card() const { return card_; }
    QSizeF size() const { return size_; }

    /// Both work from the card's top left corner.
    void paint(QPainter& painter, Standing standing, Subject lit) const;
    Subject subjectAt(QPointF position) const;

private:
    struct PlacedFormula {
        FormulaBox box;
        QPointF at;
        bool soft = false;
    };

    struct PlacedDiagram {
        Diagram diagram;
        QRectF rect;
    };

    /// What is under the title.
    struct Body {
        std::vector<PlacedFormula> formulas;
        std::vector<PlacedDiagram> diagrams;
        std::vector<QRectF> rules;
        double bottom = 0;
    };

    std::optional<Body> besideDiagram(const QRectF& room) const;
    void addBlock(Body& body, const Block& block, double left, double width) const;
    void addTable(Body& body, const CardTable& table, double left, double width) const;
    void paintHeading(QPainter& painter) const;
    QString numberLabel() const;

    Card card_;
    Theme theme_;
    QSizeF size_;
    QRectF titleRect_;
    Body body_;
};

} // namespace halfplane
