#include "ui/explain/number_text.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

QString withoutNeedlessZeros(QString decimal) {
    while (decimal.contains('.') && (decimal.endsWith('0') || decimal.endsWith('.'))) {
        decimal.chop(1);
    }
    return decimal;
}

} // namespace

QString powerOfTenText(int exponent) {
    constexpr QStringView raisedDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
    QString text = QString::number(exponent);
    for (QChar& character : text) {
        character = character == '-' ? QChar(u'⁻') : raisedDigits[character.digitValue()];
    }
    return "10" + text;
}

WrittenNumber::WrittenNumber(double value, int significantDigits) {
    const double size = std::abs(value);
    if (std::isnan(value)) {
        mantissa = "—";
    } else if (std::isinf(value)) {
        mantissa = "∞";
    } else if (size == 0) {
        mantissa = "0";
    } else {
        // People round 0.1235 up, although the nearest double lies just below it.
        const int digits = std::clamp(significantDigits, 1, 17);
        const double nudged = digits <= 10 && size < 1e300 ? size * (1 + 1e-14) : size;
        const QString scientific = QString::number(nudged, 'e', digits - 1);
        const qsizetype e = scientific.indexOf('e');
        const int power = QStringView(scientific).mid(e + 1).toInt();
        if (size < 1e-4 || size >= 1e6) {
            mantissa = withoutNeedlessZeros(scientific.left(e));
            exponent = power;
        } else {
            mantissa = withoutNeedlessZeros(QString::number(nudged, 'f', std::max(0, digits - 1 - power)));
        }
    }
    if (value < 0) {
        mantissa.prepend(minusSign);
    }
}

double WrittenNumber::value() const {
    return (QString(mantissa).replace(minusSign, '-') + 'e' + QString::number(exponent)).toDouble();
}

QString numberText(double value, int significantDigits) {
    const WrittenNumber written(value, significantDigits);
    return written.exponent == 0 ? written.mantissa
                                 : written.mantissa + "×" + powerOfTenText(written.exponent);
}

QString percentText(double share) {
    const double percent = share > 0 && share < 1 ? std::clamp(100 * share, 0.1, 99.9) : 100 * share;
    return numberText(std::round(10 * percent) / 10) + '%';
}

int digitsToTellApart(double a, double b) {
    for (int digits = 3; digits <= 10; ++digits) {
        if (numberText(a, digits) != numberText(b, digits)) {
            return digits;
        }
    }
    return 3;
}

} // namespace halfplane
