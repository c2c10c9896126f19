#pragma once

#include <QString>

namespace halfplane {

inline constexpr QChar minusSign{0x2212};

/// "−0.12", "1235", "2.5×10⁻⁷": a true minus sign and no needless zeros. Digits before the point are never
/// rounded away. Infinity is "∞" and NaN is "—".
QString numberText(double value, int significantDigits = 3);

/// "97.5%", and never "100%" or "0%" for a share that is not.
QString percentText(double share);

/// "10⁻⁷"
QString powerOfTenText(int exponent);

/// The fewest significant digits, from 3 to 10, that tell two numbers apart; 3 if none do.
int digitsToTellApart(double a, double b);

/// A number as it is written: mantissa × 10^exponent.
struct WrittenNumber {
    WrittenNumber(double value, int significantDigits);

    /// What someone who reads it would type into a calculator.
    double value() const;

    QString mantissa; ///< With a true minus sign.
    int exponent = 0; ///< 0 for all but very large and very small numbers.
};

} // namespace halfplane
