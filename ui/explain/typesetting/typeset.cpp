#include "ui/explain/typesetting/typeset.h"

#include "ui/explain/typesetting/line_breaks.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <optional>

namespace halfplane {
namespace {

using Face = FormulaNode::Face;
using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;
using Start = Piece::Start;

struct Style {
    double baseEm = 0;
    int level = 0;        ///< 1 in a script, and 2 in a script's script.
    bool compact = false; ///< TeX's text style: small fractions, and limits beside their sum.

    double em() const { return baseEm * (1 - 0.28 * std::min(level, 1) - 0.14 * std::max(level - 1, 0)); }
    double axis() const { return 0.25 * em(); }
    double rule() const { return std::max(0.8, 0.055 * em()); }
    Style script() const { return {baseEm, std::min(level + 1, 2), true}; }
    Style inner() const { return {baseEm, level, true}; }
};

TypeBox boxOf(const Formula& formula, const Style& style);

TypeBox rule(double left, double top, double width, double height) {
    return TypeBox::ofShape(QRectF(left, top, width, height));
}

QRectF extentOf(const TypeBox& box) {
    return {0, -box.ascent, box.width, box.height()};
}

/// The whole box is this one symbol.
TypeBox spotted(TypeBox box, const Formula& item) {
    box.spots = {{extentOf(box), item}};
    return box;
}

void tag(TypeBox& box, const FormulaNode& node, const Style& style) {
    for (TypeBox::Mark& mark : box.marks) {
        mark.accent = mark.accent || node.accent;
    }
    if (node.subject) {
        const double top = std::max(box.ascent, 0.72 * style.em());
        box.regions.push_back(
            {{0, -top, box.width, top + std::max(box.descent, 0.2 * style.em())}, node.subject});
    }
}

void addScripts(TypeBox& base, const Formula& subscript, const Formula& superscript, const Style& style) {
    const double em = style.em();
    const TypeBox below = boxOf(subscript, style.script());
    const TypeBox above = boxOf(superscript, style.script());
    const bool tall = base.height() > 1.1 * em;
    double rise = std::max({0.38 * em, tall ? base.ascent - 0.35 * em : 0, above.descent + 0.12 * em});
    double drop = std::max({0.18 * em, tall ? base.descent : 0, below.ascent - 0.37 * em});
    if (!subscript.empty() && !superscript.empty()) {
        const double shortfall = std::max(0.0, 0.16 * em - (rise - above.descent) - (drop - below.ascent));
        rise += shortfall / 2;
        drop = std::max(drop + shortfall / 2, 0.25 * em);
    }
    const double right = base.width;
    if (!subscript.empty()) {
        base.place(below, {right - base.slant + 0.01 * em, drop});
    }
    if (!superscript.empty()) {
        base.place(above, {right + 0.02 * em, -rise});
    }
    base.width += 0.04 * em;
    base.slant = 0;
}

TypeBox withLimits(const TypeBox& base, const FormulaNode& scripts, const Style& style) {
    const TypeBox below = boxOf(scripts.parts[1], style.script());
    const TypeBox above = boxOf(scripts.parts[2], style.script());
    TypeBox box{.width = std::max({base.width, below.width, above.width})};
    box.placeCentred(base, 0);
    box.placeCentred(below, base.descent + 0.12 * style.em() + below.ascent);
    box.placeCentred(above, -base.ascent - 0.12 * style.em() - above.descent);
    return box;
}

TypeBox numberBox(const FormulaNode& node, const Style& style) {
    const WrittenNumber written = node.written();
    TypeBox box = TypeBox::ofGlyphs(written.mantissa, node.face, style.em());
    if (written.exponent != 0) {
        box.append(TypeBox::ofGlyphs("×10", node.face, style.em()));
        addScripts(box, {}, integer(written.exponent), style);
    }
    return box;
}

TypeBox symbolBox(const FormulaNode& node, const Style& style) {
    if (node.is(u"∑") || node.is(u"∏")) {
        const double height = (style.compact ? 1.0 : 1.25) * style.em();
        return TypeBox::ofStretched(node.text[0], 0.95 * height, height, style.axis());
    }
    return TypeBox::ofGlyphs(node.text, node.face, style.em());
}

TypeBox fractionBox(const FormulaNode& node, const Style& style) {
    const double em = style.em();
    const bool small = style.compact || node.kind == Kind::SmallFraction;
    const TypeBox top = boxOf(node.parts[0], small ? style.script() : style.inner());
    const TypeBox bottom = boxOf(node.parts[1], small ? style.script() : style.inner());
    const double clearance = (small ? 0.1 : 0.14) * em + style.rule() / 2;
    TypeBox box{.width = std::max(top.width, bottom.width) + 0.34 * em};
    box.placeCentred(top, -std::max((small ? 0.42 : 0.6) * em, style.axis() + clearance + top.descent));
    box.placeCentred(bottom, std::max((small ? 0.36 : 0.64) * em, clearance + bottom.ascent - style.axis()));
    if (node.kind != Kind::Binomial) {
        box.place(rule(0.1 * em, -style.axis() - style.rule() / 2, box.width - 0.2 * em, style.rule()), {});
    }
    return box;
}

TypeBox rootBox(const TypeBox& inside, const Style& style) {
    const double em = style.em();
    const double t = style.rule();
    const double top = -std::max(inside.ascent, 0.68 * em) - 0.14 * em - t;
    const double foot = std::max(inside.descent, 0.1 * em);
    const double hook = foot - 0.5 * em;
    const double right = 0.72 * em + inside.width;
    TypeBox box = TypeBox::ofShape(QList<QPointF>{{0.04 * em, hook + 0.1 * em},
                                                  {0.2 * em, hook},
                                                  {0.35 * em, foot - 0.16 * em},
                                                  {0.6 * em, top},
                                                  {right, top},
                                                  {right, top + t},
                                                  {0.6 * em + 0.8 * t, top + t},
                                                  {0.35 * em, foot},
                                                  {0.31 * em, foot},
                                                  {0.13 * em, hook + 0.1 * em},
                                                  {0.06 * em, hook + 0.14 * em}});
    box.place(inside, {0.67 * em, 0});
    box.width += 0.06 * em;
    return box;
}

TypeBox accentBox(const FormulaNode& node, const Style& style) {
    const double em = style.em();
    TypeBox box = boxOf(node.parts[0], style);
    const double centre = box.width / 2 + (node.parts[0].node().face == Face::Italic ? 0.06 * em : 0);
    const double half = std::max(0.17 * em, box.width / 2 - 0.2 * em);
    const double foot = -box.ascent - 0.07 * em;
    const QPolygonF hat(QList<QPointF>{{-half, 0},
                                       {-0.03 * em, -0.18 * em},
                                       {0.03 * em, -0.18 * em},
                                       {half, 0},
                                       {half - 0.05 * em, 0},
                                       {0, -0.1 * em},
                                       {0.05 * em - half, 0}});
    const double slant = box.slant;
    box.place(node.kind == Kind::Hat ? TypeBox::ofShape(hat)
                                     : rule(-half, -style.rule(), 2 * half, style.rule()),
              {centre, foot});
    box.slant = slant;
    return box;
}

TypeBox braceBox(const FormulaNode& node, const Style& style) {
    const double em = style.em();
    const TypeBox inside = boxOf(node.parts[0], style);
    const TypeBox label = boxOf(node.parts[1], style.script());
    const double half = inside.width / 2;
    const double c = std::min(0.14 * em, half / 3);
    const double t = style.rule();
    const QPolygonF brace(QList<QPointF>{{0, 0},
                                         {c, c - t / 2},
                                         {half - c, c - t / 2},
                                         {half, 2 * c - t},
                                         {half + c, c - t / 2},
                                         {2 * half - c, c - t / 2},
                                         {2 * half, 0},
                                         {2 * half - c, c + t / 2},
                                         {half + c, c + t / 2},
                                         {half, 2 * c + t / 2},
                                         {half - c, c + t / 2},
                                         {c, c + t / 2}});
    TypeBox box{.width = std::max(inside.width, label.width)};
    box.placeCentred(inside, 0);
    box.placeCentred(TypeBox::ofShape(brace), std::max(inside.descent, 0.15 * em) + 0.05 * em);
    box.placeCentred(label, box.descent + 0.08 * em + label.ascent);
    return box;
}

TypeBox columnBox(const FormulaNode& node, const Style& style) {
    std::vector<TypeBox> cells;
    TypeBox stack;
    for (const Formula& part : node.parts) {
        cells.push_back(boxOf(part, style.inner()));
        stack.width = std::max(stack.width, cells.back().width + 0.2 * style.em());
    }
    double bottom = 0;
    for (const TypeBox& cell : cells) {
        const double baseline = bottom + std::max(cell.ascent, 0.75 * style.em()) + 0.08 * style.em();
        stack.placeCentred(cell, baseline);
        bottom = baseline + std::max(cell.descent, 0.22 * style.em());
    }
    TypeBox box;
    box.place(stack, {0, -bottom / 2 - style.axis()});
    return box;
}

/// Scripts alone do not make a bracket grow, and nor does a brace, which hangs below it.
TypeBox bracketBox(QChar bracket, double ascent, double descent, const Style& style) {
    const double height = 2 * std::max(ascent - style.axis(), descent + style.axis());
    const TypeBox box = height < 1.5 * style.em()
                            ? TypeBox::ofGlyphs(bracket, Face::Upright, style.em())
                            : TypeBox::ofStretched(bracket, style.em(), 0.95 * height, style.axis());
    return bracket == '|' || bracket == u'‖' ? spotted(box, symbol(bracket)) : box;
}

/// Anything that never breaks across lines.
TypeBox atomBox(const Formula& item, const Style& style) {
    const FormulaNode& node = item.node();
    switch (node.kind) {
    case Kind::Symbol:
        return spotted(symbolBox(node, style), item);
    case Kind::Number:
        return numberBox(node, style);
    case Kind::Fraction:
    case Kind::SmallFraction:
        return fractionBox(node, style);
    case Kind::Binomial: {
        const TypeBox inside = fractionBox(node, style);
        TypeBox box = bracketBox('(', inside.ascent, inside.descent, style);
        box.append(inside);
        box.append(bracketBox(')', inside.ascent, inside.descent, style));
        return box;
    }
    case Kind::Root:
        return rootBox(boxOf(node.parts[0], style), style);
    case Kind::Hat:
    case Kind::Bar:
        return spotted(accentBox(node, style), item);
    case Kind::Brace:
        return braceBox(node, style);
    case Kind::Column:
        return columnBox(node, style);
    default:
        return {};
    }
}

std::vector<Piece> piecesOf(const Formula& formula, const Style& style);

std::vector<Piece> wordPieces(const Formula& item, const Style& style) {
    const QString& text = item.node().text;
    const double pixelSize = style.em() / emPerPixelSize * (style.level > 0 ? 1.1 : 1);
    const double blank = TypeBox::ofWords(" ", pixelSize).width;
    std::vector<Piece> pieces;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, text);
    Piece next{.start = Start::Word};
    for (qsizetype from = 0, to = nextBreak(finder, text); to > 0;
         from = std::exchange(to, nextBreak(finder, text))) {
        const QString word = text.mid(from, to - from);
        next.box = TypeBox::ofWords(word.trimmed(), pixelSize);
        next.box.spots = {{extentOf(next.box), item, from, word.trimmed().size()}};
        pieces.push_back(next);
        next = {.start = word.endsWith('\n') ? Start::NewLine : Start::Word,
                .gap = word.back().isSpace() ? blank : 0};
    }
    if (next.gap > 0) {
        pieces.push_back(next); // empty, for the next item to join
    }
    return pieces;
}

std::vector<Piece> fencedPieces(const FormulaNode& node, const Style& style) {
    std::vector<Piece> pieces = piecesOf(node.parts[0], style);
    const bool braced = std::ranges::any_of(
        itemsOf(node.parts[0]), [](const Formula& item) { return item.node().kind == Kind::Brace; });
    double ascent = 0;
    double descent = 0;
    for (Piece& piece : pieces) {
        ascent = std::max(ascent, piece.box.ascent);
        descent = std::max(descent, braced ? 0 : piece.box.descent);
        ++piece.depth;
    }
    TypeBox opened = bracketBox(node.text[0], ascent, descent, style);
    opened.append(pieces.front().box);
    pieces.front().box = std::move(opened);
    pieces.back().box.append(bracketBox(node.text[1], ascent, descent, style));
    return pieces;
}

std::vector<Piece> itemPieces(const Formula& item, const Style& style) {
    const FormulaNode& node = item.node();
    std::vector<Piece> pieces;
    if (node.kind == Kind::Words) {
        pieces = wordPieces(item, style);
    } else if (node.kind == Kind::Fenced) {
        pieces = fencedPieces(node, style);
    } else if (node.kind != Kind::Scripts) {
        pieces.push_back({atomBox(item, style)});
    } else if (node.parts[0].node().takesLimits() && !style.compact) {
        pieces.push_back({withLimits(boxOf(node.parts[0], style), node, style)});
    } else {
        pieces = itemPieces(node.parts[0], style);
        addScripts(pieces.back().box, node.parts[1], node.parts[2], style);
    }
    for (Piece& piece : pieces) {
        tag(piece.box, node, style);
    }
    return pieces;
}

/// TeX's table of spaces, in eighteenths of an em.
double spaceBetween(Role left, Role right, bool bracketFollows, const Style& style) {
    const auto either = [=](Role role) { return left == role || right == role; };
    if (right == Role::Punctuation || (left == Role::Operator && bracketFollows)) {
        return 0;
    }
    if (either(Role::Relation) && left != right) {
        return style.level == 0 ? 4.5 : 0;
    }
    if (either(Role::Binary)) {
        return style.level == 0 ? 3.2 : 0;
    }
    if (left == Role::Punctuation) {
        return style.level == 0 ? 4 : 0;
    }
    return either(Role::Operator) && !either(Role::Text) ? 3 : 0;
}

/// There is always at least one piece.
std::vector<Piece> piecesOf(const Formula& formula, const Style& style) {
    std::vector<Piece> pieces(1);
    std::optional<Role> previous;
    const std::span<const Formula> items = itemsOf(formula);
    for (const Formula& item : items) {
        const FormulaNode& node = item.node();
        if (node.kind == Kind::NewLine || (node.kind == Kind::Space && node.value >= 1)) {
            pieces.push_back({.start = node.kind == Kind::Space ? Start::Word : Start::NewLine,
                              .gap = node.value * style.em()});
            previous = node.kind == Kind::NewLine && previous == Role::Ordinary ? previous : std::nullopt;
            continue;
        }
        if (node.kind == Kind::Space) {
            pieces.back().box.width += node.value * style.em();
            continue;
        }
        const bool isSign = node.role == Role::Binary && previous != Role::Ordinary;
        const Role role = isSign ? Role::Ordinary : node.role;
        std::vector<Piece> added = itemPieces(item, style);
        const bool fresh = !previous || pieces.back().box.width == 0;
        const double gap =
            fresh ? 0 : spaceBetween(*previous, role, node.kind == Kind::Fenced, style) * style.em() / 18;
        if (const auto start =
                fresh ? std::nullopt : breakBefore(items.subspan(&item - items.data()), role, *previous)) {
            pieces.push_back({.start = *start, .gap = gap});
            pieces.back().box = std::move(added.front().box);
        } else {
            pieces.back().box.append(added.front().box, gap);
        }
        std::move(added.begin() + 1, added.end(), std::back_inserter(pieces));
        previous = isSign ? Role::Text : role;
    }
    return pieces;
}

TypeBox boxOf(const Formula& formula, const Style& style) {
    TypeBox box;
    for (const Piece& piece : piecesOf(formula, style)) {
        box.append(piece.box, piece.gap);
    }
    return box;
}

} // namespace

bool isProse(const Formula& formula) {
    qsizetype balance = 0;
    for (const Formula& item : itemsOf(formula)) {
        // In UTF-8 a Chinese character counts for three letters, which is about what it says.
        balance += item.node().kind == Kind::Words ? item.node().text.toUtf8().size() : -2;
    }
    return balance > 0;
}

std::vector<Piece> typeset(const Formula& formula, double pixelSize) {
    return piecesOf(formula, {pixelSize * emPerPixelSize, 0, isProse(formula)});
}

} // namespace halfplane
