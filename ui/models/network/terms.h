#pragma once

#include "ui/explain/card.h"
#include "ui/models/network/focus.h"

namespace halfplane {

/// A sum over up to this many units is written out, and so is every sum over the outputs.
inline constexpr int mostTerms = maxClasses;

/// One expression twice: in symbols, and with the numbers put in.
struct Term {
    Formula symbols;
    Formula numbers;

    /// The same TeX around both sides of up to four terms.
    static Term of(QStringView source, const Term& first, const Term& second = {}, const Term& third = {},
                   const Term& fourth = {});
    static Term named(const Formula& symbol, double value, Subject subject = {});
};

/// name = symbols = numbers = result. A result too small for any calculator is shown as ≈ 0.
Block worked(const Formula& name, const Term& term, double result, int digits = 3);

/// before → after, with the digits that tell them apart.
Formula fromTo(double before, double after);

/// ∂top/∂bottom.
Formula partial(const Formula& top, const Formula& bottom);

/// The terms of the pass in focus.
class PassTerms {
public:
    explicit PassTerms(const NetworkFocus& focus) : focus_(focus) {}

    Term value(int layer, int unit) const;
    Term delta(int layer, int unit) const;
    Term target(int unit) const;
    Term weight(Parameter parameter, int digits = 3) const;
    /// c (…) with class weights, and otherwise the term itself.
    Term weighted(const Term& term) const;
    /// c, or nothing without class weights.
    Term classWeight() const;
    /// f′, written with the unit's value as in (5.9).
    Term slope(int layer, int unit) const;

private:
    const NetworkFocus& focus_;
};

} // namespace halfplane
