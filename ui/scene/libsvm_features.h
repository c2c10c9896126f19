#pragma once

#include "ui/scene/dataset.h"

#include <algorithm>
#include <numeric>

namespace halfplane {

/// Whether every input is a feature of a LIBSVM file, as it stands there.
inline bool keepsLibsvmFeatures(const Dataset& data) {
    return std::ranges::all_of(data.columns, [&](int column) {
        return data.schema[column].feature > 0 && !data.schema[column].isCategorical();
    });
}

/// The number of each coded input in the LIBSVM files that we write, points and models alike: its own if it
/// keeps one, and otherwise its place among the inputs, from 1. They need not be in rising order.
inline std::vector<int> libsvmFeatureNumbers(const Dataset& data) {
    std::vector<int> numbers(data.inputCount());
    if (keepsLibsvmFeatures(data)) {
        std::ranges::transform(data.columns, numbers.begin(),
                               [&](int column) { return data.schema[column].feature; });
    } else {
        std::iota(numbers.begin(), numbers.end(), 1);
    }
    return numbers;
}

} // namespace halfplane
