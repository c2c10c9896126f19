#pragma once

#include <QString>

#include <optional>

namespace halfplane {

/// What a student's text comes to.
struct TypedNumber {
    static constexpr int longestText = 200;

    /// Reads decimals, 1e-3, 50%, + − × · * / ÷, brackets, ^ and raised digits, √, sqrt, e, exp, ln and tanh,
    /// in full-width characters too. Of "w = 1/2" it reads what follows the last equals sign.
    static TypedNumber read(const QString& text);

    std::optional<double> value; ///< Finite.
    QString error;               ///< Why there is no value.
    int decimals = 0;            ///< The digits after the point, if the text is one plain decimal.
};

} // namespace halfplane
