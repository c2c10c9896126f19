// A formula as one line of plain text.

#include "ui/explain/formula_node.h"

#include <QStringList>

namespace halfplane {
namespace {

using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;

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

QString Formula::toText() const {
    const FormulaNode& self = node();
    const auto parts = [&self] { return partsAs(self, &Formula::toText); };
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
