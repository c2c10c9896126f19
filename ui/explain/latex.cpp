#include "ui/explain/latex.h"

#include "ui/explain/formula_node.h"
#include "ui/explain/latex_width.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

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

/// Words are never hyphenated to fit, and a long formula may break at its commas too.
QString latexParagraph(const Formula& text) {
    return "{\\raggedright " + proseOf(text, latexText).replace(" , ", " ,\\allowbreak ") + "\\par}\n";
}

/// Of these columns. Where words are too long for a line, they wrap.
QString latexTabular(const CardTable& table, const std::vector<int>& columns,
                     const std::vector<double>& widths) {
    QString body;
    for (const auto& cells : table.allRows()) {
        QStringList texts;
        for (const int column : columns) {
            const Formula cell = column < std::ssize(cells) ? cells[column] : Formula();
            const QString text = proseOf(cell, latexText);
            texts << (latexWidth(cell) <= widths[column]
                          ? text
                          : QString("\\parbox[t]{%1em}{\\raggedleft %2}")
                                .arg(QString::number(widths[column]),
                                     QString(text).replace(" , ", " ,\\allowbreak ")));
        }
        const bool isHeader = body.isEmpty() && !table.header.empty();
        body += texts.join(" & ") + (isHeader ? " \\\\ \\hline\n" : " \\\\\n");
    }
    return "\n\\noindent\\begin{tabular}{" + QString(std::ssize(columns), 'r') + "}\n" + body +
           "\\end{tabular}\n";
}

/// A table too wide for the page goes on underneath, with its first column again.
QString latexTable(const CardTable& table) {
    constexpr double padding = 1.2;
    std::vector<double> widths(std::max(1, table.columnCount()));
    const double widest = widths.size() == 1 ? latexPageWidth - padding : latexPageWidth / 2 - padding;
    for (const auto& cells : table.allRows()) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            widths[column] = std::min(widest, std::max(widths[column], latexWidth(cells[column])));
        }
    }
    QString text;
    std::vector<int> columns{0};
    double used = widths[0] + padding;
    for (int column = 1; column < std::ssize(widths); ++column) {
        if (columns.size() > 1 && used + widths[column] + padding > latexPageWidth) {
            text += latexTabular(table, columns, widths);
            columns = {0};
            used = widths[0] + padding;
        }
        columns.push_back(column);
        used += widths[column] + padding;
    }
    return text + latexTabular(table, columns, widths);
}

/// Breaks a formula into lines of a width, at relations by preference, then at sums, and then anywhere.
class LatexLines {
public:
    LatexLines(const Formula& formula, double width) : width_(width) { add(formula, 0); }

    QString text() const {
        QStringList lines;
        const std::vector<std::size_t> ends = lineEnds();
        for (std::size_t first = 0; first < pieces_.size(); first = ends[first]) {
            QString line = first == 0 || pieces_[first].startsLine ? "&" : "&\\quad {}";
            for (std::size_t i = first; i < ends[first]; ++i) {
                line += ' ' + pieces_[i].latex;
            }
            lines << line;
        }
        return "\\begin{aligned}\n" + lines.join(" \\\\\n") + "\n\\end{aligned}";
    }

private:
    struct Piece {
        QString latex;
        double width = 0;
        double penalty = 0; ///< In lines, of a break before it.
        bool startsLine = false;
    };

    static constexpr double indent = 1.3;

    static QString fitted(const Formula& formula, double width) {
        return latexWidth(formula) <= width ? formula.toLatex() : LatexLines(formula, width).text();
    }

    void add(const Formula& formula, int depth) {
        const FormulaNode* before = nullptr;
        for (const Formula& item : itemsOf(formula)) {
            const FormulaNode& node = item.node();
            double penalty = 6;
            if (node.role == Role::Punctuation || !before || before->role == Role::Binary ||
                before->role == Role::Relation) {
                penalty = 30;
            } else if (node.role == Role::Relation || before->kind == Kind::Space) {
                penalty = 0;
            } else if (node.is(u"+") || node.isMinus() || before->role == Role::Punctuation) {
                penalty = 1.1;
            } else if (node.role == Role::Binary) {
                penalty = 2.2;
            }
            if (node.kind != Kind::NewLine) {
                const std::size_t first = pieces_.size();
                addItem(item, depth);
                pieces_[first].penalty = penalty + 2 * depth;
                pieces_[first].startsLine = before && before->kind == Kind::NewLine;
            }
            before = &node;
        }
    }

    /// What is too wide for half a line is taken apart.
    void addItem(const Formula& item, int depth) {
        const FormulaNode& node = item.node();
        const double room = width_ - indent;
        const double width = latexWidth(item);
        const bool scripted = node.kind == Kind::Scripts && node.parts[0].node().kind == Kind::Fenced;
        if (width > room / 2 && (node.kind == Kind::Fenced || scripted)) {
            const FormulaNode& fence = scripted ? node.parts[0].node() : node;
            pieces_.push_back({"\\bigl" + latexCharacter(fence.text[0]), 0.6});
            add(fence.parts[0], depth + 1);
            const QString scripts = scripted ? item.toLatex().mid(node.parts[0].toLatex().size()) : QString();
            pieces_.push_back({"\\bigr" + latexCharacter(fence.text[1]) + scripts,
                               0.6 + (scripted ? width - latexWidth(node.parts[0]) : 0), 30});
        } else if (width > room / 2 && node.kind == Kind::Words) {
            static const QRegularExpression breaks(R"((?<=[ \x{3000}-\x{9fff}])(?=\S))");
            for (const QString& word : node.text.split(breaks)) {
                pieces_.push_back({words(word).toLatex(), latexWidth(words(word))});
            }
        } else if (width > room - 2 && node.isFraction()) {
            pieces_.push_back(
                {"\\frac{" + fitted(node.parts[0], room - 3) + "}{" + fitted(node.parts[1], room - 3) + '}',
                 room - 2});
        } else if (width > room - 2 && node.kind == Kind::Root) {
            pieces_.push_back({"\\sqrt{" + fitted(node.parts[0], room - 4) + '}', room - 2});
        } else {
            pieces_.push_back({item.toLatex(), width});
        }
    }

    /// For each piece, where a line that began with it should end.
    std::vector<std::size_t> lineEnds() const {
        const std::size_t count = pieces_.size();
        std::vector<double> costs(count + 1, 0);
        std::vector<std::size_t> ends(count, count);
        for (std::size_t first = count; first-- > 0;) {
            costs[first] = std::numeric_limits<double>::infinity();
            double used = first == 0 ? 0 : indent;
            for (std::size_t end = first + 1; end <= count; ++end) {
                used += pieces_[end - 1].width;
                if (used > width_ && end > first + 1) {
                    break;
                }
                const bool last = end == count || pieces_[end].startsLine;
                if (const double cost = 1 + (last ? 0 : pieces_[end].penalty) + costs[end];
                    cost <= costs[first]) {
                    costs[first] = cost;
                    ends[first] = end;
                }
                if (last) {
                    break;
                }
            }
        }
        return ends;
    }

    double width_;
    std::vector<Piece> pieces_;
};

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

QString displayLatex(const Formula& formula) {
    return latexWidth(formula) <= latexPageWidth ? formula.toLatex()
                                                 : LatexLines(formula, latexPageWidth).text();
}

QString toLatex(const Card& card) {
    const QString source = card.citation().isEmpty() ? "" : ", " + card.citation();
    // The box ends the heading's line, which what follows would otherwise have to share.
    QString text = "\\paragraph{" + latexText(card.title + source) + "}\\mbox{}\\par\n";
    for (const Block& block : card.blocks) {
        if (const auto* table = std::get_if<CardTable>(&block)) {
            text += latexTable(*table) + '\n';
        } else if (std::holds_alternative<Paragraph>(block)) {
            text += latexParagraph(formulaOf(block));
        } else if (!std::holds_alternative<Diagram>(block)) {
            text += "\\[ " + displayLatex(formulaOf(block)) + " \\]\n";
        }
    }
    return text;
}

} // namespace halfplane
