#include "tests/ui/explain/card_check.h"

#include "ui/explain/formula_node.h"

namespace halfplane::testing {
namespace {

/// Every formula that a card shows, in order, table cells included.
std::vector<Formula> formulasOf(const Card& card) {
    std::vector<Formula> formulas;
    for (const Block& block : card.blocks) {
        if (const auto* table = std::get_if<CardTable>(&block)) {
            for (const auto& cells : table->allRows()) {
                formulas.insert(formulas.end(), cells.begin(), cells.end());
            }
        } else if (!std::holds_alternative<Diagram>(block)) {
            formulas.push_back(formulaOf(block));
        }
    }
    return formulas;
}

void addGreekLetters(const QString& text, QStringList& symbols) {
    for (const QChar character : text) {
        if (character.script() == QChar::Script_Greek) {
            symbols << character;
        }
    }
}

void addSymbols(const Formula& formula, QStringList& symbols) {
    using Kind = FormulaNode::Kind;
    const FormulaNode& node = formula.node();
    if (node.kind == Kind::Symbol || node.kind == Kind::Hat || node.kind == Kind::Bar) {
        symbols << formula.toText();
        return;
    }
    if (node.kind == Kind::Fenced) {
        symbols << node.text[0];
    } else if (node.kind == Kind::Words) {
        addGreekLetters(node.text, symbols);
    }
    for (const Formula& part : node.parts) {
        addSymbols(part, symbols);
    }
}

} // namespace

QStringList symbolsOf(const std::vector<Card>& cards) {
    QStringList symbols;
    for (const Card& card : cards) {
        addGreekLetters(card.title, symbols);
        addSymbols(card.result(), symbols);
        for (const Formula& formula : formulasOf(card)) {
            addSymbols(formula, symbols);
        }
    }
    symbols.removeDuplicates();
    symbols.removeIf(
        [](const QString& symbol) { return QStringView(u"+−±·×/=≠≈<>≤≥([{,:…⋯").contains(symbol); });
    return symbols;
}

QStringList cardFaults(const std::vector<Card>& cards) {
    QStringList faults;
    for (const Card& card : cards) {
        for (const Block& block : card.blocks) {
            if (const auto* equation = std::get_if<Equation>(&block); equation && !equation->holds()) {
                faults << card.title + ": does not work out: " + equation->formula().toText();
            }
        }
        for (const Formula& formula : formulasOf(card)) {
            forEachNumber(formula, [&](const FormulaNode& number) {
                if (!std::isfinite(number.value)) {
                    faults << card.title + ": not a finite number: " + formula.toText();
                }
            });
        }
    }
    return faults;
}

QString cardText(const std::vector<Card>& cards) {
    QStringList lines;
    for (const Card& card : cards) {
        lines << card.title;
        for (const Formula& formula : formulasOf(card)) {
            lines << formula.toText();
        }
    }
    return lines.join('\n');
}

} // namespace halfplane::testing
