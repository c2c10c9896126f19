#include "core/data/table.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

double median(std::vector<double> values) {
    if (values.empty()) {
        return gap;
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle
                                  : std::midpoint(*std::max_element(values.begin(), middle), *middle);
}

double commonest(std::span<const double> values, const Column& column) {
    std::vector<int> counts(column.categories.size());
    for (const double value : values) {
        if (value != unknownCategory) {
            ++counts.at(static_cast<std::size_t>(value));
        }
    }
    const auto most = std::ranges::max_element(counts);
    return *most > 0 ? static_cast<double>(most - counts.begin()) : gap;
}

} // namespace

std::vector<double> typicalRow(const Table& table, const std::vector<bool>& heldOut) {
    std::vector<double> typical;
    for (int k = 0; k < std::ssize(table.schema); ++k) {
        std::vector<double> values;
        for (int i = 0; i < table.values.rows(); ++i) {
            if (!isFlagged(heldOut, i) && !std::isnan(table.values(i, k))) {
                values.push_back(table.values(i, k));
            }
        }
        const Column& column = table.schema[k];
        typical.push_back(column.isCategorical() ? commonest(values, column) : median(std::move(values)));
    }
    return typical;
}

} // namespace halfplane
