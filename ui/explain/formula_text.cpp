#include "ui/explain/formula_text.h"

#include "ui/explain/formula_node.h"

#include <QStringList>

#include <algorithm>

namespace halfplane {
namespace {

using Face = FormulaNode::Face;
using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;

QStringList written(std::span<const Formula> parts, QString (Formula::*write)() const) {
    QStringList texts;
    for (const Formula& part : parts) {
        texts << (part.*write)();
    }
    return texts;
}

QString latexCharacter(QChar character) {
    if (const QString command = commandOfCharacter(character); !command.isEmpty()) {
        return '\\' + command;
    }
    if (const qsizetype typeset = QStringView(u"−′∗").indexOf(character); typeset >= 0) {
        return QStringView(u"-'*")[typeset];
    }
    return QStringView(u"{}%").contains(character) ? QString('\\') + character : QString(character);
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

QString plainRow(const FormulaNode& node, const QStringList& parts) {
    QString text;
    bool afterOperand = false;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const Role role = node.parts[i].node().role;
        const bool spaced = role == Role::Relation || (role == Role::Binary && afterOperand);
        const bool bracketFollows = i + 1 < parts.size() && node.parts[i + 1].node().kind == Kind::Fenced;
        text += (spaced || (role == Role::Operator && afterOperand)) && i > 0 ? " " : "";
        text += parts[i];
        text += spaced || role == Role::Punctuation || (role == Role::Operator && !bracketFollows) ? " " : "";
        afterOperand = role == Role::Ordinary;
    }
    return text;
}

/// In brackets, unless it is one item or a run of indices.
QString plainOperand(const Formula& part, bool isIndex = false) {
    const QString text = part.toText();
    const bool single = part.node().kind != Kind::Row && !part.node().isFraction() && !text.contains(u'×');
    return single || (isIndex && !text.contains(' ')) ? text : '(' + text + ')';
}

} // namespace

QString latexText(const QString& text) {
    QString escaped;
    for (const QChar character : text) {
        if (QStringView(u"#$%&_{}").contains(character)) {
            escaped += QString('\\') + character;
        } else if (character == '\\') {
            escaped += "\\textbackslash{}";
        } else if (character == '^' || character == '~') {
            escaped += QString("\\%1{}").arg(character);
        } else if (QStringView(u"−<>|").contains(character) || !commandOfCharacter(character).isEmpty()) {
            escaped += "\\ensuremath{" + latexCharacter(character) + '}';
        } else {
            escaped += character;
        }
    }
    return escaped;
}

QString Formula::toLatex() const {
    const FormulaNode& self = node();
    const QStringList parts = written(self.parts, &Formula::toLatex);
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

QString Formula::toText() const {
    const FormulaNode& self = node();
    const auto parts = [&self] { return written(self.parts, &Formula::toText); };
    switch (self.kind) {
    case Kind::Row:
        return plainRow(self, parts());
    case Kind::Symbol:
    case Kind::Words:
        return QString(self.text).replace(u'⋅', u'·');
    case Kind::Number:
        return self.digits == 0 ? self.text : numberText(self.value, self.digits);
    case Kind::Space:
    case Kind::NewLine:
        return " ";
    case Kind::Scripts:
        return self.parts[0].toText() +
               (self.parts[1].empty() ? "" : '_' + plainOperand(self.parts[1], true)) +
               (self.parts[2].empty() ? "" : '^' + plainOperand(self.parts[2]));
    case Kind::Fraction:
        return plainOperand(self.parts[0]) + '/' + plainOperand(self.parts[1]);
    case Kind::SmallFraction:
        return '(' + plainOperand(self.parts[0]) + '/' + plainOperand(self.parts[1]) + ')';
    case Kind::Binomial:
        return "binom(" + parts().join(", ") + ')';
    case Kind::Root:
        return "√" + plainOperand(self.parts[0]);
    case Kind::Hat:
        return (self.parts[0].toText() + QChar(0x302)).normalized(QString::NormalizationForm_C);
    case Kind::Bar:
        return self.parts[0].toText() + QChar(0x304);
    case Kind::Brace:
        return parts().join(" [") + ']';
    case Kind::Fenced:
        return self.text[0] + self.parts[0].toText() + self.text[1];
    case Kind::Column:
        return parts().join("; ");
    }
    return {};
}

} // namespace halfplane
