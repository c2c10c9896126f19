#pragma once

#include "core/data/matrix.h"
#include "core/network/architecture.h"
#include "core/simd/blocks.h"

namespace halfplane::bp {

/// A view of memory as rows of numbers: table[row][column].
template <class T>
struct Table {
    T* first = nullptr;
    int stride = 0;

    T* operator[](int row) const { return first + std::ptrdiff_t{row} * stride; }
    Table from(int row) const { return {(*this)[row], stride}; }
};

inline Table<const double> tableOf(const Matrix& matrix) {
    return {matrix.values().data(), matrix.columns()};
}

/// Makes `memory` a table of zeros. Its first row begins on a vector.
inline Table<double> zeroTable(simd::Blocks& memory, int rows, int stride) {
    memory.assign(rows * stride, 0);
    return {memory.data(), stride};
}

/// One layer's part of a network's flat list: weights[from][to], with the thresholds as the last row.
template <class T>
struct LayerWeights : Table<T> {
    LayerWeights() = default;
    LayerWeights(const Architecture& architecture, T* all, int layer)
        : Table<T>{all + architecture.offset(layer), architecture.units[layer]},
          inputs(architecture.units[layer - 1]), units(architecture.units[layer]) {}

    T* thresholds() const { return (*this)[inputs]; }

    int inputs = 0;
    int units = 0;
};

} // namespace halfplane::bp
