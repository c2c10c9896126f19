#pragma once

#include "ui/explain/formula.h"

#include <functional>
#include <span>
#include <vector>

// Sums and vectors over any number of inputs. Only what is shown is built, so a formula for a thousand inputs
// costs little more than one for six.
namespace halfplane {

/// A sum or a vector of up to this many inputs is written out.
inline constexpr int mostInputsInFull = 6;

/// The formula for one term or entry, by its index from 0.
using FormulaAt = std::function<Formula(int)>;

/// x₁ for input 0.
Formula inputSymbol(int input);

/// The indices, ascending, of the terms that a sum shows: all of up to `mostInFull`, and otherwise the
/// `mostInFull` − 2 of largest size.
std::vector<int> shownTerms(std::span<const double> values, int mostInFull = mostInputsInFull);

/// Σ term(k), where term k comes to values[k]: the shownTerms(), and otherTerms() for the rest, so that it
/// works out in an Equation. A bias goes after it: sumOf({longSum(…), number(b)}).
Formula longSum(std::span<const double> values, const FormulaAt& term, int mostInFull = mostInputsInFull);

/// The longSum() a₁ · b₁ + a₂ · b₂ + …, over the length of `a`.
Formula sumOfProducts(std::span<const double> a, std::span<const double> b);

/// Each of up to `mostInFull` entries, and otherwise the first three, "…" and the last two: for tuple() or
/// joined(). With the dots it is no longer arithmetic, so an Equation cannot hold it.
std::vector<Formula> elided(int count, const FormulaAt& entry, int mostInFull = mostInputsInFull);

/// The tuple of the elided() numbers.
Formula longVector(std::span<const double> values, int significantDigits = 3,
                   int mostInFull = mostInputsInFull);

} // namespace halfplane
