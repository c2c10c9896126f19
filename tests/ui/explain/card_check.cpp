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

} // namespace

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
