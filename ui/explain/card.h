#pragma once

#include "ui/explain/equation.h"

#include <QRectF>

#include <functional>
#include <variant>

class QPainter;

namespace halfplane {

struct Theme;

/// Running text, in a softer ink than formulas: Paragraph{words(tr("Since %1, it stays."), {tex(…)})}.
struct Paragraph {
    Formula text;
};

struct CardTable {
    std::vector<Formula> header; ///< May be empty.
    std::vector<std::vector<Formula>> rows;

    /// The header, if there is one, and then the rows.
    std::vector<std::vector<Formula>> allRows() const;
    int columnCount() const;
};

/// A small picture. It stands beside the card's other blocks where there is room, and else in its turn.
struct Diagram {
    QSizeF size; ///< Before the theme's scale.
    /// Owns what it reads, since it is called later and on any thread.
    std::function<void(QPainter&, const QRectF&, const Theme&)> paint;
};

using Block = std::variant<Paragraph, Formula, Equation, CardTable, Diagram>;

/// One idea of a step's explanation.
struct Card {
    static constexpr int noPhase = -1;

    QString title;
    QString equationNumber; ///< "5.10" or "5.11, 5.12", without brackets; may be empty.
    int phase = noPhase;    ///< Index into the presenter's phases.
    std::vector<Block> blocks;
};

/// What a paragraph, a formula or an equation shows; empty for other blocks.
Formula formulaOf(const Block& block);

} // namespace halfplane
