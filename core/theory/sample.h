#pragma once

#include <span>
#include <vector>

namespace halfplane {

/// The indices of at most `most` points, ordered by class. Every class keeps at least one point and otherwise
/// its share, evenly spaced in the given order, so that moving a point does not change who is in the sample.
/// `most` must be at least the number of classes.
std::vector<int> sampleByClass(std::span<const int> classes, int most);

template <class T>
std::vector<T> picked(const std::vector<T>& values, std::span<const int> indices) {
    std::vector<T> kept;
    kept.reserve(indices.size());
    for (const int index : indices) {
        kept.push_back(values[index]);
    }
    return kept;
}

} // namespace halfplane
