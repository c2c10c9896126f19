#pragma once

#include "ui/explain/formula.h"

namespace halfplane {

/// symbols = numbers put in = result, with as many digits as a calculator needs to get from the numbers to
/// the result. The result is the caller's, never worked out here; only rounding noise is shown as 0.
///
/// The numbers may use + − · × /, juxtaposition, fractions, powers, roots, |x|, tuples and columns (sums,
/// multiples, ‖u‖, and uᵀv or u·v), e^x, \exp, \ln, \tanh, \sin, \cos, \min, \max, \clip(x, low, high), \sgn
/// (1 from zero up, else 0) and \operatorname{sign} (−1, 0 or 1). \infty may be a bound.
class Equation {
public:
    /// `symbols` may hold relations of its own, as in "w ← w + Δw". `substituted` may be empty, or have
    /// several stages with = between them. `result` is a number(), or a tuple() or column() of them.
    Equation(Formula symbols, const Formula& substituted, const Formula& result);
    Equation(Formula symbols, const Formula& substituted, double result);

    /// The same with something after the result, such as "< 0".
    Equation followedBy(const Formula& remark) const;

    /// The whole line. Numbers that would only repeat the result are left out.
    Formula formula() const;

    const Formula& symbols() const { return symbols_; }
    const Formula& result() const { return result_; }

    /// Whether every stage, worked out from the digits shown, rounds to the result shown.
    bool holds() const;

private:
    Formula symbols_;
    std::vector<Formula> stages_;
    Formula result_;
    Formula remark_;
};

} // namespace halfplane
