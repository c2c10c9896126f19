#include "ui/explain/typesetting/line_breaks.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace halfplane {
namespace {

using Face = FormulaNode::Face;
using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;
using Start = Piece::Start;

/// A bold letter, a tuple or a column, with any hat or scripts.
bool isVector(const FormulaNode& node) {
    if (node.kind == Kind::Scripts || node.kind == Kind::Hat || node.kind == Kind::Bar) {
        return isVector(node.parts[0].node());
    }
    const auto listsEntries = [](const Formula& item) {
        return item.node().kind == Kind::Column || item.node().is(u",");
    };
    return node.kind == Kind::Fenced
               ? node.text == u"()" && std::ranges::any_of(itemsOf(node.parts[0]), listsEntries)
               : node.face == Face::Bold;
}

/// Whether the product that these items begin with has a vector in it.
bool leadsToVector(std::span<const Formula> items) {
    for (const Formula& item : items) {
        const FormulaNode& node = item.node();
        if (isVector(node)) {
            return true;
        }
        if (node.role != Role::Ordinary && node.kind != Kind::Space && !node.is(u"⋅")) {
            break;
        }
    }
    return false;
}

std::optional<Start> usualBreak(const FormulaNode& item, Role role, Role previous) {
    if (role == Role::Relation) {
        return Start::Relation;
    }
    if (role == Role::Binary) {
        return item.is(u"⋅") || item.is(u"×") ? Start::Factor : Start::Term;
    }
    if (previous == Role::Punctuation) {
        return Start::Term;
    }
    const bool longFactor = item.kind == Kind::Fenced || role == Role::Operator;
    return previous == Role::Ordinary && longFactor ? std::optional(Start::Factor) : std::nullopt;
}

} // namespace

std::optional<Start> breakBefore(std::span<const Formula> items, Role role, Role previous) {
    const std::optional<Start> start = usualBreak(items.front().node(), role, previous);
    return start == Start::Factor && leadsToVector(items) ? std::nullopt : start;
}

// Qt would break a text that begins with "0.5" after its point.
qsizetype nextBreak(QTextBoundaryFinder& finder, const QString& text) {
    qsizetype at = finder.toNextBoundary();
    while (at > 0 && at < text.size() && text[at].isDigit() && QStringView(u".,−").contains(text[at - 1])) {
        at = finder.toNextBoundary();
    }
    return at;
}

} // namespace halfplane
