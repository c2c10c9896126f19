#include "ui/explain/card.h"

#include "ui/explain/formula_node.h"
#include "ui/explain/formula_text.h"

#include <QStringList>

namespace halfplane {
namespace {

QString latexTable(const Table& table) {
    QString body;
    for (const auto& cells : table.allRows()) {
        QStringList texts;
        for (const Formula& cell : cells) {
            texts << proseOf(cell, latexText);
        }
        const bool isHeader = body.isEmpty() && !table.header.empty();
        body += texts.join(" & ") + (isHeader ? " \\\\ \\hline\n" : " \\\\\n");
    }
    const QString columns(std::max(1, table.columnCount()), 'r');
    return "\n\\begin{tabular}{" + columns + "}\n" + body + "\\end{tabular}\n";
}

} // namespace

std::vector<std::vector<Formula>> Table::allRows() const {
    auto all = rows;
    if (!header.empty()) {
        all.insert(all.begin(), header);
    }
    return all;
}

int Table::columnCount() const {
    std::size_t count = header.size();
    for (const auto& cells : rows) {
        count = std::max(count, cells.size());
    }
    return static_cast<int>(count);
}

Formula formulaOf(const Block& block) {
    if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
        return paragraph->text;
    }
    if (const auto* equation = std::get_if<Equation>(&block)) {
        return equation->formula();
    }
    const auto* formula = std::get_if<Formula>(&block);
    return formula ? *formula : Formula();
}

std::vector<Formula> formulasOf(const Card& card) {
    std::vector<Formula> formulas;
    for (const Block& block : card.blocks) {
        if (const auto* table = std::get_if<Table>(&block)) {
            for (const auto& cells : table->allRows()) {
                formulas.insert(formulas.end(), cells.begin(), cells.end());
            }
        } else if (!std::holds_alternative<Diagram>(block)) {
            formulas.push_back(formulaOf(block));
        }
    }
    return formulas;
}

QString proseOf(const Formula& formula, const std::function<QString(const QString&)>& escape) {
    QString text;
    std::vector<Formula> mathematics;
    const auto flush = [&] {
        text += mathematics.empty() ? "" : '$' + row(mathematics).toLatex() + '$';
        mathematics.clear();
    };
    for (const Formula& item : itemsOf(formula)) {
        if (item.node().kind == FormulaNode::Kind::Words) {
            flush();
            text += escape(item.node().text);
        } else {
            mathematics.push_back(item);
        }
    }
    flush();
    return text;
}

QString toLatex(const Card& card) {
    const QString number = card.equationNumber.isEmpty() ? "" : " (" + card.equationNumber + ')';
    QString text = "\\paragraph{" + latexText(card.title + number) + "}\n";
    for (const Block& block : card.blocks) {
        if (const auto* table = std::get_if<Table>(&block)) {
            text += latexTable(*table) + '\n';
        } else if (std::holds_alternative<Paragraph>(block)) {
            text += proseOf(formulaOf(block), latexText) + '\n';
        } else if (!std::holds_alternative<Diagram>(block)) {
            text += "\\[ " + formulaOf(block).toLatex() + " \\]\n";
        }
    }
    return text;
}

} // namespace halfplane
