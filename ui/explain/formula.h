#pragma once

#include "core/data/point.h"
#include "ui/scene/subject.h"

#include <QString>

#include <initializer_list>
#include <memory>
#include <vector>

namespace halfplane {

struct FormulaNode;

/// A piece of mathematics or text, as a tree that never changes. Copies are cheap and any thread may read
/// them.
class Formula {
public:
    Formula() = default;
    explicit Formula(FormulaNode node);

    bool empty() const;
    const FormulaNode& node() const;

    /// The same, lit when the subject is hovered. Parts that have a subject of their own keep it.
    Formula about(Subject subject) const;
    /// The same in the accent colour.
    Formula accented() const;

    /// For LaTeX's maths mode, with amsmath.
    QString toLatex() const;
    /// On one line: "η = K_ii + (−0.5)^2".
    QString toText() const;

private:
    std::shared_ptr<const FormulaNode> node_;
};

/// Reads a subset of TeX, and throws std::logic_error at anything else:
///
///     #1 … #9                    the arguments, spliced in without brackets, as by a TeX macro
///     x  2.5  \alpha  \Delta     letters (italic), digits, Greek
///     x_i^2  x_{#1}  f'  {…}     scripts, primes, groups
///     \frac{a}{b}  \tfrac12  \sqrt{x}  \binom{n}{k}  \hat{y}  \bar{x}  \underbrace{a}_{b}
///     \mathbf{w}  \mathrm{new}  \text{if}  \operatorname{ReLU}  \mathsf{T}  \top
///     \sum_{i=1}^{m}  \prod  \max_{\alpha}  \min  \exp  \ln  \log  \tanh  \sin  \cos  \sgn  \clip
///     ( )  [ ]  \{ \}  | |  \| \|     in pairs, "[0, 1)" included; they stretch without \left and \right
///     + - \cdot \times / \pm     = < > : \le \ge \ne \approx \in \notin \to \gets \Rightarrow \iff \mid
///     , ; . ! % *  \partial \nabla \infty \emptyset \forall \cdots \ldots \ell
///     \, \; \  \quad \qquad      spaces
///     \\                         a new line
///
/// Other characters, such as α, ≤ or −, may be typed as they are. A negative argument gets brackets where it
/// needs them, and two numbers that meet get a dot between them.
Formula tex(QStringView source, std::initializer_list<Formula> arguments = {});

/// Plain text in the interface font. It is never parsed, so it may be a class name.
Formula words(const QString& text);
/// A translated sentence in which %1 … %9 stand for formulas.
Formula words(const QString& text, std::initializer_list<Formula> arguments);

/// A number that remembers its value, so that an Equation can show more of its digits.
Formula number(double value, int significantDigits = 3);
/// A count or an index, in full.
Formula integer(long long value);

/// (a, b, c)
Formula tuple(const std::vector<Formula>& parts);
Formula tuple(Vec2 vector);
/// The parts one above another, in brackets.
Formula column(const std::vector<Formula>& parts);

Formula joined(const std::vector<Formula>& parts, const Formula& separator = {});

/// A coefficient before its symbol: "2.5 x", but "x" and "−x" where it would be written as ±1.
Formula multiple(double factor, const Formula& symbol, int significantDigits = 3);

/// a + b − c: a term that starts with a negative number is subtracted, and no terms give 0. Beyond
/// `mostShown` terms the middle folds into ⋯; if the terms are all numbers, the last ones fold into
/// otherTerms() instead, so that the sum can still be checked.
Formula sumOf(const std::vector<Formula>& terms, int mostShown = 6);
/// The total of the terms that a sum leaves out, over a brace that says how many they are.
Formula otherTerms(const Formula& total, long long count);

} // namespace halfplane
