#pragma once

#include "ui/explain/formula.h"

#include <functional>
#include <optional>

namespace halfplane {

struct Quantity {
    double value = 0;
    /// How large it would be had nothing cancelled. Rounding errors are in proportion to this.
    double scale = 0;
};

/// One quantity for a number, and several for a vector.
using Quantities = std::vector<Quantity>;

/// The value that a number in a formula is taken to have: as shown, or in full.
using NumberReader = std::function<double(const FormulaNode&)>;

/// Works a formula out as a reader with a calculator would. Nothing if it is more than arithmetic on numbers;
/// equation.h lists what is understood.
std::optional<Quantities> evaluate(const Formula& formula, const NumberReader& read);

} // namespace halfplane
