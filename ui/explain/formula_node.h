#pragma once

#include "ui/explain/formula.h"
#include "ui/explain/number_text.h"

#include <QStringList>

#include <functional>
#include <span>

namespace halfplane {

/// The inside of a Formula, for the code that lays it out, evaluates it or exports it.
struct FormulaNode {
    enum class Kind {
        Row,    ///< Its parts are never rows themselves.
        Symbol, ///< A letter, a sign or a name.
        Words,  ///< Text in the interface font.
        Number, ///< `value` to `digits` significant digits; with 0 digits it is exact, and `text` spells it.
        Space,  ///< `value` ems wide.
        NewLine,
        Scripts,  ///< Base, subscript, superscript.
        Fraction, ///< Numerator, denominator.
        SmallFraction,
        Binomial,
        Root,
        Hat,
        Bar,
        Brace,  ///< What is braced, and the label under it.
        Fenced, ///< `text` is the two brackets.
        Column,
    };
    /// TeX's classes, which decide the spacing. Text takes no space beside it and ends an expression.
    enum class Role { Ordinary, Operator, Binary, Relation, Punctuation, Text };
    enum class Face { Upright, Italic, Bold };

    Kind kind = Kind::Row;
    std::vector<Formula> parts;
    QString text;
    Role role = Role::Ordinary;
    Face face = Face::Upright;
    double value = 0;
    int digits = 0;
    Subject subject;
    bool accent = false;

    bool is(QStringView symbol) const { return kind == Kind::Symbol && text == symbol; }
    bool isMinus() const { return is({&minusSign, 1}); }
    bool isNegative() const { return kind == Kind::Number && value < 0; }
    bool isFraction() const { return kind == Kind::Fraction || kind == Kind::SmallFraction; }
    bool takesLimits() const { return is(u"∑") || is(u"∏") || is(u"max") || is(u"min"); }
    WrittenNumber written() const;
};

/// The parts of a row; of anything else, itself. They last as long as the argument does.
std::span<const Formula> itemsOf(const Formula& formula);

/// Splices rows into one, and adds the brackets and dots that its numbers need.
Formula row(std::span<const Formula> parts);
Formula fenced(const Formula& inside, const QString& brackets = "()");
/// Adds scripts, of which either may be empty, to one item.
Formula withScripts(const Formula& base, const Formula& subscript, const Formula& superscript);

/// A copy in which `change` has seen every node.
Formula rewritten(const Formula& formula, const std::function<void(FormulaNode&)>& change);
void forEachNumber(const Formula& formula, const std::function<void(const FormulaNode&)>& visit);
/// Each part of a node, written by toText() or toLatex().
QStringList partsAs(const FormulaNode& node, QString (Formula::*write)() const);

/// A character with its role and face.
Formula symbol(QChar character);
/// The character that a TeX command such as "alpha" stands for, or a null one.
QChar characterOfCommand(QStringView command);
/// The reverse; empty if there is no command.
QString commandOfCharacter(QChar character);
/// Whether LaTeX has a command of this name for a function, as it has \exp.
bool isLatexFunction(QStringView name);

} // namespace halfplane
