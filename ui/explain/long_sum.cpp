#include "ui/explain/long_sum.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace halfplane {

Formula inputSymbol(int input) {
    return tex(u"x_{#1}", {integer(input + 1)});
}

std::vector<int> shownTerms(std::span<const double> values, int mostInFull) {
    std::vector<int> indices(values.size());
    std::iota(indices.begin(), indices.end(), 0);
    if (std::ssize(values) <= mostInFull) {
        return indices;
    }
    const int kept = std::max(1, mostInFull - 2);
    std::ranges::partial_sort(indices, indices.begin() + kept, {},
                              [values](int k) { return std::pair(-std::abs(values[k]), k); });
    indices.resize(kept);
    std::ranges::sort(indices);
    return indices;
}

Formula longSum(std::span<const double> values, const FormulaAt& term, int mostInFull) {
    const std::vector<int> shown = shownTerms(values, mostInFull);
    std::vector<Formula> terms(shown.size());
    std::ranges::transform(shown, terms.begin(), term);
    if (shown.size() < values.size()) {
        double rest = 0;
        for (int k = 0; k < std::ssize(values); ++k) {
            rest += std::ranges::binary_search(shown, k) ? 0 : values[k];
        }
        terms.push_back(otherTerms(number(rest), std::ssize(values) - std::ssize(shown)));
    }
    return sumOf(terms, static_cast<int>(terms.size()));
}

Formula sumOfProducts(std::span<const double> a, std::span<const double> b) {
    std::vector<double> products(a.size());
    std::ranges::transform(a, b, products.begin(), std::multiplies());
    return longSum(products, [a, b](int k) { return tex(u"#1 \\cdot #2", {number(a[k]), number(b[k])}); });
}

std::vector<Formula> elided(int count, const FormulaAt& entry, int mostInFull) {
    if (count > std::max(mostInFull, 5)) {
        return {entry(0), entry(1), entry(2), tex(u"\\ldots"), entry(count - 2), entry(count - 1)};
    }
    std::vector<Formula> entries(count);
    for (int k = 0; k < count; ++k) {
        entries[k] = entry(k);
    }
    return entries;
}

Formula longVector(std::span<const double> values, int significantDigits, int mostInFull) {
    const auto entry = [&](int k) { return number(values[k], significantDigits); };
    return tuple(elided(static_cast<int>(values.size()), entry, mostInFull));
}

} // namespace halfplane
