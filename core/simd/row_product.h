#pragma once

#include "core/simd/blocks.h"

#include <span>
#include <vector>

namespace halfplane::simd {

/// A matrix with a column for each column of pixels. In each block of columns, all but `depth` consecutive
/// rows are zero.
class BandMatrix {
public:
    static constexpr int blockWidth = 16;

    /// `firstRows` says where each block's band begins. All weights start at 0.
    BandMatrix(int width, int depth, std::vector<int> firstRows);

    static int blockCount(int width) { return (width + blockWidth - 1) / blockWidth; }

    int width() const { return width_; }
    int depth() const { return depth_; }
    int firstRow(int block) const { return firstRows_[block]; }
    const double* weights(int block) const { return &weights_[block * depth_ * blockWidth]; }

    /// The row must lie within the band of the column's block.
    void set(int row, int column, double weight) {
        const int block = column / blockWidth;
        weights_[(block * depth_ + row - firstRows_[block]) * blockWidth + column % blockWidth] = weight;
    }

private:
    int width_;
    int depth_;
    std::vector<int> firstRows_;
    Blocks weights_;
};

/// How a sum becomes a pixel's value.
struct Finish {
    double bias = 0;  ///< Added to every sum.
    double noise = 0; ///< A result no larger than this becomes 0. Any other keeps its sign, however small.
};

/// values = rows · matrix + bias, worked out in double precision. `rows` holds rowLength numbers for each
/// row.
void multiplyRows(std::span<const double> rows, int rowLength, const BandMatrix& matrix, Finish finish,
                  float* values);

/// sum = Σ weights[k] · (row k), where the rows follow one another and are as long as `sum`, a multiple of 8.
void combineRows(std::span<const double> weights, const double* rows, std::span<double> sum);

} // namespace halfplane::simd
