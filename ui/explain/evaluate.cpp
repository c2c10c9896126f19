#include "ui/explain/evaluate.h"

#include "ui/explain/formula_node.h"

#include <QHash>

#include <algorithm>
#include <limits>
#include <numbers>

namespace halfplane {
namespace {

// Below, no quantities at all stand for "cannot be worked out", and every operation passes that on.

using Kind = FormulaNode::Kind;
using Role = FormulaNode::Role;

Quantities scalar(double value) {
    return {{value, std::abs(value)}};
}

Quantities add(Quantities a, const Quantities& b, double sign) {
    if (a.size() != b.size()) {
        return {};
    }
    for (std::size_t i = 0; i < a.size(); ++i) {
        a[i] = {a[i].value + sign * b[i].value, std::max(a[i].scale, b[i].scale)};
    }
    return a;
}

/// Of two vectors, the dot product.
Quantities multiply(Quantities a, Quantities b) {
    if (a.size() == 1) {
        std::swap(a, b);
    }
    if (a.empty() || (b.size() != 1 && b.size() != a.size())) {
        return {};
    }
    Quantities total = scalar(0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        const Quantity& factor = b[b.size() == 1 ? 0 : i];
        a[i] = {a[i].value * factor.value, a[i].scale * factor.scale};
        total = add(total, {a[i]}, 1);
    }
    return b.size() == 1 ? a : total;
}

Quantities divide(Quantities a, const Quantities& b) {
    if (b.size() != 1) {
        return {};
    }
    for (Quantity& component : a) {
        component = {component.value / b[0].value, component.scale / std::abs(b[0].value)};
    }
    return a;
}

Quantities power(const Quantities& base, const Quantities& exponent) {
    return base.size() == 1 && exponent.size() == 1 ? scalar(std::pow(base[0].value, exponent[0].value))
                                                    : Quantities();
}

Quantities norm(const Quantities& vector) {
    Quantity length;
    for (const Quantity& component : vector) {
        length = {std::hypot(length.value, component.value), std::hypot(length.scale, component.scale)};
    }
    return vector.empty() ? vector : Quantities{length};
}

Quantities call(const QString& name, const Quantities& arguments) {
    static const QHash<QString, double (*)(double)> functions{
        {"exp", [](double x) { return std::exp(x); }},
        {"ln", [](double x) { return std::log(x); }},
        {"tanh", [](double x) { return std::tanh(x); }},
        {"sin", [](double x) { return std::sin(x); }},
        {"cos", [](double x) { return std::cos(x); }},
        {"sgn", [](double x) { return x >= 0 ? 1.0 : 0.0; }},
        {"sign", [](double x) { return x == 0 ? 0.0 : std::copysign(1.0, x); }}};
    const auto less = [](const Quantity& a, const Quantity& b) { return a.value < b.value; };
    if (arguments.size() == 1 && functions.contains(name)) {
        return scalar(functions[name](arguments[0].value));
    }
    if (arguments.size() == 3 && name == "clip") {
        return {std::min(std::max(arguments[0], arguments[1], less), arguments[2], less)};
    }
    if (!arguments.empty() && (name == "min" || name == "max")) {
        return {name == "min" ? std::ranges::min(arguments, less) : std::ranges::max(arguments, less)};
    }
    return {};
}

/// Reads one row from left to right.
class Calculator {
public:
    static Quantities valueOf(const Formula& formula, const NumberReader& read) {
        return Calculator(formula, read).list();
    }

private:
    Calculator(const Formula& formula, const NumberReader& read) : read_(read) {
        for (const Formula& item : itemsOf(formula)) {
            if (item.node().kind != Kind::Space && item.node().kind != Kind::NewLine) {
                items_.push_back(&item.node());
            }
        }
    }

    bool atEnd() const { return at_ == items_.size(); }

    bool take(QStringView sign) {
        const bool seen = !atEnd() && items_[at_]->is(sign);
        at_ += seen ? 1 : 0;
        return seen;
    }

    Quantities list() {
        Quantities all = sum();
        while (!all.empty() && (take(u",") || take(u";"))) {
            all = concatenated(all, sum());
        }
        return atEnd() ? all : Quantities();
    }

    static Quantities concatenated(Quantities first, const Quantities& second) {
        first.insert(first.end(), second.begin(), second.end());
        return second.empty() ? second : first;
    }

    Quantities sum() {
        const double sign = !take(u"+") && take(u"−") ? -1 : 1;
        Quantities total = multiply(scalar(sign), product());
        while (!total.empty()) {
            const bool plus = take(u"+");
            if (!plus && !take(u"−")) {
                break;
            }
            total = add(total, product(), plus ? 1 : -1);
        }
        return total;
    }

    /// Two numbers side by side are read as one, and so are no product.
    bool factorFollows() const {
        const FormulaNode& item = *items_[at_];
        const bool runTogether = item.kind == Kind::Number && items_[at_ - 1]->kind == Kind::Number;
        return !runTogether && (item.role == Role::Ordinary || item.role == Role::Operator);
    }

    Quantities product() {
        Quantities total = factor();
        while (!total.empty() && !atEnd()) {
            if (take(u"/")) {
                total = divide(total, factor());
            } else if (take(u"⋅") || take(u"×") || factorFollows()) {
                total = multiply(total, factor());
            } else {
                break;
            }
        }
        return total;
    }

    Quantities factor() {
        if (atEnd()) {
            return {};
        }
        const FormulaNode& item = *items_[at_++];
        return item.role == Role::Operator ? call(item.text, factor()) : atom(item);
    }

    Quantities atom(const FormulaNode& item) const {
        const auto part = [&](std::size_t index) { return valueOf(item.parts[index], read_); };
        switch (item.kind) {
        case Kind::Number:
            return scalar(read_(item));
        case Kind::Symbol:
            return constant(item);
        case Kind::Fraction:
        case Kind::SmallFraction:
            return divide(part(0), part(1));
        case Kind::Root:
            return power(part(0), scalar(0.5));
        case Kind::Brace:
            return part(0);
        case Kind::Fenced:
            return item.text == u"||" || item.text == u"‖‖" ? norm(part(0)) : part(0);
        case Kind::Column:
            return valueOf(joined(item.parts, symbol(',')), read_);
        case Kind::Scripts:
            if (!item.parts[1].empty()) {
                return {};
            }
            return item.parts[2].node().is(u"T") ? part(0) : power(part(0), part(2));
        default:
            return {};
        }
    }

    static Quantities constant(const FormulaNode& item) {
        if (item.is(u"∞")) {
            return scalar(std::numeric_limits<double>::infinity());
        }
        return item.is(u"e") ? scalar(std::numbers::e) : Quantities();
    }

    const NumberReader& read_;
    std::vector<const FormulaNode*> items_;
    std::size_t at_ = 0;
};

} // namespace

std::optional<Quantities> evaluate(const Formula& formula, const NumberReader& read) {
    Quantities result = Calculator::valueOf(formula, read);
    return result.empty() ? std::nullopt : std::optional(std::move(result));
}

} // namespace halfplane
