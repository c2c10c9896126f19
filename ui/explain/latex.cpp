#include "ui/explain/latex.h"

#include "ui/explain/formula_node.h"

#include <algorithm>

namespace halfplane {
namespace {

using Face = FormulaNode::Face;
using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;

QString latexCharacter(QChar character) {
    if (const QString command = commandOfCharacter(character); !command.isEmpty()) {
        return '\\' + command;
    }
    if (const qsizetype typeset = QStringView(u"−′∗").indexOf(character); typeset >= 0) {
        return QStringView(u"-'*")[typeset];
    }
    return QStringView(u"{}%").contains(character) ? QString('\\') + character : QString(character);
}

/// Plain text, escaped for LaTeX's text mode.
QString latexText(const QString& text) {
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"#$%&_{}").contains(character)) {
            escaped += QString('\\') + character;
        } else if (character == '\\') {
            escaped += "\\textbackslash{}";
        } else if (character == '^' || character == '~') {
            escaped += QString("\\%1{}").arg(character);
        } else if (const qsizetype low = QStringView(u"₀₁₂₃₄₅₆₇₈₉").indexOf(character); low >= 0) {
            escaped += QString("\\textsubscript{%1}").arg(low);
        } else if (const qsizetype high = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾").indexOf(character); high >= 0) {
            escaped += QString("\\textsuperscript{%1}").arg(QStringView(u"0123456789()")[high]);
        } else if (QStringView(u"−<>|").contains(character) || !commandOfCharacter(character).isEmpty()) {
            escaped += "\\ensuremath{" + latexCharacter(character) + '}';
        } else {
            escaped += character;
        }
    }
    return escaped;
}

QString latexSymbol(const FormulaNode& node) {
    if (node.role == Role::Text) {
        return "\\text{" + latexText(node.text) + '}';
    }
    if (node.role == Role::Operator && node.text.size() > 1) {
        return isLatexFunction(node.text) ? '\\' + node.text : "\\operatorname{" + node.text + '}';
    }
    const bool latin = !node.text.isEmpty() && node.text[0].isLetter() && node.text[0].unicode() < 128;
    const QString bare = node.text.size() == 1 ? latexCharacter(node.text[0]) : node.text;
    if (node.face == Face::Bold) {
        return (latin ? "\\mathbf{" : "\\boldsymbol{") + bare + '}';
    }
    return latin && node.face == Face::Upright ? "\\mathrm{" + bare + '}' : bare;
}

QString latexNumber(const FormulaNode& node) {
    WrittenNumber number = node.written();
    const QString mantissa = number.mantissa.replace(minusSign, '-').replace(u'∞', "\\infty");
    return number.exponent == 0 ? mantissa : QString("%1 \\times 10^{%2}").arg(mantissa).arg(number.exponent);
}

QString latexSpace(double ems) {
    if (ems >= 1) {
        return ems > 1 ? "\\qquad" : "\\quad";
    }
    return ems < 0.2 ? "\\," : "\\;";
}

QString latexFenced(const FormulaNode& node, const QString& inside) {
    const bool tall = inside.contains("\\frac") || inside.contains("\\sum") || inside.contains("\\begin");
    return (tall ? "\\left" : "") + latexCharacter(node.text[0]) + inside + (tall ? "\\right" : "") +
           latexCharacter(node.text[1]);
}

QString latexRow(const FormulaNode& node, const QStringList& parts) {
    const bool lines = std::ranges::any_of(
        node.parts, [](const Formula& part) { return part.node().kind == Kind::NewLine; });
    return lines ? "\\begin{gathered}" + parts.join(' ') + "\\end{gathered}" : parts.join(' ');
}

QString latexTable(const CardTable& table) {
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

QString Formula::toLatex() const {
    const FormulaNode& self = node();
    const QStringList parts = partsAs(self, &Formula::toLatex);
    switch (self.kind) {
    case Kind::Row:
        return latexRow(self, parts);
    case Kind::Symbol:
        return latexSymbol(self);
    case Kind::Words:
        return "\\text{" + latexText(self.text) + '}';
    case Kind::Number:
        return latexNumber(self);
    case Kind::Space:
        return latexSpace(self.value);
    case Kind::NewLine:
        return "\\\\{}";
    case Kind::Scripts:
        return parts[0] + (parts[1].isEmpty() ? "" : "_{" + parts[1] + '}') +
               (parts[2].isEmpty() ? "" : "^{" + parts[2] + '}');
    case Kind::Fraction:
        return "\\frac{" + parts.join("}{") + '}';
    case Kind::SmallFraction:
        return "\\tfrac{" + parts.join("}{") + '}';
    case Kind::Binomial:
        return "\\binom{" + parts.join("}{") + '}';
    case Kind::Root:
        return "\\sqrt{" + parts[0] + '}';
    case Kind::Hat:
        return "\\hat{" + parts[0] + '}';
    case Kind::Bar:
        return "\\bar{" + parts[0] + '}';
    case Kind::Brace:
        return "\\underbrace{" + parts.join("}_{") + '}';
    case Kind::Fenced:
        return latexFenced(self, parts[0]);
    case Kind::Column:
        return "\\begin{matrix}" + parts.join(" \\\\ ") + "\\end{matrix}";
    }
    return {};
}

QString proseOf(const Formula& formula, const std::function<QString(const QString&)>& escape) {
    QString text;
    std::vector<Formula> mathematics;
    const auto flush = [&] {
        text += mathematics.empty() ? "" : '$' + row(mathematics).toLatex() + '$';
        mathematics.clear();
    };
    for (const Formula& item : itemsOf(formula)) {
        if (item.node().kind == Kind::Words) {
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
        if (const auto* table = std::get_if<CardTable>(&block)) {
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
