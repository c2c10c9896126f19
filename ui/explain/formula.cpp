#include "ui/explain/formula.h"

#include "ui/explain/evaluate.h"
#include "ui/explain/formula_node.h"
#include "ui/explain/number_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace halfplane {
namespace {

using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;

/// Changes each item of a row, so that the row stays flat and can still break into lines.
Formula withEachItem(const Formula& formula, const std::function<void(FormulaNode&)>& change) {
    FormulaNode result;
    for (const Formula& item : itemsOf(formula)) {
        FormulaNode node = item.node();
        change(node);
        result.parts.emplace_back(std::move(node));
    }
    return result.parts.size() == 1 ? result.parts.front() : Formula(std::move(result));
}

const FormulaNode& baseOf(const FormulaNode& node) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a node lives as long as its formula
    return node.kind == Kind::Scripts ? node.parts[0].node() : node;
}

bool isScientific(const FormulaNode& node) {
    return node.kind == Kind::Number && node.written().exponent != 0;
}

/// The item that the next one would be read together with: only a thin space lies between them.
const FormulaNode* neighbourAtEnd(const std::vector<Formula>& items) {
    for (std::size_t i = items.size(); i-- > 0;) {
        if (const FormulaNode& item = items[i].node(); item.kind != Kind::Space || item.value > 0.2) {
            return &item;
        }
    }
    return nullptr;
}

bool needsBrackets(const FormulaNode& before, const FormulaNode& item) {
    const bool continues =
        before.role == Role::Ordinary || before.role == Role::Binary || before.role == Role::Operator;
    return (item.isNegative() && continues) || (before.is(u"/") && isScientific(item));
}

/// What keeps two neighbours from being read as one number.
Formula separatorBetween(const FormulaNode& before, const FormulaNode& item) {
    if (before.kind == Kind::Number && item.kind == Kind::Number && before.digits + item.digits == 0) {
        const bool shortIndices = before.text.size() == 1 && item.text.size() == 1; // w₃₁, but w₁₂,₁
        return shortIndices ? Formula() : symbol(',');
    }
    const Kind left = baseOf(before).kind;
    const bool numberFollows = baseOf(item).kind == Kind::Number &&
                               (left == Kind::Number || left == Kind::Fenced || before.isFraction());
    return numberFollows || (before.kind == Kind::Number && item.isFraction()) ? symbol(u'⋅') : Formula();
}

void append(std::vector<Formula>& items, Formula item) {
    if (const FormulaNode* before = neighbourAtEnd(items)) {
        if (item.node().isMinus() && items.back().node().is(u"+")) {
            items.pop_back();
        } else if (needsBrackets(*before, item.node())) {
            item = fenced(item);
        } else if (const Formula separator = separatorBetween(*before, item.node()); !separator.empty()) {
            items.push_back(separator);
        }
    }
    // A sign that follows an operator goes into brackets with its operand: a · (−b).
    if (items.size() >= 2 && items.back().node().isMinus() && items.end()[-2].node().role == Role::Binary) {
        items.back() = fenced(joined({items.back(), item}));
        return;
    }
    items.push_back(std::move(item));
}

/// "+ term", or "− term" less the sign of the number that it starts with.
Formula signedTerm(const Formula& term) {
    const auto items = itemsOf(term);
    if (items.empty() || !items.front().node().isNegative()) {
        return joined({symbol('+'), term});
    }
    FormulaNode size = items.front().node();
    size.value = -size.value;
    size.text.remove(minusSign);
    std::vector<Formula> parts{symbol(minusSign), Formula(std::move(size))};
    parts.insert(parts.end(), items.begin() + 1, items.end());
    return row(parts);
}

Formula plainSum(std::span<const Formula> terms) {
    std::vector<Formula> parts;
    for (const Formula& term : terms) {
        parts.push_back(parts.empty() ? term : signedTerm(term));
    }
    return parts.empty() ? integer(0) : row(parts);
}

} // namespace

WrittenNumber FormulaNode::written() const {
    WrittenNumber result(digits > 0 ? value : 0, digits);
    if (digits == 0) {
        result.mantissa = text;
    }
    return result;
}

Formula::Formula(FormulaNode node) : node_(std::make_shared<FormulaNode>(std::move(node))) {}

bool Formula::empty() const {
    return node().kind == Kind::Row && node().parts.empty();
}

const FormulaNode& Formula::node() const {
    static const FormulaNode nothing;
    return node_ ? *node_ : nothing;
}

Formula Formula::about(Subject subject) const {
    return withEachItem(
        *this, [subject](FormulaNode& item) { item.subject = item.subject ? item.subject : subject; });
}

Formula Formula::accented() const {
    return withEachItem(*this, [](FormulaNode& item) { item.accent = true; });
}

std::span<const Formula> itemsOf(const Formula& formula) {
    if (formula.node().kind == Kind::Row) {
        return formula.node().parts;
    }
    return {&formula, 1};
}

Formula row(std::span<const Formula> parts) {
    std::vector<Formula> items;
    for (const Formula& part : parts) {
        for (const Formula& item : itemsOf(part)) {
            append(items, item);
        }
    }
    return items.size() == 1 ? items.front() : Formula({.parts = std::move(items)});
}

Formula fenced(const Formula& inside, const QString& brackets) {
    return Formula({.kind = Kind::Fenced, .parts = {inside}, .text = brackets});
}

Formula withScripts(const Formula& base, const Formula& subscript, const Formula& superscript) {
    const FormulaNode& node = base.node();
    const bool hasScripts = node.kind == Kind::Scripts;
    if (hasScripts && (subscript.empty() || node.parts[1].empty()) &&
        (superscript.empty() || node.parts[2].empty())) {
        FormulaNode merged = node;
        merged.parts[1] = subscript.empty() ? node.parts[1] : subscript;
        merged.parts[2] = superscript.empty() ? node.parts[2] : superscript;
        return Formula(std::move(merged));
    }
    const bool ambiguous = hasScripts || node.isNegative() || isScientific(node) || node.isFraction();
    return Formula({.kind = Kind::Scripts,
                    .parts = {ambiguous ? fenced(base) : base, subscript, superscript},
                    .role = node.role,
                    .subject = node.subject,
                    .accent = node.accent});
}

Formula rewritten(const Formula& formula, const std::function<void(FormulaNode&)>& change) {
    FormulaNode node = formula.node();
    for (Formula& part : node.parts) {
        part = rewritten(part, change);
    }
    change(node);
    return Formula(std::move(node));
}

void forEachNumber(const Formula& formula, const std::function<void(const FormulaNode&)>& visit) {
    if (formula.node().kind == Kind::Number) {
        visit(formula.node());
    }
    for (const Formula& part : formula.node().parts) {
        forEachNumber(part, visit);
    }
}

QStringList partsAs(const FormulaNode& node, QString (Formula::*write)() const) {
    QStringList texts;
    for (const Formula& part : node.parts) {
        texts << (part.*write)();
    }
    return texts;
}

Formula words(const QString& text) {
    return text.isEmpty() ? Formula() : Formula({.kind = Kind::Words, .text = text, .role = Role::Text});
}

Formula words(const QString& text, std::initializer_list<Formula> arguments) {
    std::vector<Formula> parts;
    qsizetype start = 0;
    for (qsizetype i = 0; i + 1 < text.size(); ++i) {
        const int argument = text[i] == '%' ? text[i + 1].digitValue() : 0;
        if (argument >= 1 && argument <= std::ssize(arguments)) {
            parts.push_back(words(text.mid(start, i - start)));
            parts.push_back(arguments.begin()[argument - 1]);
            start = i + 2;
        }
    }
    parts.push_back(words(text.mid(start)));
    return row(parts);
}

Formula number(double value, int significantDigits) {
    return Formula({.kind = Kind::Number, .value = value, .digits = std::max(1, significantDigits)});
}

Formula integer(long long value) {
    return Formula({.kind = Kind::Number,
                    .text = QString::number(value).replace('-', minusSign),
                    .value = static_cast<double>(value)});
}

Formula tuple(const std::vector<Formula>& parts) {
    return fenced(joined(parts, symbol(',')));
}

Formula tuple(Vec2 vector) {
    return tuple({number(vector.x), number(vector.y)});
}

Formula column(const std::vector<Formula>& parts) {
    return fenced(Formula({.kind = Kind::Column, .parts = parts}));
}

Formula joined(const std::vector<Formula>& parts, const Formula& separator) {
    std::vector<Formula> all;
    for (const Formula& part : parts) {
        if (!part.empty()) {
            all.push_back(all.empty() ? Formula() : separator);
            all.push_back(part);
        }
    }
    return row(all);
}

Formula multiple(double factor, const Formula& symbol, int significantDigits) {
    if (symbol.empty() || numberText(std::abs(factor), significantDigits) != "1") {
        return joined({number(factor, significantDigits), symbol});
    }
    return factor > 0 ? symbol : tex(u"-#1", {symbol});
}

Formula sumOf(const std::vector<Formula>& terms, int mostShown) {
    const int kept = std::max(2, mostShown) - 1;
    if (std::ssize(terms) <= kept + 1) {
        return plainSum(terms);
    }
    std::vector<Formula> shown(terms.begin(), terms.begin() + kept);
    const auto rest = std::span(terms).subspan(kept);
    if (const auto total = evaluate(plainSum(rest), [](const FormulaNode& node) { return node.value; })) {
        std::vector<Formula> components;
        for (const Quantity& component : *total) {
            components.push_back(number(component.value));
        }
        shown.push_back(
            otherTerms(components.size() == 1 ? components[0] : tuple(components), std::ssize(rest)));
    } else {
        shown.push_back(symbol(u'⋯'));
        shown.push_back(terms.back());
    }
    return plainSum(shown);
}

Formula otherTerms(const Formula& total, long long count) {
    const Formula label = words(QCoreApplication::translate("Formula", "%1 more").arg(count));
    return Formula(
        {.kind = Kind::Brace, .parts = {total.node().isNegative() ? fenced(total) : total, label}});
}

} // namespace halfplane
