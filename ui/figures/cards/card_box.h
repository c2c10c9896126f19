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

    /// A card that can fold has a mark before its title. Shut, it shows only its result.
    enum class Fold { Never, Open, Shut };

    CardBox(Card card, double width, const Theme& theme, Fold fold = Fold::Never);

    const Card& card() const { return card_; }
    QSizeF size() const { return size_; }
    Fold fold() const { return fold_; }

    // These work from the card's top left corner.
    void paint(QPainter& painter, Standing standing, Subject lit) const;
    Subject subjectAt(QPointF position) const;
    std::vector<Spot> spots() const;
    /// The strip that holds the title and the citation.
    QRectF heading() const { return {0, 0, size_.width(), titleRect_.bottom()}; }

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
    void placeTitle(double width);
    void addResult(double width);

    Card card_;
    Theme theme_;
    Fold fold_;
    QString citation_;
    QSizeF size_;
    QRectF titleRect_;
    Body body_;
};

} // namespace halfplane
