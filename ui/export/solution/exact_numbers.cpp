#include "ui/export/solution/exact_numbers.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace halfplane {
namespace {

constexpr double accuracy = 1e-9;
constexpr int largestDenominator = 999;
constexpr int decimalDigits = 4;

/// About q² · doubt of all numbers lie this near some fraction with a denominator up to q, so q stops where
/// that would be more than one in a thousand.
std::optional<Formula> fractionNear(double value, double doubt) {
    for (int below = 1; below <= largestDenominator && below * below * doubt < 1e-3; ++below) {
        const long long above = std::llround(value * below);
        if (std::abs(value - static_cast<double>(above) / below) > doubt) {
            continue;
        }
        if (below == 1) {
            return integer(above);
        }
        return tex(above < 0 ? u"-\\tfrac{#1}{#2}" : u"\\tfrac{#1}{#2}",
                   {integer(std::abs(above)), integer(below)});
    }
    return std::nullopt;
}

} // namespace

std::vector<Formula> exactNumbers(std::span<const double> values) {
    double doubt = 0;
    for (const double value : values) {
        doubt = std::max(doubt, accuracy * std::abs(value));
    }
    std::vector<Formula> fractions;
    std::vector<Formula> decimals;
    for (const double value : values) {
        if (const std::optional<Formula> fraction = fractionNear(value, doubt)) {
            fractions.push_back(*fraction);
        }
        decimals.push_back(number(std::abs(value) <= doubt ? 0 : value, decimalDigits));
    }
    return fractions.size() == values.size() ? fractions : decimals;
}

Formula exactNumber(double value) {
    return exactNumbers({&value, 1}).front();
}

} // namespace halfplane
