#include "ui/explain/latex_width.h"

#include "ui/explain/formula_node.h"

#include <algorithm>

namespace halfplane {
namespace {

using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;

double widthOf(const QString& text) {
    double width = 0;
    for (const QChar character : text) {
        if (character.unicode() >= 0x2E80 || QStringView(u"mMW←→⇒∞").contains(character)) {
            width += 1;
        } else if (QStringView(u" .,:;'′|il").contains(character)) {
            width += 0.34;
        } else if (character.isDigit()) {
            width += 0.5;
        } else {
            width += character.isLower() && character != 'w' ? 0.58 : 0.9;
        }
    }
    return width;
}

double widthOfSymbol(const FormulaNode& node) {
    if (node.is(u"∑") || node.is(u"∏") || node.is(u"⋯") || node.is(u"…")) {
        return 1.7;
    }
    switch (node.role) {
    case Role::Relation:
        return std::min(widthOf(node.text), 1.0) + 0.56;
    case Role::Binary:
        return (node.is(u"⋅") ? 0.3 : 0.8) + 0.45;
    case Role::Operator:
    case Role::Punctuation:
        return widthOf(node.text) + 0.17;
    default:
        return widthOf(node.text) + (node.face == FormulaNode::Face::Bold ? 0.08 : 0);
    }
}

double widest(std::span<const Formula> parts) {
    double width = 0;
    for (const Formula& part : parts) {
        width = std::max(width, latexWidth(part));
    }
    return width;
}

} // namespace

double latexWidth(const Formula& formula) {
    const FormulaNode& node = formula.node();
    switch (node.kind) {
    case Kind::Row: {
        double longest = 0;
        double line = 0;
        for (const Formula& item : node.parts) {
            line = item.node().kind == Kind::NewLine ? 0 : line + latexWidth(item);
            longest = std::max(longest, line);
        }
        return longest;
    }
    case Kind::Symbol:
        return widthOfSymbol(node);
    case Kind::Words:
        return widthOf(node.text);
    case Kind::Number:
        return widthOf(node.written().mantissa) + (node.written().exponent == 0 ? 0 : 3.8);
    case Kind::Space:
        return std::max(node.value, 0.3);
    case Kind::Scripts:
        return latexWidth(node.parts[0]) + 0.78 * widest(std::span(node.parts).subspan(1)) + 0.05;
    case Kind::Fenced:
        return widest(node.parts) + (formula.toLatex().startsWith("\\left") ? 1.9 : 0.9);
    case Kind::Binomial:
        return widest(node.parts) + 1.5;
    case Kind::Root:
        return widest(node.parts) + 1.05;
    default:
        return widest(node.parts) + (node.isFraction() ? 0.25 : 0);
    }
}

} // namespace halfplane
