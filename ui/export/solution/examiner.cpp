#include "ui/export/solution/examiner.h"

#include "ui/explain/formula_node.h"

#include <algorithm>

namespace halfplane {

Formula blank(int length) {
    return words(QString(length, '_'));
}

Card Examiner::questionsOf(const Card& card) {
    Card questions{card.title, card.equationNumber, card.phase};
    for (const Block& block : card.blocks) {
        if (const auto* equation = std::get_if<Equation>(&block)) {
            questions.blocks.emplace_back(withoutAnswers(equation->question(blank(10))));
            answers_.push_back(tex(u"#1 = #2", {equation->symbols(), equation->result()}));
            forEachNumber(equation->result(),
                          [this](const FormulaNode& node) { secrets_.insert(std::abs(node.value)); });
        } else if (const auto* table = std::get_if<CardTable>(&block)) {
            questions.blocks.emplace_back(withoutAnswers(*table));
        } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            questions.blocks.emplace_back(Paragraph{withoutAnswers(paragraph->text)});
        } else if (const auto* formula = std::get_if<Formula>(&block)) {
            questions.blocks.emplace_back(withoutAnswers(*formula));
        }
    }
    return questions;
}

Formula Examiner::withoutAnswers(const Formula& formula) const {
    return rewritten(formula, [this](FormulaNode& node) {
        if (node.kind == FormulaNode::Kind::Number && node.digits > 0 &&
            secrets_.contains(std::abs(node.value))) {
            node = blank(4).node();
        }
    });
}

CardTable Examiner::withoutAnswers(CardTable table) const {
    for (std::vector<Formula>& cells : table.rows) {
        std::ranges::transform(cells, cells.begin(),
                               [this](const Formula& cell) { return withoutAnswers(cell); });
    }
    return table;
}

} // namespace halfplane
