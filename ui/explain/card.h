#pragma once

#include "ui/explain/equation.h"

#include <QRectF>

#include <functional>
#include <string>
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

/// How deep an explanation goes. The formulas replace the words, and the derivation adds to the formulas.
enum class CardLevel { Words, Formulas, Derivation };

/// Zhou Zhihua's Machine Learning, or Li Hang's Statistical Learning Methods.
enum class Book { Zhou, LiHang };

/// One idea of a step's explanation.
struct Card {
    static constexpr int noPhase = -1;

    QString title;
    QString equationNumber; ///< "5.10" or "5.11, 5.12", without brackets; may be empty.
    int phase = noPhase;    ///< Index into the presenter's phases.
    std::vector<Block> blocks;
    std::string topic; ///< What lessons call it, in any language and at any level: "update".
    CardLevel level = CardLevel::Formulas;
    Book book = Book::Zhou; ///< That the equation number is from.
    Formula gist;           ///< Its result, if that is not its last equation's.

    /// "Zhou (5.10)", or nothing.
    QString citation() const;
    /// The same with the book's author and title in full.
    QString fullCitation() const;
    /// What is left of it when it is folded; may be empty.
    Formula result() const;
};

/// The card with this topic and level.
Card withTopic(std::string topic, Card card, CardLevel level = CardLevel::Formulas);

/// A card in words: a paragraph for each text that is not empty, and the gist that it folds to.
Card plainCard(std::string topic, int phase, const QString& title, const std::vector<Formula>& paragraphs,
               const Formula& gist = {});

/// What a paragraph, a formula or an equation shows; empty for other blocks.
Formula formulaOf(const Block& block);

} // namespace halfplane
