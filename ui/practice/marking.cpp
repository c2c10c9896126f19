#include "ui/practice/marking.h"

#include "ui/explain/number_text.h"
#include "ui/practice/typed_number.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

class MarkingText {
    Q_DECLARE_TR_FUNCTIONS(MarkingText)

public:
    static QString rough(int digits) {
        return tr("Nearly. Round it to %1 significant digits, and keep more on the way.").arg(digits);
    }
    static QString noPoint(int count) { return tr("Give the number of a point, from 1 to %1.").arg(count); }
};

constexpr double noise = 1e-12;

/// Half a unit in the last digit shown. As in numberText(), digits before the point are never rounded away.
double halfUnit(double value, int digits) {
    const double size = std::abs(value);
    if (size < noise) {
        return noise;
    }
    const double unit = std::pow(10, std::floor(std::log10(size * (1 + noise))) + 1 - digits);
    return (size < 1e6 ? std::min(unit, 1.0) : unit) * (0.5 + 1e-9);
}

bool roundAlike(double a, double b, int digits) {
    return numberText(a, digits) == numberText(b, digits);
}

/// Whether a decimal is the value cut short, as 0.44 is of 0.436.
bool isShortFor(const TypedNumber& typed, double number, double value) {
    const double off = std::abs(number - value);
    return typed.decimals > 0 && off <= std::pow(10, -typed.decimals) * (0.5 + 1e-9) &&
           off < 0.1 * std::abs(value);
}

Marking wrong(double typed, const Expected& expected, std::vector<Slip>::const_iterator slip) {
    if (slip == expected.slips.end()) {
        return {.verdict = Marking::Verdict::Wrong, .typed = typed};
    }
    return {Marking::Verdict::Wrong, slip->why, static_cast<int>(slip - expected.slips.begin()), typed};
}

} // namespace

double Expected::tolerance() const {
    return halfUnit(value, digits) + leeway;
}

double Expected::toleranceOf(const Slip& slip) const {
    // A slip that leaves out a small factor magnifies the rounding that was carried into it.
    const double growth = value == 0 ? 1 : std::clamp(std::abs(slip.value / value), 1.0, 20.0);
    return halfUnit(slip.value, digits) + std::max(growth * leeway, slip.leeway);
}

Marking markNumber(const QString& text, const Expected& expected) {
    const TypedNumber typed = TypedNumber::read(text);
    if (!typed.value) {
        return {.message = typed.error};
    }
    const double number = *typed.value;
    const auto matches = [&](double value, double tolerance) {
        return std::abs(number - value) <= tolerance || roundAlike(number, value, expected.digits);
    };
    if (matches(expected.value, expected.tolerance())) {
        return {.verdict = Marking::Verdict::Right, .typed = number};
    }
    const std::vector<Slip>& slips = expected.slips;
    const auto slip =
        std::ranges::find_if(slips, [&](const Slip& s) { return matches(s.value, expected.toleranceOf(s)); });
    if (slip != slips.end()) {
        return wrong(number, expected, slip);
    }
    const double half = halfUnit(expected.value, expected.digits);
    const bool needsRounding =
        std::abs(WrittenNumber(expected.value, expected.digits).value() - expected.value) > 1e-6 * half;
    if (isShortFor(typed, number, expected.value) ||
        (needsRounding && matches(expected.value, expected.tolerance() + 2 * half))) {
        return {.verdict = Marking::Verdict::Rough,
                .message = MarkingText::rough(expected.digits),
                .typed = number};
    }
    return wrong(number, expected, std::ranges::find_if(slips, [&](const Slip& s) {
                     return typed.decimals > 1 &&
                            isShortFor(typed, number, s.value); // 0.5 may be a mere guess
                 }));
}

Marking markPoint(const QString& text, const Expected& expected, int pointCount) {
    static const QRegularExpression name(R"(^\s*(?:i\s*=|x_?)?\s*(\d{1,9})\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const int point = name.match(text.normalized(QString::NormalizationForm_KC)).captured(1).toInt();
    if (point < 1 || point > pointCount) {
        return {.message = MarkingText::noPoint(pointCount)};
    }
    const auto typed = static_cast<double>(point);
    if (typed == expected.value) {
        return {.verdict = Marking::Verdict::Right, .typed = typed};
    }
    return wrong(typed, expected, std::ranges::find(expected.slips, typed, &Slip::value));
}

} // namespace halfplane
