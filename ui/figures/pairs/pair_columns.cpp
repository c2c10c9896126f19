#include "ui/figures/pairs/pair_columns.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

double squaredCorrelation(const QList<Row>& points, int column, int target) {
    // Running means and sums of products about them, so that a far offset costs no digits.
    Vec2 mean;
    Vec2 squares;
    double products = 0;
    double count = 0;
    for (const Row& row : points) {
        if (const Vec2 pair{row.values[column], row.values[target]}; !row.heldOut && !std::isnan(pair.x)) {
            const Vec2 before = pair - mean;
            mean = mean + (1 / ++count) * before;
            const Vec2 after = pair - mean;
            squares = squares + Vec2{before.x * after.x, before.y * after.y};
            products += before.x * after.y;
        }
    }
    const double share = products / squares.x * (products / squares.y);
    return std::isfinite(share) ? share : 0;
}

} // namespace

std::vector<int> pairCandidates(const Dataset& data) {
    std::vector<int> columns = data.columns;
    if (data.inputCount() <= 2) {
        columns.resize(data.schema.size());
        std::iota(columns.begin(), columns.end(), 0);
    }
    std::erase_if(columns,
                  [&](int column) { return data.schema[column].isCategorical() || column == data.target; });
    std::ranges::sort(columns);
    return columns;
}

double partingShare(const Dataset& data, int column) {
    if (data.target) {
        return squaredCorrelation(data.points, column, *data.target);
    }
    std::array<double, maxClasses> sums{};
    std::array<double, maxClasses> counts{};
    double squares = 0;
    std::optional<double> origin; // one of the values, so that a far offset costs no digits
    for (const Row& row : data.points) {
        if (const double value = row.values[column]; !row.heldOut && !std::isnan(value)) {
            origin = origin.value_or(value);
            const double offset = value - *origin;
            sums[row.label] += offset;
            counts[row.label] += 1;
            squares += offset * offset;
        }
    }
    if (squares == 0) {
        return 0;
    }
    const double ofMean =
        std::pow(std::reduce(sums.begin(), sums.end()), 2) / std::reduce(counts.begin(), counts.end());
    double ofClassMeans = 0;
    for (int label = 0; label < maxClasses; ++label) {
        ofClassMeans += counts[label] > 0 ? sums[label] * sums[label] / counts[label] : 0;
    }
    const double share = (ofClassMeans - ofMean) / (squares - ofMean);
    return std::isfinite(share) ? share : 0;
}

std::vector<int> bestCandidates(const Dataset& data, int most) {
    std::vector<int> columns = pairCandidates(data);
    if (std::ssize(columns) <= most) {
        return columns;
    }
    std::vector<double> shares(data.schema.size());
    for (const int column : columns) {
        shares[column] = partingShare(data, column);
    }
    std::ranges::sort(columns, {}, [&](int column) { return std::pair(-shares[column], column); });
    columns.resize(most);
    std::ranges::sort(columns);
    return columns;
}

} // namespace halfplane
